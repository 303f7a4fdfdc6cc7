import type { DialLevel } from './level';
import { type Slide, slideOf } from './slide';
import type { DialState } from './state';

/** A piece's index, or a 60° turn of the board. */
export type DialMove = number | 'left' | 'right';

/** What a tap on a piece or a turn button did. */
export interface DialTap {
  /** Only `moved` changes the state, and only `blocked` costs a life. `gone`: already cleared. */
  readonly outcome: 'moved' | 'blocked' | 'gone';
  readonly state: DialState;
  /** Absent for a turn, and when `gone`. */
  readonly slide?: Slide;
}

/** With `inPlace`, the state after a move takes over the list of pieces, which spoils `state`. */
export function tapDial(
  level: DialLevel,
  state: DialState,
  move: DialMove,
  inPlace: boolean,
): DialTap {
  if (typeof move === 'string') {
    const orientation = (state.orientation + (move === 'right' ? 1 : 5)) % 6;
    return { outcome: 'moved', state: { ...state, orientation, turns: state.turns + 1 } };
  }
  if (!state.pieces[move]) return { outcome: 'gone', state };
  const slide = slideOf(level, state, move);
  if (slide.blocker) return { outcome: 'blocked', state, slide };
  const pieces = inPlace ? (state.pieces as boolean[]) : state.pieces.slice();
  pieces[move] = false;
  return { outcome: 'moved', state: { ...state, pieces, cleared: state.cleared + 1 }, slide };
}

/** Mends a state that a move in place has spoilt. */
export function untapDial(state: DialState, move: DialMove): void {
  if (typeof move === 'number') (state.pieces as boolean[])[move] = true;
}

export function legalDialMoves(level: DialLevel, state: DialState): DialMove[] {
  if (state.cleared === state.pieces.length) return [];
  const isFree = (piece: number) => state.pieces[piece] && !slideOf(level, state, piece).blocker;
  return [...[...state.pieces.keys()].filter(isFree), 'left', 'right'];
}
