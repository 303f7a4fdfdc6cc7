import { expecting } from './options';

/** Any whole number or text. The same seed gives the same result on every platform. */
export type Seed = number | string;

/** The check of a `seed` option. */
export const aSeed = /* @__PURE__ */ expecting(
  'a whole number or text',
  (seed) => typeof seed === 'string' || Number.isInteger(seed),
);

/** A seeded stream of random numbers (sfc32), in 32-bit integer arithmetic alone. */
export class Random {
  #a = 0x9e3779b9;
  #b = 0x243f6a88;
  #c = 0x37e15162;
  #count = 1;

  /** Several seeds name a stream of their own, such as `new Random(seed, attempt)`. */
  constructor(...seeds: Seed[]) {
    const text = seeds.join('\n');
    for (let i = 0; i < text.length; i++) {
      this.#a ^= Math.imul(text.charCodeAt(i) + 1, 0x85ebca6b);
      this.#next();
    }
    for (let i = 0; i < 12; i++) this.#next();
  }

  /** From 0 up to but without 1. */
  fraction(): number {
    return this.#next() / 0x100000000;
  }

  /** A whole number from 0 up to but without `count`. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [order[i], order[j]] = [order[j], order[i]];
    }
    return order;
  }

  #next(): number {
    const result = (this.#a + this.#b + this.#count) | 0;
    this.#count = (this.#count + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
