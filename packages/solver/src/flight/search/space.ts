import type { Board } from '../board';
import type { Quotas } from './quotas';

/**
 * The positions of a board, numbered from 0 (the start) as they are first met. This is the one
 * memo table of an analysis. How a position is stored and moved is up to the implementation.
 */
export interface Space {
  readonly board: Board;
  /** Position `node` is at `node * board.words`. The array is replaced as it grows. */
  readonly keys: Int32Array;
  /** How many positions have been met. */
  readonly count: number;
  /** Writes two numbers for each legal move from `top`, the move and a note for `follow`. */
  expand(node: number, depth: number, cleared: number, out: Int32Array, top: number): number;
  /** The position after a move that `expand` gave. */
  follow(node: number, depth: number, move: number, note: number): number;
  /** Sets the tests behind `breaksQuota`. */
  impose(quotas: Quotas): void;
  /** Whether a position, reached by `move` and now `depth` moves deep, is plainly lost. */
  breaksQuota(node: number, depth: number, move: number): boolean;
}

/** The room that `expand` may need: a note is written even for a move that is not legal. */
export function roomToExpand(board: Board): number {
  return 2 * board.tokens.length + 2;
}

/** A copy of `array` with at least twice the room, and at least `length`. */
export function grown(array: Int32Array, length = 0): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(Math.max(2 * array.length, length));
  larger.set(array);
  return larger;
}
