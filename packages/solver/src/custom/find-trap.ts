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
import { breadthFirstSearch, DepthFirstSearch } from './search';
import { noWin } from './solve';

/** What `findTrapCustom` says. `moves` is a losing line: every move is safe but the last. */
export type CustomTrapFinding<Move> =
  | (Solvable & { readonly losable: true; readonly moves: Move[] })
  | (Solvable & { readonly losable: false })
  | ((Unsolvable | OutOfBudget) & { readonly losable?: undefined });

/** Positions that may go to making a losing line shorter, unless finding it took more. */
const LEAST_TO_SHORTEN = 10_000;

/**
 * Proves that a game can be lost, with a line that loses it, or that it cannot.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function findTrapCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>>,
): CustomTrapFinding<Move> {
  return runSync(findTrapTask(rules, options));
}

/**
 * As `findTrapCustom`, but it keeps the thread responsive, reports progress and can be cancelled.
 */
export function findTrapCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & AsyncOptions,
): Promise<CustomTrapFinding<Move>> {
  return runAsync(findTrapTask(rules, options, ASYNC_CHECKS), options);
}

/** A game that can be won can also be lost just when some line ends without a win. */
function* findTrapTask<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: CustomOptions<State, Move> | undefined,
  checks?: OptionChecks,
): Task<CustomTrapFinding<Move>> {
  const { game, state: start } = customQueryOf(rules, given, checks);
  const wins = new DepthFirstSearch(game, 'won');
  const isLive = yield* wins.reaches(start);
  if (!isLive) return noWin(isLive, game.visited);
  const ends = new DepthFirstSearch(game, 'stuck');
  const losable = yield* ends.reaches(start);
  if (losable === undefined) return outOfBudget(game.visited);
  if (!losable) return { verdict: 'solvable', solvable: true, losable, visited: game.visited };

  const line: Move[] = [];
  let state = start;
  for (const move of yield* ends.lineFrom(start)) {
    line.push(move);
    state = game.after(state, move);
    const isSafe = yield* wins.reaches(state);
    if (isSafe === undefined) return outOfBudget(game.visited);
    if (!isSafe) break;
  }
  const allowance = Math.max(LEAST_TO_SHORTEN, game.visited);
  game.budget = Math.min(game.budget, game.visited + allowance);
  function* isLost(reached: State): Task<boolean | undefined> {
    const isSafe = yield* wins.reaches(reached);
    return isSafe === undefined ? undefined : !isSafe;
  }
  const shorter = yield* breadthFirstSearch(game, start, isLost, line.length - 1);
  const moves = Array.isArray(shorter) ? shorter : line;
  return { verdict: 'solvable', solvable: true, losable, moves, visited: game.visited };
}
