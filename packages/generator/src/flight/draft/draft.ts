import type { Board } from './board';

/**
 * An arrow as the generator sees it: by what it does in the intended solution. A spinner's first
 * heading and a lock's number follow from that, so they stay right when the solution is reordered.
 */
export interface Piece {
  readonly cell: number;
  /** The heading on which it fires. */
  readonly heading: number;
  readonly spin: boolean;
  /** 0 unless it is a stepper. */
  readonly steps: number;
  readonly tail: readonly number[];
  /** The index of its twin, or `NONE`. */
  readonly twin: number;
  /** Its lock opens this many clears before its turn; `NONE` without a lock. */
  readonly lockLead: number;
}

export const NONE = -1;

/** A level in the making, with the order in which its pieces should leave. */
export interface Draft {
  readonly board: Board;
  readonly walls: readonly number[];
  readonly pieces: readonly Piece[];
  /** Indices into `pieces`. A stepper has an entry for each tap. */
  readonly order: readonly number[];
}

export function plainPiece(cell: number, heading: number): Piece {
  return { cell, heading, spin: false, steps: 0, tail: [], twin: NONE, lockLead: NONE };
}

/** `piece` with some fields changed. Every piece has one shape, which keeps the search fast. */
export function changed(piece: Piece, change: Partial<Piece>): Piece {
  return {
    cell: change.cell ?? piece.cell,
    heading: change.heading ?? piece.heading,
    spin: change.spin ?? piece.spin,
    steps: change.steps ?? piece.steps,
    tail: change.tail ?? piece.tail,
    twin: change.twin ?? piece.twin,
    lockLead: change.lockLead ?? piece.lockLead,
  };
}

/** `draft` with some fields changed. */
export function revised(draft: Draft, change: Partial<Draft>): Draft {
  return {
    board: change.board ?? draft.board,
    walls: change.walls ?? draft.walls,
    pieces: change.pieces ?? draft.pieces,
    order: change.order ?? draft.order,
  };
}

export function withPiece(draft: Draft, index: number, change: Partial<Piece>): Draft {
  return revised(draft, { pieces: draft.pieces.with(index, changed(draft.pieces[index], change)) });
}

/** Whether a cell is floor with no wall on it, and no piece but perhaps `ignored`. */
export function isVacant({ board, walls, pieces }: Draft, cell: number, ignored = NONE): boolean {
  if (!board.isFloor(cell) || walls.includes(cell)) return false;
  for (let i = 0; i < pieces.length; i++) {
    if (i !== ignored && (pieces[i].cell === cell || pieces[i].tail.includes(cell))) return false;
  }
  return true;
}
