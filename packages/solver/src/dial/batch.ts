// Bit slicing: up to 32 dial positions at one orientation, played side by side. A board holds one
// number for each piece, whose bit i says whether position i still has that piece. One pass over a
// piece's blockers then tells whether it is free in all 32.
import type { Progress, Task } from '@arrow-exodus/core/internal';
import type { Blockers } from './position';

/** A set of pieces, one bit each. */
export type PieceSet = number[];

export const BATCH_SIZE = 32;

export function pieceSetOf(pieces: readonly number[], size: number): PieceSet {
  const set = new Array<number>((size + 31) >> 5).fill(0);
  for (const piece of pieces) set[piece >> 5] |= 1 << piece;
  return set;
}

export class Batch {
  readonly #blockers: Blockers;
  readonly #orientation: number;
  readonly #board: number[];
  /** The pieces that any of the positions has. */
  readonly #pieces: number[] = [];

  constructor(blockers: Blockers, orientation: number, sets: readonly PieceSet[]) {
    this.#blockers = blockers;
    this.#orientation = orientation;
    this.#board = new Array<number>(blockers[0].length).fill(0);
    for (let piece = 0; piece < this.#board.length; piece++) {
      let having = 0;
      for (let i = 0; i < sets.length; i++) having |= ((sets[i][piece >> 5] >>> piece) & 1) << i;
      this.#board[piece] = having;
      if (having !== 0) this.#pieces.push(piece);
    }
  }

  /** The board after turning by `step` and tapping all that is then free. */
  turned(step: number): number[] {
    const board = this.#board.slice();
    settleAll(this.#blockers[(this.#orientation + step) % 6], board, this.#pieces.slice());
    return board;
  }

  /** What one position has on a board. */
  piecesOf(board: readonly number[], index: number): { pieces: PieceSet; count: number } {
    const pieces = pieceSetOf([], board.length);
    let count = 0;
    for (const piece of this.#pieces) {
      const has = (board[piece] >>> index) & 1;
      pieces[piece >> 5] |= has << piece;
      count += has;
    }
    return { pieces, count };
  }

  /**
   * A bit for each position that surely cannot be cleared within `turns`: not even if, wherever two
   * lines meet after the same last two turns, each went on without all that the other had cleared.
   * It pauses after each turn.
   */
  *cannotClearWithin(turns: number, progress: Progress): Task<number> {
    // By four times the orientation, plus a bit for each of the last two turns.
    let lines = new Map([[4 * this.#orientation, { board: this.#board, pieces: this.#pieces }]]);
    let tooSlow = -1;
    for (let turn = 0; turn < turns && tooSlow !== 0; turn++) {
      const next: typeof lines = new Map();
      for (const [end, { board, pieces }] of lines) {
        for (const side of [0, 1]) {
          const orientation = ((end >> 2) + (side ? 5 : 1)) % 6;
          const key = 4 * orientation + 2 * (end & 1) + side;
          const met = next.get(key);
          if (met) for (const piece of met.pieces) met.board[piece] &= board[piece];
          else next.set(key, { board: board.slice(), pieces: pieces.slice() });
        }
      }
      for (const [end, { board, pieces }] of next) {
        tooSlow &= settleAll(this.#blockers[end >> 2], board, pieces);
      }
      lines = next;
      yield progress;
    }
    return tooSlow;
  }
}

/**
 * Taps everything free in every position, and drops from `pieces` those that none has left. Gives a
 * bit for each position that is not yet clear.
 */
function settleAll(inTheWay: Blockers[number], board: number[], pieces: number[]): number {
  // Going to and fro empties a queue in one pass, whichever way its pieces are numbered.
  for (; ; pieces.reverse()) {
    let freed = 0;
    let unfinished = 0;
    let kept = 0;
    for (let next = 0; next < pieces.length; next++) {
      const piece = pieces[next];
      const blockers = inTheWay[piece];
      let free = board[piece];
      for (let i = 0; free !== 0 && i < blockers.length; i++) free &= ~board[blockers[i]];
      freed |= free;
      board[piece] ^= free;
      unfinished |= board[piece];
      if (board[piece] !== 0) pieces[kept++] = piece;
    }
    pieces.length = kept;
    if (freed === 0) return unfinished;
  }
}
