import type { FlightLevel } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { count, decimal, duration, megabytes } from '../format';
import { footprintOf } from '../measure/memory';
import { mean, median } from '../measure/statistics';
import { timeOf } from '../measure/time';
import { constructed } from '../samples/constructed';
import type { Context, Section } from '../section';

const CAP = 4;
const CELLS_PER_ARROW = 3;
/** A run of more milliseconds than this warms itself up, and is not repeated. */
const LONG_ENOUGH = 100;

export const scale: Section = {
  id: 'scale',
  title: 'Exact analysis against arrows',
  run(context) {
    const sizes = context.size([10, 25, 40], [10, 15, 20, 25, 30, 35, 40]);
    const results = sizes.map((arrows) => measure(arrows, context));
    const all = results.flatMap(({ runs }) => runs);
    const fitting = all.filter(({ analysis }) => analysis.solvable).length;
    return [
      {
        kind: 'text',
        text: `Sealed levels with walls, spinners and pits, built backwards with at most ${CAP} legal moves at each step of the builder’s own line, and not refined. Memory is the peak of a fresh process, Node included, on the level of each size with the most positions.`,
      },
      {
        kind: 'table',
        title: 'analyze with the default budget',
        columns: [
          'Arrows',
          'Levels',
          'Mean W',
          'Median positions',
          'Most',
          'Median time',
          'Slowest',
          'Memory',
        ],
        rows: results.map(({ arrows, runs, width, positions, times, footprint }) => [
          arrows,
          runs.length,
          decimal(width),
          count(median(positions)),
          count(Math.max(...positions)),
          duration(median(times)),
          duration(Math.max(...times)),
          megabytes(footprint.peak),
        ]),
      },
      {
        kind: 'plot',
        title: 'Time against arrows',
        x: { label: 'arrows' },
        y: { label: 'milliseconds', log: true },
        series: [
          { name: 'median', points: results.map(({ arrows, times }) => [arrows, median(times)]) },
          {
            name: 'each level',
            style: 'dots',
            points: all.map(({ level, time }) => [level.arrows.length, time]),
          },
        ],
      },
      {
        kind: 'bars',
        title: 'Peak memory, by arrows',
        unit: 'MB',
        categories: sizes.map(String),
        series: [{ name: 'peak', values: results.map(({ footprint }) => footprint.peak / 1e6) }],
      },
      {
        kind: 'target',
        name: 'sealed levels of up to 40 arrows',
        goal: 'exact analysis within the default budget',
        measured: `${fitting} of ${all.length}, the slowest in ${duration(Math.max(...all.map(({ time }) => time)))}`,
        met: fitting === all.length,
      },
    ];
  },
};

function measure(arrows: number, { size, progress }: Context) {
  progress(`${arrows} arrows`);
  const side = 2 + Math.ceil(Math.sqrt(arrows * CELLS_PER_ARROW));
  const levels = constructed(
    { arrows, width: side, height: side, cap: CAP, mechanics: ['wall', 'spinner', 'pit'] },
    size(3, 10),
  );
  const runs = levels.map(timeAnalysis);
  const positions = runs.map(({ analysis }) => analysis.visited);
  return {
    arrows,
    runs,
    positions,
    times: runs.map(({ time }) => time),
    width: mean(runs.flatMap(({ analysis }) => (analysis.solvable && analysis.width) || [])),
    footprint: footprintOf([levels[positions.indexOf(Math.max(...positions))]]),
  };
}

function timeAnalysis(level: FlightLevel) {
  const start = performance.now();
  const analysis = analyze(level);
  const first = performance.now() - start;
  if (first > LONG_ENOUGH) return { level, analysis, time: first };
  const { median: time } = timeOf(() => analyze(level), { milliseconds: 10, samples: 3 });
  return { level, analysis, time };
}
