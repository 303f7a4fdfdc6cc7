import { createHash } from 'node:crypto';
import { canonicalKey, type Level } from '@arrow-exodus/core';

/** Finds the boards that repeat an earlier one, however turned, flipped or relabelled. */
export class FirstSeen<Mark> {
  readonly #marks = new Map<string, Mark>();

  /** The mark of the first level with this board. If there was none, it is now this one. */
  meet(level: Level, mark: Mark): Mark | undefined {
    // A key is as large as its board, and a pack may be of any length.
    const key = createHash('sha256').update(canonicalKey(level)).digest('base64');
    if (this.#marks.has(key)) return this.#marks.get(key);
    this.#marks.set(key, mark);
    return undefined;
  }
}
