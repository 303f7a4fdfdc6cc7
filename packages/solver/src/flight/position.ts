import { type Board, BREAKS, CLEARS, courseOn, HOPS, type Route } from './board';

// A position is `board.words` numbers of an Int32Array, from the index `at`.

export const BLOCKED = -1;
const CLEAR = -2;

export function hasBit(words: Int32Array, at: number, bit: number): boolean {
  return (words[at + (bit >> 5)] & (1 << bit)) !== 0;
}

export function countBits(word: number): number {
  let bits = word - ((word >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of a non-zero word's lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function startOf({ tokens, walls, words }: Board): Int32Array {
  const start = new Int32Array(words);
  for (let bit = 0; bit < tokens.length + walls.length; bit++) {
    if (bit >= tokens.length || tokens[bit].starts) start[bit >> 5] |= 1 << bit;
  }
  return start;
}

/** The bit of the wall that a flight along `route` breaks, or else a negative number. */
export function fly(board: Board, route: Route, words: Int32Array, at: number): number {
  const { bits, end } = route;
  for (let i = 0; i < bits.length; i++) {
    if (hasBit(words, at, bits[i])) return bits[i] < board.tokens.length ? BLOCKED : bits[i];
  }
  return end === 'exit' || end === 'rest' ? CLEAR : BLOCKED;
}

/** What a tap on an unlocked token does after `depth` moves, or `BLOCKED`. */
export function effectOfTap(
  board: Board,
  token: number,
  depth: number,
  words: Int32Array,
  at: number,
): number {
  const { route, twinRoute } = courseOn(board.tokens[token], depth);
  const first = fly(board, route, words, at);
  if (first === BLOCKED) return BLOCKED;
  const second = twinRoute ? fly(board, twinRoute, words, at) : CLEAR;
  if (second === BLOCKED) return BLOCKED;
  if (first >= 0 || second >= 0) return BREAKS;
  return route.end === 'rest' ? HOPS : CLEARS;
}

/** The beat bits that flip on the move made after `depth` moves. */
export function beatFlip(depth: number): number {
  return (depth ^ (depth + 1)) & 3;
}
