import { runSync, type Task } from '@arrow-exodus/core/internal';
import { NOT_BEGUN } from '../meter';

const NONE = new Int32Array(0);

/** Enough for a search of some 200,000 positions. Arrays that add up to more are let go. */
const MOST_BYTES = 1 << 24;
const INTS_PER_PAUSE = 1 << 19;

type Use = 'keys' | 'firstEdge' | 'edges' | 'floors' | 'traps' | 'slots';

let spare: Scratch | undefined;

/**
 * The arrays of one analysis. Getting fresh ones from the system, and copying them as they grow,
 * costs a good part of a search, so they are handed on from each analysis to the next.
 */
export class Scratch {
  readonly #ints: Partial<Record<Use, Int32Array>> = {};
  #floats = new Float64Array(0);

  /** An analysis that begins while another is paused gets new arrays. */
  static borrow(): Scratch {
    const scratch = spare ?? new Scratch();
    spare = undefined;
    return scratch;
  }

  /** After this, none of its arrays may be used. */
  release(): void {
    let bytes = this.#floats.byteLength;
    for (const { byteLength } of Object.values(this.#ints)) bytes += byteLength;
    if (bytes <= MOST_BYTES) spare = this;
  }

  /** At least so many numbers. They begin with those that the last array for this use had. */
  ints(use: Use, length: number): Int32Array {
    return runSync(this.grow(use, length));
  }

  /** As `ints`, with pauses: copying the largest arrays takes a good part of a second. */
  *grow(use: Use, length: number, progress = NOT_BEGUN): Task<Int32Array> {
    const old = this.#ints[use] ?? NONE;
    if (old.length >= length) return old;
    const ints = new Int32Array(Math.max(2 * old.length, length));
    for (let at = 0; at < old.length; at += INTS_PER_PAUSE) {
      yield progress;
      ints.set(old.subarray(at, at + INTS_PER_PAUSE), at);
    }
    this.#ints[use] = ints;
    return ints;
  }

  /** Just so many zeros. */
  zeros(use: Use, length: number): Int32Array {
    const ints = this.#ints[use] ?? NONE;
    if (ints.length >= length) return ints.subarray(0, length).fill(0);
    this.#ints[use] = new Int32Array(length);
    return this.#ints[use];
  }

  /** At least so many arbitrary numbers. */
  floats(length: number): Float64Array {
    if (this.#floats.length < length) this.#floats = new Float64Array(length);
    return this.#floats;
  }
}
