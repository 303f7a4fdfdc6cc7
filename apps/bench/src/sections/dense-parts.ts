import type { Mechanic } from '@arrow-exodus/core';
import { generateDense } from '@arrow-exodus/generator';
import { count, duration, ratio } from '../format';
import { median } from '../measure/statistics';
import { timeOnce } from '../measure/time';
import type { Block, Section } from '../section';

/** Each job is run again on a board with ten times the cells. */
const JOBS = [
  { mechanic: 'slider', side: 30, goal: 1000 },
  { mechanic: 'slider', side: 50, goal: 5000 },
  { mechanic: 'stepper', side: 60, goal: 5000 },
] as const;

export const denseParts: Section = {
  id: 'dense-parts',
  title: 'Dense boards with sliders and steppers',
  async run({ size, progress }) {
    const results = [];
    for (const job of JOBS) {
      progress(`${job.mechanic}s, ${job.side}×${job.side}`);
      const usual = await measure(job.mechanic, job.side, size(3, 10));
      const large = await measure(job.mechanic, Math.round(job.side * Math.sqrt(10)), size(1, 3));
      results.push({ ...job, usual, large });
    }
    return [
      {
        kind: 'table',
        title: 'generateDense, with the solver’s proof and estimate',
        columns: ['Mechanic', 'Board', 'Met', 'Arrows', 'Median', 'Longest silence'],
        rows: results.flatMap(({ mechanic, usual, large }) =>
          [usual, large].map((each) => [
            mechanic,
            `${each.side}×${each.side}`,
            `${each.met} of ${each.seeds}`,
            count(each.arrows),
            duration(each.median),
            duration(each.silence),
          ]),
        ),
      },
      ...results.map(
        ({ mechanic, side, goal, usual, large }): Block => ({
          kind: 'target',
          name: `${mechanic}s on ${side}×${side}`,
          goal: duration(goal),
          measured: `${duration(usual.median)}, and ${ratio(large.median / usual.median)} that with ten times the cells`,
          met: usual.met === usual.seeds && usual.median <= goal,
        }),
      ),
    ];
  },
};

/** `silence` is the longest time between two reports of progress. */
async function measure(mechanic: Mechanic, side: number, seeds: number) {
  const runs = [];
  let silence = 0;
  for (let seed = 0; seed < seeds; seed++) {
    let last = performance.now();
    const onProgress = () => {
      silence = Math.max(silence, performance.now() - last);
      last = performance.now();
    };
    const options = { width: side, height: side, mechanics: [mechanic], seed, onProgress };
    runs.push(await timeOnce(() => generateDense(options)));
  }
  const levels = runs.flatMap(({ result }) => (result.ok ? [result.level] : []));
  return {
    side,
    seeds,
    silence,
    met: levels.length,
    arrows: median(levels.map(({ arrows }) => arrows.length)),
    median: median(runs.map(({ milliseconds }) => milliseconds)),
  };
}
