import type { FlightLevel, FlightLevelJson } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { type DenseOptions, generateDense } from '@arrow-exodus/generator';
import { estimate, findTrap } from '@arrow-exodus/solver';
import { count, duration, percent } from '../format';
import { mean, median, sum } from '../measure/statistics';
import { processorTimeOf } from '../measure/time';
import type { Block, Context, Section } from '../section';

interface Kind {
  readonly name: string;
  readonly order: DenseOptions;
  /** The target for `estimate`, in milliseconds. */
  readonly most?: number;
}

const sized = (side: number, arrows: number) => ({
  width: side,
  height: side,
  gates: { arrows: { min: arrows, max: Math.round(1.15 * arrows) } },
});

const KINDS: readonly Kind[] = [
  { name: 'monotone, 300 arrows', order: sized(42, 300), most: 10 },
  { name: 'monotone, 3,000 arrows', order: sized(132, 3000) },
  {
    name: '100 arrows, three traps',
    order: { ...sized(25, 100), mechanics: ['wall', 'one-use'], traps: 3 },
    most: 1000,
  },
  {
    name: '300 arrows, 30 one-use tiles, no trap',
    order: { ...sized(42, 300), mechanics: ['one-use'], limits: { 'one-use': 30 } },
  },
];

export const largeAnswers: Section = {
  id: 'large-answers',
  title: 'Estimates and traps on large boards',
  async run(context) {
    const results = [];
    for (const kind of KINDS) results.push(await measure(kind, context));
    return [
      {
        kind: 'text',
        text: 'Dense boards from the generator, asked as plain JSON. An estimate plays its default 100 games. A board’s time is the least processor time of several runs.',
      },
      {
        kind: 'table',
        title: 'estimate and findTrap',
        columns: [
          'Boards',
          'Count',
          'Arrows',
          'estimate',
          'Slowest',
          'Search effort ±',
          'findTrap',
          'Slowest',
          'Losable',
        ],
        rows: results.map(({ kind, runs, estimates, traps }) => [
          kind.name,
          runs.length,
          count(mean(runs.map(({ arrows }) => arrows))),
          duration(median(estimates)),
          duration(Math.max(...estimates)),
          percent(mean(runs.map(({ reach }) => reach)), 1),
          duration(median(traps)),
          duration(Math.max(...traps)),
          runs.filter(({ losable }) => losable).length,
        ]),
      },
      ...results.flatMap(({ kind: { name, most }, estimates }): Block[] => {
        if (!most) return [];
        const slowest = Math.max(...estimates);
        const goal = `at most ${duration(most)}`;
        const measured = `${duration(slowest)} for the slowest`;
        return [
          { kind: 'target', name: `estimate, ${name}`, goal, measured, met: slowest <= most },
        ];
      }),
      trapsInLargeSet(context),
    ];
  },
};

async function measure(kind: Kind, { size, progress }: Context) {
  progress(kind.name);
  const runs = [];
  for (let seed = 0; seed < size(2, 8); seed++) {
    const made = await generateDense({ ...kind.order, seed });
    if (!made.ok) throw new Error(`no board was made for ${kind.name}: ${made.message}`);
    runs.push(ask(made.level, size(100, 300)));
  }
  const estimates = runs.map(({ times }) => times.estimate);
  return { kind, runs, estimates, traps: runs.map(({ times }) => times.findTrap) };
}

function ask(level: FlightLevel, milliseconds: number) {
  const json: FlightLevelJson = structuredClone(level);
  const estimated = estimate(json);
  const { losable } = findTrap(json);
  if (!estimated.solvable || losable === undefined) throw new Error('a board was left undecided');
  const { mean, high } = estimated.searchEffort;
  const times = {
    estimate: processorTimeOf(() => estimate(json), milliseconds),
    findTrap: processorTimeOf(() => findTrap(json), milliseconds),
  };
  return { arrows: level.arrows.length, reach: high / mean - 1, losable, times };
}

function trapsInLargeSet({ progress }: Context): Block {
  progress('findTrap on the large set');
  const runs = levelSet<FlightLevelJson>('large').map(({ level }) => ({
    isDecided: findTrap(level).verdict !== 'out-of-budget',
    time: processorTimeOf(() => findTrap(level), 0),
  }));
  const decided = runs.filter(({ isDecided }) => isDecided).length;
  return {
    kind: 'target',
    name: 'findTrap on the large set, which is full of spinners and walls',
    goal: 'every board decided on the default budget',
    measured: `${decided} of ${runs.length}, in ${duration(sum(runs.map(({ time }) => time)))} together`,
    met: decided === runs.length,
  };
}
