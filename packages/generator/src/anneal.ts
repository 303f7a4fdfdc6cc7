// Simulated annealing at a constant temperature, which both the flight and the dial generator use.
//
// It walks from a level to a neighbour, which is the same level after one small random change. A
// neighbour that costs less is always taken. One that costs more is taken with a chance that halves
// for each `temperature` of extra cost, which lets the walk climb out of a local minimum.
//
// The usual rule measures the neighbour and then tosses a coin. Here the coin is tossed first, to
// give the highest cost that will be accepted. Measuring can then stop as soon as it is past that
// limit, and for most neighbours that is before the solver is called.

import type { Random, Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from './budget';

/** A state of the search, and how far it is from what is wanted. At 0 the search is over. */
export interface Scored<State> {
  readonly state: State;
  readonly cost: number;
}

/** What the annealer needs to know about one kind of search. */
export interface AnnealingProblem<State> {
  /** The stage to report as progress. */
  readonly stage: string;
  /** A neighbour that adds this much to the cost is taken half the time. */
  readonly temperature: number;
  /** The search gives up after this much work without a new best. */
  readonly patience: number;
  readonly stepsBetweenPauses: number;
  /** One random change, or nothing if it cannot be made. It counts its work in the budget. */
  neighbourOf(state: State): State | undefined;
  /** Once the cost is known to be over `limit`, any figure over it will do. */
  score(state: State, limit: number): Scored<State> | Task<Scored<State>>;
}

/** Searches until the cost is 0 or patience or budget runs out, and returns the best that it met. */
export function* anneal<State>(
  start: Scored<State>,
  problem: AnnealingProblem<State>,
  random: Random,
  budget: WorkBudget,
): Task<Scored<State>> {
  let current = start;
  let best = start;
  let deadline = budget.work + problem.patience;
  for (let step = 0; best.cost > 0 && budget.work < deadline && !budget.isSpent; step++) {
    if (step % problem.stepsBetweenPauses === 0) yield budget.progress(problem.stage);
    const neighbour = problem.neighbourOf(current.state);
    if (!neighbour) continue;

    const limit = current.cost + problem.temperature * exponentialVariate(random);
    const scoring = problem.score(neighbour, limit);
    const next = 'cost' in scoring ? scoring : yield* scoring;
    if (next.cost > limit) continue;
    current = next;
    if (next.cost >= best.cost) continue;
    best = next;
    deadline = budget.work + problem.patience;
  }
  return best;
}

/**
 * A number that exceeds n with chance 1/2^n. Counting leading zeros stands in for `Math.log`, which
 * engines round differently.
 */
function exponentialVariate(random: Random): number {
  return Math.clz32(random.below(0x100000000)) + random.fraction();
}
