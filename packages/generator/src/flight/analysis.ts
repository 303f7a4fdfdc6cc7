// How much the generator lets the solver do, and how that is counted against its own budget.

import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { FlightAnalysis, FlightAnalyzeOptions } from '@arrow-exodus/solver';
import { analyzeTask, estimateTask } from '@arrow-exodus/solver/internal';
import type { WorkBudget } from '../budget';
import { minMovesOf } from '../requirements/min-moves';
import type { Findings } from '../requirements/misses';
import type { Requirements } from '../requirements/requirements';

/** The solver visits about this many positions in the time of one small candidate. */
const POSITIONS_PER_WORK = 300;
/** The positions allowed for a level that is about to be handed over. */
export const THOROUGH = 2_000_000;
/** However small the budget, the solver may visit this many: it takes a few milliseconds. */
const FEW_POSITIONS = 10_000;

/** So many positions, or fewer if the whole search has a smaller budget than that. */
export function positionsWithin(budget: WorkBudget, positions: number): number {
  return Math.min(positions, FEW_POSITIONS + budget.limit * POSITIONS_PER_WORK);
}

/** Analyzes a level as a part of a search, which can be cancelled meanwhile. */
export function analyzeWithin(
  budget: WorkBudget,
  positions: number,
  level: FlightLevel,
  extras: FlightAnalyzeOptions,
): Task<FlightAnalysis> {
  const options = { ...extras, budget: positionsWithin(budget, positions) };
  return budget.run(analyzeTask(level, options));
}

/** The measures that `analyze` does not give, as far as the requirements need them. */
export function* furtherFindings(
  budget: WorkBudget,
  level: FlightLevel,
  requirements: Requirements,
): Task<Pick<Findings, 'decoys' | 'minMoves'>> {
  const allowed = positionsWithin(budget, THOROUGH);
  const minMoves = yield* budget.run(minMovesOf(level, requirements, allowed));
  if (!requirements.decoys) return { minMoves };
  // These are the sample games that `verifyLevel` plays by default, so the two agree on a band.
  const estimates = yield* budget.run(estimateTask(level, { budget: allowed }));
  chargeAnalysis(budget, estimates);
  return { minMoves, decoys: estimates.solvable ? estimates.decoys : undefined };
}

/** A wide level takes as long to analyze as many narrow ones, and is charged for it. */
export function chargeAnalysis(budget: WorkBudget, { visited }: { visited: number }): void {
  budget.work += Math.floor(visited / POSITIONS_PER_WORK);
}
