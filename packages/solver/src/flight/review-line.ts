import { type FlightState, initialState, isWon, legalMoves, tap } from '@arrow-exodus/core';
import { flightQueryOf, refuseUnknownOptions } from '../query';
import type { SearchOptions } from '../verdict';
import { Judge } from './judge';
import { isTight } from './measures/live-graph';
import type { PlayedStep } from './results';

/**
 * Grades a game of a flight level that was played: one step for each position along `moves` that
 * is not won, the present one last. A `state` alone is one step. Gives nothing when out of budget.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function reviewLine(
  level: unknown,
  options?: SearchOptions<FlightState>,
): PlayedStep[] | undefined;
/** @deprecated Use `reviewLine(level, { moves, budget })`. */
export function reviewLine(
  level: unknown,
  moves: readonly number[],
  options?: { readonly budget?: number },
): PlayedStep[] | undefined;
export function reviewLine(json: unknown, given?: unknown, later?: object) {
  const query = flightQueryOf('reviewLine', json, given, [], later);
  refuseUnknownOptions(given);
  const { level, options, moves = [] } = query;
  const judge = new Judge(level, options.budget);
  let state = (query.moves ? undefined : options.state) ?? initialState(level);
  const start = judge.solve(state);
  if (start.verdict === 'out-of-budget') return undefined;

  const steps: PlayedStep[] = [];
  let isLive = start.solvable;
  let oldTraps: number[] = [];
  while (!isWon(state)) {
    const judged = isLive ? judge.movesFrom(state) : [];
    if (!judged) return undefined;
    const legal = legalMoves(level, state);
    const safe = judged.filter(({ after }) => after?.solvable !== false).map(({ move }) => move);
    const traps = safe.length === legal.length ? [] : legal.filter((move) => !safe.includes(move));
    const tight = isTight(legal.length, safe.length);
    steps.push({
      legal,
      safe,
      tight,
      fresh: tight && traps.some((trap) => !oldTraps.includes(trap)),
    });
    if (steps.length > moves.length) break;
    const played = tap(level, state, moves[steps.length - 1]);
    isLive = safe.includes(played.flights[0].arrow);
    oldTraps = traps;
    state = played.state;
  }
  return steps;
}
