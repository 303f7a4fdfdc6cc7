import { type Board, CLEARS, sizeOf } from '../board';
import { clearedAt, effectOfTap, hasBit } from '../position';

/**
 * Makes, in place, every move that cannot hurt: once no spinner is left, each that clears a token and
 * breaks nothing. Adds them to `line`.
 */
export function clearHarmless(board: Board, words: Int32Array, at: number, line: number[]): void {
  const { tokens } = board;
  let left = [...tokens.keys()].filter((token) => hasBit(words, at, token));
  if (left.some((token) => tokens[token].courses.length > 1)) return;
  let cleared = clearedAt(board, words, at);
  for (let before = -1; cleared > before; ) {
    before = cleared;
    const blocked: number[] = [];
    for (const token of left) {
      if (tokens[token].lock <= cleared && effectOfTap(board, token, 0, words, at) === CLEARS) {
        words[at + (token >> 5)] ^= 1 << token;
        cleared += sizeOf(tokens[token]);
        line.push(token);
      } else blocked.push(token);
    }
    // Going to and fro empties a queue in one pass, whichever way its arrows are numbered.
    left = blocked.reverse();
  }
}
