import { availableParallelism } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import type { FlightResult } from '@arrow-exodus/generator';
import { Tinypool } from 'tinypool';
import { ratio, timing } from '../format';
import { summarize, timeOnce } from '../measure/time';
import type { Section } from '../section';

const CHAPTER = 4;
/** With fewer, the threads are still compiling, and one slow seed leaves the other idle. */
const LEVELS = 64;
const LEAST_SPEED_UP = 1.7;

export const workers: Section = {
  id: 'workers',
  title: 'Generating on worker threads',
  async run({ size, progress }) {
    const [one, two] = await racePools(LEVELS, size(1, 3), progress);
    const speedUp = one.median / two.median;
    return [
      {
        kind: 'text',
        text: `The same ${LEVELS} seeds of chapter ${CHAPTER}, on warmed-up pools of threads that take turns, with ${availableParallelism()} cores available. Both pools made exactly the same levels.`,
      },
      {
        kind: 'target',
        name: 'two workers',
        goal: `at least ${LEAST_SPEED_UP}× one`,
        measured: `${ratio(speedUp)}, ${timing(two)} against ${timing(one)}`,
        met: speedUp >= LEAST_SPEED_UP,
      },
    ];
  },
};

/** Times a pool of one thread and one of two. Each thread compiles its own code in the warm-up. */
async function racePools(levels: number, rounds: number, progress: (text: string) => void) {
  const filename = new URL('worker.js', import.meta.url).href;
  const pools = [1, 2].map((n) => new Tinypool({ filename, minThreads: n, maxThreads: n }));
  const bake = (pool: Tinypool): Promise<FlightResult[]> =>
    Promise.all(Array.from({ length: levels }, (_, seed) => pool.run({ chapter: CHAPTER, seed })));
  const times: number[][] = [[], []];
  try {
    progress('warming up');
    const made = [await bake(pools[0]), await bake(pools[1]), await bake(pools[1])];
    if (!isDeepStrictEqual(made[0], made[1])) throw new Error('the pools made different levels');
    for (let round = 1; round <= rounds; round++) {
      progress(`round ${round}`);
      for (const [i, pool] of pools.entries()) {
        times[i].push((await timeOnce(() => bake(pool))).milliseconds);
      }
    }
    return times.map(summarize);
  } finally {
    await Promise.all(pools.map((pool) => pool.destroy()));
  }
}
