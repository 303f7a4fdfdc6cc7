/** A seeded stream of whole numbers: each call gives one from 0 up to but without `count`. */
export type Dice = (count: number) => number;

export function diceOf(seed: number | string): Dice {
  let state = 0;
  for (const sign of `${seed}`)
    state = Math.imul(state ^ sign.charCodeAt(0), 0x2c1b3c6d) ^ (state >>> 15);
  return (count) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * count);
  };
}
