import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import type { OptionChecks } from '../query';
import { type OutOfBudget, outOfBudget, type Solvable, type Unsolvable } from '../verdict';
import { type CustomOptions, customQueryOf } from './query';
import type { MoveName, Rules } from './rules';
import { Seeker } from './seeker';

/** What `solveCustom` says. `moves` win. */
export type CustomSolution<Move> =
  (Solvable & { readonly moves: Move[] }) | Unsolvable | OutOfBudget;

/**
 * Finds a winning line under any rules, or proves that there is none. It tries moves in the order in
 * which the rules list them.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function solveCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>>,
): CustomSolution<Move> {
  return runSync(solving(rules, options));
}

/** As `solveCustom`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function solveCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & AsyncOptions,
): Promise<CustomSolution<Move>> {
  return runAsync(solving(rules, options, ASYNC_CHECKS), options);
}

/** The verdict when no win was found. */
export function noWin(isLive: false | undefined, visited: number): Unsolvable | OutOfBudget {
  return isLive === false
    ? { verdict: 'unsolvable', solvable: false, visited }
    : outOfBudget(visited);
}

function* solving<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: CustomOptions<State, Move> | undefined,
  checks?: OptionChecks,
): Task<CustomSolution<Move>> {
  const query = customQueryOf(rules, given, checks);
  const wins = new Seeker(query.referee, 'won');
  const isLive = yield* wins.reaches(query.state);
  const { visited } = query.referee;
  if (!isLive) return noWin(isLive, visited);
  const moves = yield* wins.lineFrom(query.state);
  return { verdict: 'solvable', solvable: true, moves, visited };
}
