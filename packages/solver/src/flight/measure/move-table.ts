// Finds all the legal moves of a small board at once, by table look-up.
//
// Every path of every tap is a rule: some bits must be clear, some must be set, and it flips some.
// The rules are numbered, so that a set of them is a mask. For each group of four bits in a
// position, and each of its sixteen values, a table holds the rules that this value breaks. One
// look-up for each group then gives every broken rule, and the others are the legal moves.
import { beatsOf, type Model, membersOf } from '../compile/model';
import { type Path, pathsOf, spentBy } from '../compile/paths';

/** One path of a tap: some bits must be clear and some set, and it flips some. */
interface Rule {
  readonly piece: number;
  /** The beats on which it holds, as four bits. */
  readonly beats: number;
  readonly clear: readonly number[];
  readonly set: readonly number[];
  /** Besides its piece's own: the tiles that it spends, and the stop where it rests. */
  readonly flips: readonly number[];
}

/** Up to 32 rules. */
export class MoveTable {
  /** By rule, its piece. */
  readonly pieces: number[] = [];
  /** By rule, a position's worth of words: the bits that it flips. */
  readonly flips: number[] = [];
  /** The rules that do more than clear their piece, as a mask. */
  readonly withSideEffects: number;
  /** The table with the next 32 rules. */
  readonly more: MoveTable | undefined;

  /** Sixteen masks for each four bits of a position. */
  readonly #broken: number[];
  /** By arrows cleared, the rules whose lock is open. */
  readonly #unlocked: number[];
  readonly #onBeat = [0, 0, 0, 0];

  constructor(model: Model, rules: readonly Rule[]) {
    const { words, arrowCount } = model;
    const bits = (model.pieces.length + model.tiles.length + 3) & ~3;
    const needClear = new Array<number>(bits).fill(0);
    const needSet = needClear.slice();
    const unlocked = new Array<number>(arrowCount + 1).fill(0);
    let withSideEffects = 0;
    for (let i = 0; i < rules.length && i < 32; i++) {
      const { piece, beats, clear, set, flips } = rules[i];
      for (let beat = 0; beat < 4; beat++) this.#onBeat[beat] |= ((beats >> beat) & 1) << i;
      this.pieces.push(piece);
      for (let word = 0; word < words; word++) {
        let flip = piece >> 5 === word ? 1 << piece : 0;
        for (const bit of flips) if (bit >> 5 === word) flip |= 1 << bit;
        this.flips.push(flip);
      }
      if (flips.length > 0) withSideEffects |= 1 << i;
      needSet[piece] |= 1 << i;
      for (const bit of set) needSet[bit] |= 1 << i;
      for (const bit of clear) needClear[bit] |= 1 << i;
      const { lock } = model.pieces[piece];
      if (lock <= arrowCount) unlocked[lock] |= 1 << i;
    }
    for (let i = 1; i <= arrowCount; i++) unlocked[i] |= unlocked[i - 1];
    this.withSideEffects = withSideEffects;
    this.#unlocked = unlocked;
    this.#broken = tabulate(needClear, needSet);
    this.more = rules.length > 32 ? new MoveTable(model, rules.slice(32)) : undefined;
  }

  /** The rules that hold on a beat and are not locked, as a mask. */
  openOn(beat: number, cleared: number): number {
    return this.#onBeat[beat] & this.#unlocked[cleared];
  }

  /** The rules that one word of a position allows, as a mask. */
  allowedBy(key: number, word: number): number {
    const table = this.#broken;
    const end = Math.min(table.length, 128 * word + 128);
    let broken = 0;
    for (let row = 128 * word, rest = key; row < end; row += 16, rest >>= 4) {
      broken |= table[row + (rest & 15)];
    }
    return ~broken;
  }
}

function tabulate(needClear: readonly number[], needSet: readonly number[]): number[] {
  const table = new Array<number>(4 * needClear.length);
  for (let bit = 0; bit < needClear.length; bit++) {
    // Each bit doubles the values that its row has so far.
    const row = (bit >> 2) << 4;
    const known = 1 << (bit & 3);
    if (known === 1) table[row] = 0;
    for (let value = row; value < row + known; value++) {
      table[value + known] = table[value] | needClear[bit];
      table[value] |= needSet[bit];
    }
  }
  return table;
}

const NONE: readonly number[] = [];

/**
 * Past this many words, or forks on one route, reading along the routes is quicker than a table.
 */
const MOST_WORDS_TO_TABULATE = 3;
export const MOST_FORKS_TO_TABULATE = 64;

/** A table for each beat, or nothing if the board is too large or a route has too many paths. */
export function moveTablesOf(model: Model): MoveTable[] | undefined {
  if (model.words > MOST_WORDS_TO_TABULATE) return undefined;
  const rules: Rule[] = [];
  for (let piece = 0; piece < model.pieces.length; piece++) {
    const { tapRoutes } = model.pieces[piece];
    for (let i = 0; i < tapRoutes.length; i++) {
      const beats = beatsOf(model.pieces[piece], i);
      const { route, twinRoute } = tapRoutes[i];
      if (route.end === 'fails') continue;
      if (route.end === 'leaves' && !twinRoute && model.groups.length === 0) {
        rules.push({ piece, beats, clear: route.clear, set: NONE, flips: NONE });
        continue;
      }
      const paths = pathsOf(tapRoutes[i], MOST_FORKS_TO_TABULATE);
      if (!paths) return undefined;
      for (const path of paths) addRules(model, piece, beats, path, rules);
    }
  }
  if (model.hasSpinners && rules.length > 32) {
    const on = (beat: number) => rules.filter(({ beats }) => beats & beat);
    return [1, 2, 4, 8].map((beat) => new MoveTable(model, on(beat)));
  }
  const table = new MoveTable(model, rules);
  return [table, table, table, table];
}

function addRules(model: Model, piece: number, beats: number, path: Path, all: Rule[]): void {
  const spent = path.set.length === 0 ? path.set : spentBy(model, path);
  const flips = path.stop < 0 ? spent : [...spent, path.stop];
  if (model.groups.length === 0) {
    all.push({ piece, beats, clear: path.clear, set: path.set, flips });
    return;
  }
  const clear = path.clear.flatMap((bit) => membersOf(model, bit));
  let rules: Rule[] = [{ piece, beats, clear, set: [], flips }];
  // A group that must be set gives a rule for each member that may be the first one set.
  for (const group of path.set) {
    rules = rules.flatMap((rule) =>
      membersOf(model, group).flatMap((member, i, members) => {
        const clear = [...rule.clear, ...members.slice(0, i)];
        const set = [...rule.set, member];
        return set.some((bit) => clear.includes(bit)) ? [] : [{ piece, beats, clear, set, flips }];
      }),
    );
  }
  all.push(...rules);
}
