import { checkIndex, checkLists } from './arguments';
import type { DialLevel } from './dial/level';
import { type DialState, initialDialState, isDialStateOf } from './dial/state';
import { type DialMove, type DialTap, legalDialMoves, tapDial } from './dial/tap';
import { notOfLevel } from './errors';
import { type FlightState, initialFlightState, isFlightStateOf } from './flight/state';
import { type FlightTap, legalFlightMoves, tapArrow } from './flight/tap';
import type { Level } from './parse';

/** A moment in a game of the given kind of level. */
export type State<L extends Level = Level> = L extends DialLevel ? DialState : FlightState;

/** An arrow's index; on a dial board, a piece's index, `'left'` or `'right'`. */
export type Move<L extends Level = Level> = L extends DialLevel ? DialMove : number;

/** What a tap did, with all that a renderer needs. */
export type Tap<L extends Level = Level> = L extends DialLevel ? DialTap : FlightTap;

/** The state in which a level starts. */
export function initialState<L extends Level>(level: L): State<L>;
export function initialState(level: Level): State {
  checkLists(level);
  return level.rules === 'dial' ? initialDialState(level) : initialFlightState(level);
}

/**
 * Tries a move, and says what happened. The state passed in is not changed, so this also serves to
 * preview a route.
 *
 * @throws {RangeError} with the code `no-such-move` if the level has no such arrow, piece or move.
 * @throws {OptionError} if the state is not one of this level.
 */
export function tap<L extends Level>(level: L, state: State<L>, move: Move<L>): Tap<L>;
export function tap(level: Level, state: State, move: Move): Tap {
  checkState(level, state);
  return tapEither(level, state, move, false);
}

/** With `inPlace` a move copies nothing, and spoils `state`. */
export function tapEither(level: Level, state: State, move: Move, inPlace: boolean): Tap {
  if (level.rules === 'dial') {
    if (move !== 'left' && move !== 'right') checkIndex(move, level.pieces.length, 'piece');
    return tapDial(level, state as DialState, move, inPlace);
  }
  checkIndex(move, level.arrows.length, 'arrow');
  return tapArrow(level, state as FlightState, move, inPlace);
}

/** The moves that would succeed, in index order. A twin pair is named once, by its lower index. */
export function legalMoves<L extends Level>(level: L, state: State<L>): Move<L>[];
export function legalMoves(level: Level, state: State): Move[] {
  checkState(level, state);
  return level.rules === 'dial'
    ? legalDialMoves(level, state as DialState)
    : legalFlightMoves(level, state as FlightState);
}

/** Whether the board is clear. */
export function isWon(state: State): boolean {
  return state.cleared === countIn(state);
}

/** How many arrows or pieces a state has, counting those that are cleared. */
export function countIn(state: State): number {
  return ('arrows' in state ? state.arrows : state.pieces).length;
}

/** Refuses a state that no play of this level could lead to, such as the last level's. */
export function checkState(level: Level, state: unknown): void {
  if (level.rules === 'dial' ? isDialStateOf(level, state) : isFlightStateOf(level, state)) return;
  throw notOfLevel();
}
