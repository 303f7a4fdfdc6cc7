// A pack tells its boards apart by hashes: the id is of the board as it lies, and the check for
// duplicates is of its canonical form, which is the same however the board is turned or flipped.

import { canonicalKey, type Level } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';

/** Boards with no more arrows than these come in few enough forms to be met twice by chance. */
const FEW_DENSE_ARROWS = 20;
const FEW_ARROWS = 5;

export function hashOf(text: string, digits: number): string {
  const random = new Random(text);
  return Array.from({ length: digits }, () => random.below(16).toString(16)).join('');
}

/** Puts a hash of the board first, so that the id changes only when the board does. */
export function withId<Made extends Level>(level: Made): Made {
  const isLabel = (key: string) => key === 'name' || key === 'meta';
  const board = JSON.stringify(level, (key, value) => (isLabel(key) ? undefined : value));
  return { id: hashOf(board, 12), ...level };
}

/** Whether another level might have the same board by chance. */
export function mayRecur(level: Level, isDense: boolean): boolean {
  const { length } = level.rules === 'dial' ? level.pieces : level.arrows;
  return length <= (isDense ? FEW_DENSE_ARROWS : FEW_ARROWS);
}

/** The boards that a pack has so far. */
export class SeenBoards {
  readonly #numbers = new Map<string, number>();

  /** Adds a board, or gives the number of the level that has it already. */
  add(level: Level, number: number): number | undefined {
    const key = hashOf(canonicalKey(level), 16);
    const earlier = this.#numbers.get(key);
    if (earlier === undefined) this.#numbers.set(key, number);
    return earlier;
  }
}
