// Two containers that are emptied at no cost for the room that they did not use. A search empties
// them at every position, and a small component of a large board must not pay for the whole board.

/** A map from a range of whole numbers. An entry counts only if it was set in the present epoch. */
export class EpochMap {
  readonly #least: number;
  readonly #epochs: Int32Array;
  readonly #values: Int32Array;
  #epoch = 1;

  /** For keys from `least` up to but without `limit`. */
  constructor(least: number, limit: number) {
    this.#least = least;
    this.#epochs = new Int32Array(limit - least);
    this.#values = new Int32Array(limit - least);
  }

  clear(): void {
    this.#epoch++;
  }

  has(key: number): boolean {
    return this.#epochs[key - this.#least] === this.#epoch;
  }

  /** For a key that it has. */
  get(key: number): number {
    return this.#values[key - this.#least];
  }

  set(key: number, value = 0): void {
    this.#epochs[key - this.#least] = this.#epoch;
    this.#values[key - this.#least] = value;
  }
}

/** A bit set that lists its words that are not zero. */
export class SparseBits {
  readonly #words: Int32Array;
  #used: number[] = [];

  constructor(words: number) {
    this.#words = new Int32Array(words);
  }

  add(word: number, bits: number): void {
    if (bits !== 0 && this.#words[word] === 0) this.#used.push(word);
    this.#words[word] |= bits;
  }

  clear(): void {
    for (const word of this.#used) this.#words[word] = 0;
    this.#used = [];
  }

  /** Text that is equal just when the bits and `tag` are. */
  key(tag: number): string {
    let key = String.fromCharCode(tag);
    for (const word of this.#used.sort((a, b) => a - b)) {
      key += String.fromCharCode(word, word >>> 16, this.#words[word], this.#words[word] >>> 16);
    }
    return key;
  }
}
