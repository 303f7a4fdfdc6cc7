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

/** What a tap on an unlocked token does on a beat, or `BLOCKED`. */
export function effectOfTap(
  board: Board,
  token: number,
  beat: number,
  words: Int32Array,
  at: number,
): number {
  const { route, twinRoute } = courseOn(board.tokens[token], beat);
  const first = fly(board, route, words, at);
  if (first === BLOCKED) return BLOCKED;
  const second = twinRoute ? fly(board, twinRoute, words, at) : CLEAR;
  if (second === BLOCKED) return BLOCKED;
  if (first >= 0 || second >= 0) return BREAKS;
  return route.end === 'rest' ? HOPS : CLEARS;
}

/** The beat bits that a move on this beat flips. */
export function beatFlip(beat: number): number {
  return (beat ^ (beat + 1)) & 3;
}

/** Moves made since the board's start, mod 4. It has a meaning only on a board with spinners. */
export function beatAt(board: Board, words: Int32Array, at: number): number {
  const { beatBit } = board;
  return (beatBit < 0 ? tokensGoneAt(board, words, at) : words[at + (beatBit >> 5)] >> beatBit) & 3;
}

/** On a board without steppers, this is the moves made. */
export function tokensGoneAt(board: Board, words: Int32Array, at: number): number {
  return board.tokens.length - countIn(board.tokenMask, words, at);
}

export function clearedAt(board: Board, words: Int32Array, at: number): number {
  return (
    board.arrowCount - countIn(board.tokenMask, words, at) - countIn(board.pairMask, words, at)
  );
}

function countIn(mask: readonly number[], words: Int32Array, at: number): number {
  let count = 0;
  for (let word = 0; word < mask.length; word++) count += countBits(words[at + word] & mask[word]);
  return count;
}
