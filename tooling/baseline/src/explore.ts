import { type FlightLevel, type FlightState, isWon, legalMoves, tap } from '@arrow-exodus/core';
import { positionKeyOf } from './position-key';
import { hasStrandedArrow } from './stranded';

/** A position, and where each of its legal moves leads. */
export interface Position<Kept = FlightState> {
  /** The first state found that has this position. */
  readonly state: Kept;
  /** Whether the level can still be won from here. */
  readonly live: boolean;
  /** In index order. Empty when the position is won, stuck or pruned. */
  readonly moves: readonly { readonly move: number; readonly next: Position<Kept> }[];
}

/**
 * Every position that can be reached from `start`, each after all those that it leads to, so that
 * the start comes last. With `prune`, nothing is looked at beyond a stranded arrow. `keep` says
 * what to remember of each state: the measures need little of it, and holding it all slows them.
 */
export function explore<Kept>(
  level: FlightLevel,
  start: FlightState,
  prune: boolean,
  keep: (state: FlightState) => Kept,
): Position<Kept>[] {
  const keyOf = positionKeyOf(level);
  const memo = new Map<string, Position<Kept>>();

  function visit(state: FlightState): Position<Kept> {
    const key = keyOf(state);
    const known = memo.get(key);
    if (known) return known;
    const legal = prune && hasStrandedArrow(level, state) ? [] : legalMoves(level, state);
    const moves = legal.map((move) => ({ move, next: visit(tap(level, state, move).state) }));
    const live = isWon(state) || moves.some(({ next }) => next.live);
    const position = { state: keep(state), live, moves };
    memo.set(key, position);
    return position;
  }

  visit(start);
  return [...memo.values()];
}
