import { CLEARS, HOPS, type Leg, type Model, routesOn, SPENDS } from './model';

// A position is `model.words` numbers of an Int32Array, from the index `at`.

export const BLOCKED = -1;

export function hasBit(words: Int32Array, at: number, bit: number): boolean {
  return (words[at + (bit >> 5)] & (1 << bit)) !== 0;
}

/** As `hasBit`, for a bit or a group. */
export function isSet(model: Model, words: Int32Array, at: number, bit: number): boolean {
  if (bit >= 0) return hasBit(words, at, bit);
  const members = model.groups[~bit];
  for (let i = 0; i < members.length; i++) if (hasBit(words, at, members[i])) return true;
  return false;
}

/** Counts the set bits by adding them in pairs, then fours, then bytes. */
export function countBits(word: number): number {
  let bits = word - ((word >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of a non-zero word's lowest set bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function startOf({ pieces, tiles, words }: Model): Int32Array {
  const start = new Int32Array(words);
  for (let bit = 0; bit < pieces.length + tiles.length; bit++) {
    if (bit >= pieces.length || pieces[bit].starts) start[bit >> 5] |= 1 << bit;
  }
  return start;
}

/** The last leg of the path that a route takes in a position, or nothing if it is blocked. */
export function fly(model: Model, route: Leg, words: Int32Array, at: number): Leg | undefined {
  for (let leg = route; ; ) {
    const { clear, fork } = leg;
    for (let i = 0; i < clear.length; i++) if (isSet(model, words, at, clear[i])) return undefined;
    if (!fork) return leg.end === 'fails' ? undefined : leg;
    leg = fork.branch(isSet(model, words, at, fork.bit));
  }
}

/** What a tap on an unlocked piece does on a beat, or `BLOCKED`. */
export function effectOfTap(
  model: Model,
  piece: number,
  beat: number,
  words: Int32Array,
  at: number,
): number {
  const { route, twinRoute } = routesOn(model.pieces[piece], beat);
  const first = fly(model, route, words, at);
  if (!first) return BLOCKED;
  const second = twinRoute ? fly(model, twinRoute, words, at) : first;
  if (!second) return BLOCKED;
  if (first.spent.length > 0 || second.spent.length > 0) return SPENDS;
  return first.end === 'rests' ? HOPS : CLEARS;
}

/** The beat bits that a move on this beat flips. */
export function beatFlip(beat: number): number {
  return (beat ^ (beat + 1)) & 3;
}

/** Moves made since the board's start, mod 4. It has a meaning only on a board with spinners. */
export function beatAt(model: Model, words: Int32Array, at: number): number {
  const { beatBit, pieces } = model;
  if (beatBit >= 0) return (words[at + (beatBit >> 5)] >> beatBit) & 3;
  return (pieces.length - piecesLeftAt(model, words, at)) & 3;
}

/** The arrows on the board, a twin pair counting once. */
export function piecesLeftAt(model: Model, words: Int32Array, at: number): number {
  return countIn(model.pieceMask, words, at);
}

export function clearedAt(model: Model, words: Int32Array, at: number): number {
  return (
    model.arrowCount - countIn(model.pieceMask, words, at) - countIn(model.pairMask, words, at)
  );
}

function countIn(mask: readonly number[], words: Int32Array, at: number): number {
  let count = 0;
  for (let word = 0; word < mask.length; word++) count += countBits(words[at + word] & mask[word]);
  return count;
}

/** A position, with the counts that its bits imply. */
export interface Position {
  readonly words: Int32Array;
  /** Where in `words` it begins. */
  readonly at: number;
  readonly beat: number;
  readonly cleared: number;
}

export function positionAt(model: Model, words: Int32Array, at: number): Position {
  return { words, at, beat: beatAt(model, words, at), cleared: clearedAt(model, words, at) };
}
