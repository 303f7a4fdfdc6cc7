/** Enough for a search of a few thousand positions. */
const BYTES = 1 << 19;

let spare: ArrayBuffer | undefined;

/**
 * Memory for the arrays of one analysis. On a small level, getting fresh arrays from the system
 * costs as much as the search, so one block is handed on from each analysis to the next.
 */
export class Scratch {
  /** Gives every array memory of its own. */
  static readonly NONE = new Scratch(new ArrayBuffer(0));

  readonly #block: ArrayBuffer;
  #used = 0;

  /** An analysis that begins while another is paused gets a new block. */
  static borrow(): Scratch {
    const block = spare ?? new ArrayBuffer(BYTES);
    spare = undefined;
    return new Scratch(block);
  }

  private constructor(block: ArrayBuffer) {
    this.#block = block;
  }

  /** After this, none of its arrays may be used. */
  release(): void {
    spare = this.#block;
  }

  /** Its numbers are arbitrary. */
  ints(length: number): Int32Array<ArrayBuffer> {
    const at = this.#take(4 * length);
    return at < 0 ? new Int32Array(length) : new Int32Array(this.#block, at, length);
  }

  zeros(length: number): Int32Array<ArrayBuffer> {
    const ints = this.ints(length);
    return ints.buffer === this.#block ? ints.fill(0) : ints;
  }

  floatZeros(length: number): Float64Array {
    const at = this.#take(8 * length);
    return at < 0 ? new Float64Array(length) : new Float64Array(this.#block, at, length).fill(0);
  }

  #take(bytes: number): number {
    const at = this.#used;
    if (at + bytes > this.#block.byteLength) return -1;
    this.#used += (bytes + 7) & ~7;
    return at;
  }
}
