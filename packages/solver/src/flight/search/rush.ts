import { CLEARS, type Model, sizeOf } from '../ways/model';
import { clearedAt, effectOfTap, hasBit } from '../ways/position';

/**
 * Makes, in place, every move that cannot hurt: once no spinner is left, each that clears a token and
 * breaks nothing. Adds them to `line`.
 */
export function clearHarmless(model: Model, words: Int32Array, at: number, line: number[]): void {
  const { tokens } = model;
  let left = [...tokens.keys()].filter((token) => hasBit(words, at, token));
  if (left.some((token) => tokens[token].courses.length > 1)) return;
  let cleared = clearedAt(model, words, at);
  for (let before = -1; cleared > before; ) {
    before = cleared;
    const blocked: number[] = [];
    for (const token of left) {
      const { lock, isNeeded } = tokens[token];
      if (!isNeeded && lock <= cleared && effectOfTap(model, token, 0, words, at) === CLEARS) {
        words[at + (token >> 5)] ^= 1 << token;
        cleared += sizeOf(tokens[token]);
        line.push(token);
      } else blocked.push(token);
    }
    // Going to and fro empties a queue in one pass, whichever way its arrows are numbered.
    left = blocked.reverse();
  }
}
