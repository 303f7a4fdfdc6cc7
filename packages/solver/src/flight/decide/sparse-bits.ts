/** A set of bits that costs only the words in use, so that a small component of a large board is cheap. */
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
