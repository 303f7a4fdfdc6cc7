import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { FlightResult } from '@arrow-exodus/generator';
import { Tinypool } from 'tinypool';
import { duration, ratio } from '../format';
import { timeOnce } from '../measure/time';
import type { Section } from '../section';

const CHAPTER = 4;
const LEAST_SPEED_UP = 1.7;

export const workers: Section = {
  id: 'workers',
  title: 'Generating on worker threads',
  async run({ size, progress }) {
    const levels = size(20, 96);
    progress('one worker');
    const one = await bake(1, levels, size(2, 8));
    progress('two workers');
    const two = await bake(2, levels, size(2, 8));
    if (!isDeepStrictEqual(one.result, two.result)) {
      throw new Error('one worker and two made different levels');
    }
    const speedUp = one.milliseconds / two.milliseconds;
    return [
      {
        kind: 'text',
        text: `The same ${levels} seeds of chapter ${CHAPTER}, on a warmed-up pool of threads, with ${availableParallelism()} cores available. Both pools made exactly the same levels.`,
      },
      {
        kind: 'target',
        name: 'two workers',
        goal: `at least ${LEAST_SPEED_UP}× one`,
        measured: `${ratio(speedUp)}, ${duration(two.milliseconds)} against ${duration(one.milliseconds)}`,
        met: speedUp >= LEAST_SPEED_UP,
      },
    ];
  },
};

/** Each thread compiles its own code, so each gets `warmUps` levels before the clock starts. */
async function bake(threads: number, levels: number, warmUps: number) {
  const filename = new URL('worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  const make = (count: number): Promise<FlightResult[]> =>
    Promise.all(Array.from({ length: count }, (_, seed) => pool.run({ chapter: CHAPTER, seed })));
  try {
    await make(threads * warmUps);
    return await timeOnce(() => make(levels));
  } finally {
    await pool.destroy();
  }
}
