// A pack tells its boards apart by hashes: the id is of the board as it lies, and the check for
// duplicates is of its canonical form, which is the same however the board is turned or flipped.

import { boardId } from '@arrow-exodus/codec';
import { canonicalKey, type Level } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';

/** Boards with no more arrows than these come in few enough forms to be met twice by chance. */
const FEW_DENSE_ARROWS = 20;
const FEW_ARROWS = 5;

/** A hash of a text, as so many hexadecimal digits. */
export function hashOf(text: string, digits: number): string {
  const random = new Random(text);
  return Array.from({ length: digits }, () => random.below(16).toString(16)).join('');
}

/** Puts the id first, where a reader of the file looks for it. */
export function withId<Made extends Level>(level: Made): Made {
  return { id: boardId(level), ...level };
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
