import { plainMinMoves } from '@arrow-exodus/baseline';
import type { FlightLevel } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import { count, decimal, duration, ratio } from '../format';
import { mean, median, sum } from '../measure/statistics';
import { processorTimeOf } from '../measure/time';
import { sliderBoard } from '../samples/slider-boards';
import type { Context, Section } from '../section';

const SIZES = [10, 20, 40];
const LEAST_SPEED_UP = 20;
const LEAST_SHARE_PROVED = 0.9;

export const fewestMoves: Section = {
  id: 'fewest-moves',
  title: 'The fewest moves',
  run(context) {
    const most = context.size(20_000, 300_000);
    const results = SIZES.map((sliders) => measure(sliders, most, context));
    const compared = results.filter(({ speedUp }) => speedUp !== undefined);
    const largest = results[results.length - 1];
    return [
      {
        kind: 'text',
        text: `solve with shortest, against breadth-first search on core’s rules, which gives up after ${count(most)} positions. Every arrow is a slider, and four in ten stand in rings that wait for each other. The speed-up is the ratio of total processor times on the boards where both finish, and there both must agree.`,
      },
      {
        kind: 'table',
        title: 'Boards of sliders',
        columns: [
          'Sliders',
          'Boards',
          'Proved',
          'Any win',
          'Fewest',
          'Median time',
          'Slowest',
          'Plain search finishes',
          'Speed-up',
        ],
        rows: results.map(({ sliders, runs, proved, finished, speedUp }) => [
          sliders,
          runs.length,
          proved.length,
          decimal(mean(proved.map(({ anyWin }) => anyWin)), 1),
          decimal(mean(proved.map(({ minMoves }) => minMoves as number)), 1),
          duration(median(runs.map(({ time }) => time))),
          duration(Math.max(...runs.map(({ time }) => time))),
          finished.length,
          speedUp === undefined ? '' : ratio(speedUp),
        ]),
      },
      ...compared.map(({ sliders, speedUp = 0, finished }) => ({
        kind: 'target' as const,
        name: `the fewest moves of ${sliders} sliders, against breadth-first search`,
        goal: `at least ${ratio(LEAST_SPEED_UP)} as fast`,
        measured: `${ratio(speedUp)}, on ${finished.length} boards`,
        met: speedUp >= LEAST_SPEED_UP,
      })),
      {
        kind: 'target',
        name: `the fewest moves of ${largest.sliders} sliders`,
        goal: 'nine boards in ten proved on the default budget',
        measured: `${largest.proved.length} of ${largest.runs.length}`,
        met: largest.proved.length >= LEAST_SHARE_PROVED * largest.runs.length,
      },
    ];
  },
};

function measure(sliders: number, most: number, { size, progress }: Context) {
  progress(`${sliders} sliders`);
  const runs = Array.from({ length: size(10, 30) }, (_, seed) =>
    ask(sliderBoard(sliders, seed), most),
  );
  const finished = runs.filter(({ plainTime }) => plainTime !== undefined);
  const speedUp =
    finished.length > 0
      ? sum(finished.map(({ plainTime = 0 }) => plainTime)) / sum(finished.map(({ time }) => time))
      : undefined;
  return { sliders, runs, proved: runs.filter(({ minMoves }) => minMoves), finished, speedUp };
}

function ask(level: FlightLevel, most: number) {
  const any = solve(level);
  const shortest = solve(level, { shortest: true });
  const minMoves = shortest.solvable ? shortest.minMoves : undefined;
  const plain = plainMinMoves(level, { most });
  if (plain && plain.minMoves !== minMoves) throw new Error('the two searches disagree');
  return {
    anyWin: any.solvable ? any.moves.length : 0,
    minMoves,
    time: processorTimeOf(() => solve(level, { shortest: true }), 20),
    plainTime: plain && processorTimeOf(() => plainMinMoves(level), 20),
  };
}
