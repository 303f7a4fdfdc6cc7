/** A map from a range of whole numbers, which is emptied in constant time. */
export class EpochMap {
  readonly #least: number;
  readonly #stamps: Int32Array;
  readonly #values: Int32Array;
  #stamp = 1;

  /** For keys from `least` up to but without `limit`. */
  constructor(least: number, limit: number) {
    this.#least = least;
    this.#stamps = new Int32Array(limit - least);
    this.#values = new Int32Array(limit - least);
  }

  clear(): void {
    this.#stamp++;
  }

  has(key: number): boolean {
    return this.#stamps[key - this.#least] === this.#stamp;
  }

  /** For a key that it has. */
  get(key: number): number {
    return this.#values[key - this.#least];
  }

  set(key: number, value = 0): void {
    this.#stamps[key - this.#least] = this.#stamp;
    this.#values[key - this.#least] = value;
  }
}
