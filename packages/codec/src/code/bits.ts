import { damaged } from './refusals';

/**
 * No `-` or `_`: chat apps take those for punctuation or markup. The first sixty characters carry
 * six bits each, and the last two carry the five bits 11110 and 11111.
 */
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

const FIRST_SHORT_CHARACTER = 60;
const FIRST_SHORT_BITS = 0b11110;
const WIDEST_NUMBER = 53;

/** The bits needed to tell `count` things apart. */
function widthFor(count: number): number {
  return 32 - Math.clz32(count - 1);
}

/** Packs numbers into letters and digits, highest bit first. */
export class BitWriter {
  #text = '';
  #pending = 0;
  #pendingCount = 0;

  /** One of `count` choices, from 0, in a fixed number of bits. */
  choice(value: number, count: number): void {
    for (let place = widthFor(count) - 1; place >= 0; place--) this.#bit((value >> place) & 1);
  }

  /** Any whole number from 0, small ones in few bits (the Exp-Golomb code). */
  number(value: number): void {
    const digits = (value + 1).toString(2);
    for (let i = 1; i < digits.length; i++) this.#bit(0);
    for (const digit of digits) this.#bit(Number(digit));
  }

  /** The text, with zeros to fill its last character. */
  finish(): string {
    while (this.#pendingCount > 0) this.#bit(0);
    return this.#text;
  }

  #bit(bit: number): void {
    this.#pending = this.#pending * 2 + bit;
    this.#pendingCount++;
    const isShort = this.#pendingCount === 5 && this.#pending >= FIRST_SHORT_BITS;
    if (!isShort && this.#pendingCount < 6) return;
    const offset = isShort ? FIRST_SHORT_CHARACTER - FIRST_SHORT_BITS : 0;
    this.#text += ALPHABET[this.#pending + offset];
    this.#pending = 0;
    this.#pendingCount = 0;
  }
}

/** Reads what `BitWriter` wrote. Reading past the end throws, so no loop outlasts the text. */
export class BitReader {
  readonly #text: string;
  #position = 0;
  #pending = 0;
  #pendingCount = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The most bits that can be left. */
  get remaining(): number {
    return (this.#text.length - this.#position) * 6 + this.#pendingCount;
  }

  choice(count: number): number {
    let value = 0;
    for (let left = widthFor(count); left > 0; left--) value = value * 2 + this.#bit();
    if (value >= count) throw damaged();
    return value;
  }

  number(): number {
    let width = 0;
    while (this.#bit() === 0) if (++width > WIDEST_NUMBER) throw damaged();
    let value = 1;
    for (; width > 0; width--) value = value * 2 + this.#bit();
    return value - 1;
  }

  #bit(): number {
    if (this.#pendingCount === 0) {
      if (this.#position === this.#text.length) throw damaged();
      const value = ALPHABET.indexOf(this.#text[this.#position++]);
      const isShort = value >= FIRST_SHORT_CHARACTER;
      this.#pending = isShort ? value - FIRST_SHORT_CHARACTER + FIRST_SHORT_BITS : value;
      this.#pendingCount = isShort ? 5 : 6;
    }
    return (this.#pending >> --this.#pendingCount) & 1;
  }
}
