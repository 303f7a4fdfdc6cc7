import type { FlightLevelJson } from '@arrow-exodus/core';
import { generateDense } from '@arrow-exodus/generator';
import { estimate } from '@arrow-exodus/solver';
import { count, duration, ratio } from '../format';
import { processorTimeOf } from '../measure/time';
import { longArrows, stepperQueue, trapRooms, withSpinner } from '../samples/growing-boards';
import type { Section } from '../section';

interface Job {
  readonly name: string;
  /** The board at the usual size, times `scale`. */
  board(scale: number): FlightLevelJson | Promise<FlightLevelJson>;
  /** In milliseconds, at the usual size. */
  readonly goal?: number;
}

const JOBS: readonly Job[] = [
  { name: '338 ordinary arrows', board: (scale) => longArrows(338 * scale) },
  { name: 'a dense 30×30 board with sliders', board: denseWithSliders, goal: 300 },
  {
    name: '3,000 arrows with one spinner',
    board: (scale) => withSpinner(longArrows(3000 * scale)),
    goal: 1000,
  },
  { name: '257 components with a trap each', board: (scale) => trapRooms(257 * scale), goal: 1000 },
  {
    name: 'a queue of 150 steppers',
    // Its moves grow with the square of its length.
    board: (scale) => stepperQueue(Math.round(150 * Math.sqrt(scale))),
    goal: 1000,
  },
];

async function denseWithSliders(scale: number): Promise<FlightLevelJson> {
  const side = Math.round(30 * Math.sqrt(scale));
  const made = await generateDense({ width: side, height: side, mechanics: ['slider'], seed: 1 });
  if (!made.ok) throw new Error(made.message);
  return made.level;
}

function timeOf(level: FlightLevelJson): number {
  return processorTimeOf(() => {
    const { verdict } = estimate(level);
    if (verdict !== 'solvable') throw new Error(`an estimate ended as ${verdict}`);
  }, 100);
}

export const estimates: Section = {
  id: 'estimates',
  title: 'Estimates',
  async run({ full, progress }) {
    const results = [];
    for (const job of JOBS) {
      progress(job.name);
      const level = await job.board(1);
      const larger = full ? timeOf(await job.board(10)) : undefined;
      results.push({ ...job, arrows: level.arrows.length, time: timeOf(level), larger });
    }
    return [
      {
        kind: 'text',
        text: 'estimate with 100 games, as the least processor time of several runs. A full run adds a board with ten times the moves.',
      },
      {
        kind: 'table',
        title: 'Time of one estimate',
        columns: ['Board', 'Arrows', 'Time', ...(full ? ['At ten times', 'Growth'] : [])],
        rows: results.map(({ name, arrows, time, larger }) => [
          name,
          count(arrows),
          duration(time),
          ...(larger ? [duration(larger), ratio(larger / time)] : []),
        ]),
      },
      ...results.flatMap(({ name, time, goal }) =>
        goal
          ? {
              kind: 'target' as const,
              name: `estimate, ${name}`,
              goal: `under ${duration(goal)}`,
              measured: duration(time),
              met: time < goal,
            }
          : [],
      ),
    ];
  },
};
