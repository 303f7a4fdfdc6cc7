import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { type OptionChecks, SOLVE_CHECKS } from '../query';
import {
  type OutOfBudget,
  outOfBudget,
  type ShortestOption,
  type Solved,
  type Unfinished,
  type Unsolvable,
} from '../verdict';
import type { CheckedRules, Key } from './checked-rules';
import { type CustomOptions, customQueryOf } from './query';
import type { MoveName, Rules } from './rules';
import { breadthFirstSearch, DepthFirstSearch } from './search';

/** What `solveCustom` says. `moves` win. */
export type CustomSolution<Move> = Solved<Move> | Unsolvable | Unfinished<Move>;

/**
 * With `shortest`, the rest of the budget is kept for finding some win if the proof does not fit.
 */
const SHARE_FOR_PROOF = 0.9;

/**
 * Finds a winning line under any rules, or proves that there is none. It tries moves in the order
 * in which the rules list them. With `shortest`, it searches breadth first for the fewest moves.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function solveCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & ShortestOption,
): CustomSolution<Move> {
  return runSync(solveTask(rules, options));
}

/** As `solveCustom`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function solveCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & ShortestOption & AsyncOptions,
): Promise<CustomSolution<Move>> {
  return runAsync(solveTask(rules, options, ASYNC_CHECKS), options);
}

/** The verdict when no win was found. */
export function noWin(isLive: false | undefined, visited: number): Unsolvable | OutOfBudget {
  return isLive === false
    ? { verdict: 'unsolvable', solvable: false, visited }
    : outOfBudget(visited);
}

function* solveTask<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: (CustomOptions<State, Move> & ShortestOption) | undefined,
  checks?: OptionChecks,
): Task<CustomSolution<Move>> {
  const { game, state, options } = customQueryOf(rules, given, { ...SOLVE_CHECKS, ...checks });
  return yield* (options.shortest ? shortestWin : anyWin)(game, state);
}

function* anyWin<State, Move extends MoveName>(
  game: CheckedRules<State, Move>,
  start: State,
): Task<CustomSolution<Move>> {
  const wins = new DepthFirstSearch(game, 'won');
  const isLive = yield* wins.reaches(start);
  const { visited } = game;
  if (!isLive) return noWin(isLive, visited);
  return { verdict: 'solvable', solvable: true, moves: yield* wins.lineFrom(start), visited };
}

function* shortestWin<State, Move extends MoveName>(
  game: CheckedRules<State, Move>,
  start: State,
): Task<CustomSolution<Move>> {
  const proved = (moves: Move[]) =>
    ({
      verdict: 'solvable',
      solvable: true,
      moves,
      minMoves: moves.length,
      visited: game.visited,
    }) as const;
  // biome-ignore lint/correctness/useYield: the search pauses between positions, and this is one.
  function* isWon(state: State, key: Key): Task<boolean | undefined> {
    return game.spent < SHARE_FOR_PROOF && game.admit(key) ? game.isWon(state) : undefined;
  }
  if (yield* isWon(start, game.keyOf(start))) return proved([]);
  const found = yield* breadthFirstSearch(game, start, isWon);
  if (found === 'none') return noWin(false, game.visited);
  if (Array.isArray(found)) return proved(found);

  const some = yield* anyWin(game, start);
  if (!some.solvable) return some;
  const { moves, visited } = some;
  return moves.length <= found
    ? proved(moves)
    : { ...outOfBudget(visited), moves, lowerBound: found };
}
