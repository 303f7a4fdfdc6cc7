import type { Model } from '../ways/model';

/**
 * The positions of a board, numbered from 0 (the start) as they are first met: the memo table of
 * a search. How a position is stored and moved is up to the implementation.
 */
export interface Space {
  readonly model: Model;
  /** Position `node` is at `node * model.words`. The array is replaced as it grows. */
  readonly keys: Int32Array;
  /** How many positions have been met. */
  readonly count: number;
  /**
   * Writes each legal move and the node it leads to, from `top`, and returns where they end. It may
   * leave the work half done once `count` has passed `most`.
   */
  expand(node: number, out: Int32Array, top: number, most: number): number;
  /** As `expand`, but may leave the nodes to `follow`, for a search that will try few of them. */
  list(node: number, out: Int32Array, top: number): number;
  /** The node that a move leads to, given the two numbers that `list` wrote. */
  follow(node: number, move: number, note: number): number;
  /** Stops recognising the positions met so far, so that the table stays small enough to be fast. */
  forget(): void;
  /** Whether a position is plainly lost. */
  breaksQuota(node: number): boolean;
}

/** The room that `expand` may need. */
export function roomToExpand(model: Model): number {
  return 2 * model.tokens.length;
}

/** A copy of `array` with at least twice the room, and at least `length`. */
export function grown(array: Int32Array, length = 0): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(Math.max(2 * array.length, length));
  larger.set(array);
  return larger;
}
