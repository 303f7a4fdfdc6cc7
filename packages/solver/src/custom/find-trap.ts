import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import type { OptionChecks } from '../query';
import { type OutOfBudget, outOfBudget, type Solvable, type Unsolvable } from '../verdict';
import { type CustomOptions, type CustomQuery, customQueryOf } from './query';
import type { Referee } from './referee';
import type { MoveName, Rules } from './rules';
import { Seeker } from './seeker';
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
  return runSync(asking(rules, options));
}

/** As `findTrapCustom`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function findTrapCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & AsyncOptions,
): Promise<CustomTrapFinding<Move>> {
  return runAsync(asking(rules, options, ASYNC_CHECKS), options);
}

function* asking<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: CustomOptions<State, Move> | undefined,
  checks?: OptionChecks,
): Task<CustomTrapFinding<Move>> {
  const query = customQueryOf(rules, given, checks);
  return yield* finding(query);
}

/** A game that can be won can also be lost just when some line ends without a win. */
function* finding<State, Move extends MoveName>({
  referee,
  state: start,
}: CustomQuery<State, Move>): Task<CustomTrapFinding<Move>> {
  const wins = new Seeker(referee, 'won');
  const isLive = yield* wins.reaches(start);
  if (!isLive) return noWin(isLive, referee.visited);
  const ends = new Seeker(referee, 'stuck');
  const losable = yield* ends.reaches(start);
  if (losable === undefined) return outOfBudget(referee.visited);
  if (!losable) return { verdict: 'solvable', solvable: true, losable, visited: referee.visited };

  const line: Move[] = [];
  let state = start;
  for (const move of yield* ends.lineFrom(start)) {
    line.push(move);
    state = referee.after(state, move);
    const isSafe = yield* wins.reaches(state);
    if (isSafe === undefined) return outOfBudget(referee.visited);
    if (!isSafe) break;
  }
  const allowance = Math.max(LEAST_TO_SHORTEN, referee.visited);
  referee.budget = Math.min(referee.budget, referee.visited + allowance);
  const moves = (yield* shortestLoss(referee, wins, start, line.length - 1)) ?? line;
  return { verdict: 'solvable', solvable: true, losable, moves, visited: referee.visited };
}

interface Step<State, Move> {
  readonly state: State;
  readonly last?: { readonly move: Move; readonly from: Step<State, Move> };
}

/** Breadth first over the live positions. Gives nothing if no line of `most` moves is found. */
function* shortestLoss<State, Move extends MoveName>(
  referee: Referee<State, Move>,
  wins: Seeker<State, Move>,
  start: State,
  most: number,
): Task<Move[] | undefined> {
  const seen = new Set();
  let layer: Step<State, Move>[] = [{ state: start }];
  for (let length = 1; length <= most; length++) {
    const next: typeof layer = [];
    for (const from of layer) {
      for (const move of referee.movesAt(from.state)) {
        yield referee.progress;
        const state = referee.after(from.state, move);
        const key = referee.keyOf(state);
        if (seen.has(key)) continue;
        seen.add(key);
        const isSafe = yield* wins.reaches(state);
        if (isSafe === undefined) return undefined;
        if (!isSafe) return [...movesTo(from), move];
        next.push({ state, last: { move, from } });
      }
    }
    layer = next;
  }
  return undefined;
}

function movesTo<State, Move>(step: Step<State, Move>): Move[] {
  const moves: Move[] = [];
  for (let { last } = step; last; last = last.from.last) moves.push(last.move);
  return moves.reverse();
}
