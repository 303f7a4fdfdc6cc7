import type { DialLevel, FlightLevel } from '@arrow-exodus/core';
import {
  analyzeAsync,
  type FlightAnalysis,
  type FlightMeasurement,
  measureAsync,
} from '@arrow-exodus/solver';
import type { SamplingFlags } from '../flags/sampling';
import { EXIT } from '../terminal/exit-code';
import { reportDialMeasures } from '../text/dial-measures';
import { ESTIMATED, reportEstimates, reportFlightMeasures } from '../text/flight-measures';
import { describeUnsolved, exitCodeOf } from '../text/verdict';
import { describeSize } from '../text/wording';
import type { Answer, Question } from './level-command';

export interface AnalyzeFlags extends SamplingFlags {
  readonly budget?: number;
  /** Unset: on small levels. */
  readonly extras?: boolean;
  readonly reasoner?: boolean;
  readonly estimate?: boolean;
}

type Context = Pick<Question, 'heading' | 'watch'>;

const EXTRAS = { explainedShare: true, trapDepth: true, profile: true, idleParts: true };

const COUNTED = [
  ...ESTIMATED.filter((name) => name !== 'decoys'),
  'tightFloor',
  'solutions',
  'bots',
];

/** The extras walk the positions once more for each part of a level, so they need a small one. */
const SMALL = { arrows: 32, positions: 20_000 };

export async function analyzeFlight(
  level: FlightLevel,
  context: Context,
  flags: AnalyzeFlags,
): Promise<Answer> {
  if (flags.estimate) return withEstimates(level, context, flags);
  const { budget, reasoner } = flags;
  const analysis = await withExtras(level, flags, (extras) =>
    context.watch((watching) => analyzeAsync(level, { budget, reasoner, ...extras, ...watching })),
  );
  const { json, report, exitCode } = exactAnswer(level, analysis, context.heading);
  const isPartial = analysis.verdict !== 'unsolvable' && !('width' in analysis);
  const lacksExtras = analysis.solvable && flags.extras === undefined && !analysis.traps;
  const advice = isPartial
    ? ['  --estimate measures a level of any size, from sample games.']
    : lacksExtras
      ? ['  The extras are left out on a level this large; --extras adds them.']
      : [];
  return { json, report: () => [...report(), ...advice], exitCode };
}

function exactAnswer(level: FlightLevel, analysis: FlightAnalysis, heading: string): Answer {
  const report = () =>
    analysis.solvable
      ? [`${heading}: solvable, ${describeSize(level)}`, ...reportFlightMeasures(analysis)]
      : [`${heading}: ${describeUnsolved(analysis)}`];
  return { json: { name: level.name, ...analysis }, report, exitCode: exitCodeOf(analysis) };
}

/** Unless the flags decide, a level gets the extras if its plain count shows it to be small. */
async function withExtras<Result extends FlightAnalysis | FlightMeasurement>(
  level: FlightLevel,
  { extras }: AnalyzeFlags,
  count: (extras?: typeof EXTRAS) => Promise<Result>,
): Promise<Result> {
  if (extras) return count(EXTRAS);
  const plain = await count();
  const isSmall = level.arrows.length <= SMALL.arrows && plain.visited <= SMALL.positions;
  if (extras === false || !('width' in plain) || !isSmall) return plain;
  const full = await count(EXTRAS);
  // Extras that nobody asked for must not cost the answer.
  return 'width' in full ? full : plain;
}

async function withEstimates(
  level: FlightLevel,
  { heading, watch }: Context,
  flags: AnalyzeFlags,
): Promise<Answer> {
  const { budget, games, seed, reasoner } = flags;
  const measured = await withExtras(level, flags, (extras) =>
    watch((watching) =>
      measureAsync(level, { budget, games, seed, reasoner, ...extras, ...watching }),
    ),
  );
  if (!measured.solvable) return exactAnswer(level, measured, heading);
  const { moves: _, estimate, losable, bots, ...exact } = measured;
  const estimates = estimate
    ? reportEstimates(estimate, exact)
    : ['  The sample games did not fit the budget.'];
  const isComplete = estimate && !(reasoner && !exact.reasonerWin);
  const exitCode = isComplete ? EXIT.ok : EXIT.outOfBudget;
  if (bots) {
    const { json, report } = exactAnswer(level, { ...exact, bots } as FlightAnalysis, heading);
    return { json: { ...json, estimate }, report: () => [...report(), ...estimates], exitCode };
  }
  const asked = [...COUNTED, ...(reasoner ? ['reasonerWin', 'grade'] : [])];
  const overBudget = asked.filter((name) => !(name in exact));
  const risk = losable === undefined ? '' : losable ? ', can be lost' : ', cannot be lost';
  return {
    json: { name: level.name, ...exact, losable, overBudget, estimate },
    report: () => [
      `${heading}: solvable${risk}, ${describeSize(level)}`,
      `  too large to count exactly${overBudget.includes('grade') ? ', so there is no grade' : ''}`,
      ...estimates,
    ],
    exitCode,
  };
}

export async function analyzeDial(
  level: DialLevel,
  { heading, watch }: Context,
  { budget }: AnalyzeFlags,
): Promise<Answer> {
  const analysis = await watch((watching) => analyzeAsync(level, { budget, ...watching }));
  const report = () =>
    analysis.solvable
      ? [`${heading}: solvable, ${describeSize(level)}`, ...reportDialMeasures(analysis)]
      : [`${heading}: ${describeUnsolved(analysis)}`];
  return { json: { name: level.name, ...analysis }, report, exitCode: exitCodeOf(analysis) };
}
