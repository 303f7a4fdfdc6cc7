import type { FlightLevel } from '@arrow-exodus/core';
import {
  analyze,
  analyzeAsync,
  type FlightAnalysis,
  type FlightAnalyzeOptions,
  type FlightSolution,
  findTrapAsync,
  solveAsync,
  type TrapFinding,
} from '@arrow-exodus/solver';
import type { Effort } from '../effort';
import { type AsyncJob, awaiting } from '../job';

/** The solver visits about this many positions in the time of one small candidate. */
export const POSITIONS_PER_WORK = 300;
/** The positions allowed for a level that is about to be handed over. */
export const THOROUGH = 2_000_000;
/** However small the budget, an analysis may visit this many: it takes a few milliseconds. */
const FEW_POSITIONS = 10_000;

/** So many positions, with a reason for each trap, fit between two looks at the signal. */
const AT_ONCE = 2000;
/** With more arrows than this, each position takes longer. */
const FEW_ARROWS = 24;

function allowance(positions: number, effort: Effort): number {
  return Math.min(positions, FEW_POSITIONS + effort.budget * POSITIONS_PER_WORK);
}

/** Analyzes at once if that is quick, and otherwise in a way that can be stopped. */
export function* measured(
  level: FlightLevel,
  extras: FlightAnalyzeOptions,
  positions: number,
  effort: Effort,
): AsyncJob<FlightAnalysis> {
  const budget = allowance(positions, effort);
  if (level.arrows.length <= FEW_ARROWS) {
    const quick = analyze(level, { ...extras, budget: Math.min(budget, AT_ONCE) });
    const isCutShort = quick.solvable ? quick.overBudget : quick.verdict === 'out-of-budget';
    if (!isCutShort) return quick;
  }
  return yield* awaiting((signal) => analyzeAsync(level, { ...extras, budget, signal }));
}

export function solved(level: FlightLevel, effort: Effort): AsyncJob<FlightSolution> {
  return awaiting((signal) => solveAsync(level, { budget: allowance(THOROUGH, effort), signal }));
}

export function searchedForTraps(level: FlightLevel, effort: Effort): AsyncJob<TrapFinding> {
  return awaiting((signal) =>
    findTrapAsync(level, { budget: allowance(THOROUGH, effort), signal }),
  );
}
