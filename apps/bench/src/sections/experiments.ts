import { reachablePositions } from '@arrow-exodus/baseline';
import type { Mechanic } from '@arrow-exodus/core';
import type { FlightMeasures } from '@arrow-exodus/solver';
import { count, decimal, percent } from '../format';
import { mean, standardError } from '../measure/statistics';
import { constructed } from '../samples/constructed';
import { measuresOf } from '../samples/measures';
import type { Bars, Context, Section, Target } from '../section';

const BOARD = { width: 9, height: 9, arrows: 12 };
const CAP = 3;
const NO_CAP = Number.POSITIVE_INFINITY;

const MIXES: readonly { name: string; mechanics: Mechanic[] }[] = [
  { name: 'plain', mechanics: [] },
  { name: 'walls', mechanics: ['wall'] },
  { name: 'spinners', mechanics: ['spinner'] },
  { name: 'both', mechanics: ['wall', 'spinner'] },
];
const LAYOUTS = [
  { name: 'open', sealed: false, cap: NO_CAP },
  { name: 'sealed', sealed: true, cap: NO_CAP },
  { name: 'sealed and capped', sealed: true, cap: CAP },
];

type Sample = ReturnType<typeof sampleOf>;
type Measure = 'width' | 'tightShare' | 'freshShare' | 'safety';

export const experiments: Section = {
  id: 'experiments',
  title: 'What makes a level hard',
  run(context) {
    const grid = MIXES.map((mix) => LAYOUTS.map((layout) => sampleOf(mix, layout, context)));
    const chart = (title: string, measure: Measure): Bars => ({
      kind: 'bars',
      title: `Mean ${title}`,
      unit: title,
      categories: MIXES.map(({ name }) => name),
      series: LAYOUTS.map(({ name }, i) => ({
        name,
        values: grid.map((row) => mean(valuesOf(row[i].measures, measure))),
      })),
    });
    return [
      {
        kind: 'text',
        text: `Levels of ${BOARD.arrows} arrows on ${BOARD.width}×${BOARD.height}, built backwards and not refined, so that no search has chosen among them. All have mirrors, which lead arrows to the exits of a sealed board. The cap allows ${CAP} legal moves at each step of the builder’s own line. Here ± is the standard error of the mean.`,
      },
      {
        kind: 'table',
        title: 'Sealing, a cap on legal moves, walls and spinners',
        columns: ['Sample', 'Levels', 'W', 'Tight share', 'Fresh share', 'Safety', 'With a trap'],
        rows: grid.flat().map(({ name, measures }) => [
          name,
          measures.length,
          ...(['width', 'tightShare', 'freshShare', 'safety'] as const).map((measure) => {
            const values = valuesOf(measures, measure);
            return `${decimal(mean(values))} ±${decimal(standardError(values))}`;
          }),
          percent(mean(measures.map(({ safety }) => Number(safety < 1 - 1e-9)))),
        ]),
      },
      chart('W', 'width'),
      chart('tight share', 'tightShare'),
      noTrapsTarget(grid[0]),
    ];
  },
};

const valuesOf = (measures: FlightMeasures[], measure: Measure) =>
  measures.flatMap((each) => each[measure] ?? []);

function sampleOf(
  mix: (typeof MIXES)[number],
  { name: layout, sealed, cap }: (typeof LAYOUTS)[number],
  { size, progress }: Context,
) {
  const name = `${mix.name}, ${layout}`;
  progress(name);
  const mechanics: Mechanic[] = ['mirror', ...mix.mechanics];
  const levels = constructed({ ...BOARD, sealed, cap, mechanics }, size(20, 100));
  return { name, levels, measures: levels.map((level) => measuresOf(level)) };
}

/** The tuned solver takes it as given that plain levels have no traps, so the baseline checks. */
function noTrapsTarget(plain: Sample[]): Target {
  const levels = plain.flatMap((sample) => sample.levels);
  const isLive = levels.flatMap((level) => reachablePositions(level).map(({ live }) => live));
  const dead = isLive.filter((live) => !live).length;
  return {
    kind: 'target',
    name: 'plain levels have no traps',
    goal: 'no dead position, by exhaustive search',
    measured: `${count(dead)} dead among ${count(isLive.length)} positions of ${levels.length} levels`,
    met: dead === 0,
  };
}
