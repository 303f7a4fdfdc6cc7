import type { DialLevel, FlightLevel } from '@arrow-exodus/core';
import {
  analyzeAsync,
  estimateAsync,
  type FlightAnalysis,
  type FlightAnalyzeOptions,
  findTrapAsync,
} from '@arrow-exodus/solver';
import { quickBudget, type SamplingFlags } from '../flags/sampling';
import { EXIT } from '../terminal/exit-code';
import type { Watch } from '../terminal/watch';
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

/** The extras walk the positions once more for each part of a level, so they need a small one. */
const SMALL = { arrows: 32, positions: 20_000 };

export async function analyzeFlight(
  level: FlightLevel,
  context: Context,
  flags: AnalyzeFlags,
): Promise<Answer> {
  const analysis = await measure(level, context.watch, flags);
  const isPartial = analysis.verdict !== 'unsolvable' && !('width' in analysis);
  if (isPartial && flags.estimate) return withEstimates(level, analysis, context, flags);
  const { json, report, exitCode } = exactAnswer(level, analysis, context.heading);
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

async function measure(level: FlightLevel, watch: Watch, flags: AnalyzeFlags) {
  const { estimate, extras, reasoner } = flags;
  const { budget = estimate && !extras && !reasoner ? quickBudget(level) : undefined } = flags;
  const count = (more?: FlightAnalyzeOptions) =>
    watch((watching) => analyzeAsync(level, { budget, reasoner, ...more, ...watching }));
  if (extras) return count(EXTRAS);
  const plain = await count();
  const isSmall = level.arrows.length <= SMALL.arrows && plain.visited <= SMALL.positions;
  if (extras === false || !plain.solvable || plain.width === undefined || !isSmall) return plain;
  const full = await count(EXTRAS);
  // Extras that nobody asked for must not cost the answer.
  return full.solvable ? full : plain;
}

async function withEstimates(
  level: FlightLevel,
  analysis: FlightAnalysis,
  { heading, watch }: Context,
  { budget, games, seed, reasoner }: AnalyzeFlags,
): Promise<Answer> {
  const sampled = await watch(
    (watching) => estimateAsync(level, { budget, games, seed, ...watching }),
    'games',
  );
  if (!sampled.solvable) {
    const answer = exactAnswer(level, analysis.solvable ? analysis : sampled, heading);
    return { ...answer, exitCode: exitCodeOf(sampled) };
  }
  const { verdict, solvable, visited: _, ...estimate } = sampled;
  const estimates = reportEstimates(estimate, analysis);
  if (analysis.solvable) {
    const { json, report } = exactAnswer(level, analysis, heading);
    return { json: { ...json, estimate }, report: () => [...report(), ...estimates] };
  }
  // Sample games may all miss a rare trap, so whether there is one takes a proof of its own.
  const { losable } = await watch((watching) => findTrapAsync(level, { budget, ...watching }));
  const overBudget = [...ESTIMATED, 'tightFloor', 'solutions', 'bots'];
  if (reasoner) overBudget.push('reasonerWin', 'grade');
  const risk = losable === undefined ? '' : losable ? ', can be lost' : ', cannot be lost';
  return {
    json: { name: level.name, ...analysis, verdict, solvable, losable, overBudget, estimate },
    report: () => [
      `${heading}: solvable${risk}, ${describeSize(level)}`,
      `  too large to count exactly${reasoner ? ', so there is no grade' : ''}`,
      ...estimates,
    ],
    exitCode: reasoner ? EXIT.outOfBudget : EXIT.ok,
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
