import { CLEARS, HOPS, isTile, type Model, membersOf, moveOf, SPENDS } from '../ways/model';
import { beatFlip, lowestBit } from '../ways/position';
import { type Way, waysOf } from '../ways/ways';

/**
 * Up to 32 rules for one beat of a one-word board. A rule is one way to make a move: some bits must
 * be clear, and some set. Looking up a position four bits at a time gives all the rules that it
 * breaks, as a mask, with no loop over the rules and no branch to mispredict.
 */
export class MoveTable {
  /** By rule: the move, and the bits of the position that it flips. */
  readonly moves: number[] = [];
  readonly flips: number[] = [];
  /** The table with the beat's next 32 rules. */
  readonly more: MoveTable | undefined;

  /** Sixteen masks for each four bits of a position. */
  readonly #broken: number[];
  /** By arrows cleared, the rules whose lock is open. */
  readonly #unlocked: number[];

  constructor(model: Model, beat: number, rules: readonly Rule[]) {
    const bits = (model.tokens.length + model.tiles.length + 3) & ~3;
    const tick = model.beatBit < 0 ? 0 : beatFlip(beat) << model.beatBit;
    const needClear = new Array<number>(bits).fill(0);
    const needSet = new Array<number>(bits).fill(0);
    this.#unlocked = new Array<number>(model.arrowCount + 1).fill(0);
    for (let i = 0; i < rules.length && i < 32; i++) {
      const { token, effect, clear, set, flips } = rules[i];
      this.moves.push(moveOf(token, effect));
      this.flips.push(flips | tick);
      for (let rest = clear; rest !== 0; rest &= rest - 1) needClear[lowestBit(rest)] |= 1 << i;
      for (let rest = set; rest !== 0; rest &= rest - 1) needSet[lowestBit(rest)] |= 1 << i;
      const { lock } = model.tokens[token];
      if (lock <= model.arrowCount) this.#unlocked[lock] |= 1 << i;
    }
    for (let i = 1; i <= model.arrowCount; i++) this.#unlocked[i] |= this.#unlocked[i - 1];
    this.#broken = tabulate(needClear, needSet);
    this.more = rules.length > 32 ? new MoveTable(model, beat, rules.slice(32)) : undefined;
  }

  /** The rules that give a legal move, as a mask. */
  legalRules(key: number, cleared: number): number {
    const table = this.#broken;
    let broken = 0;
    for (let row = 0, rest = key; row < table.length; row += 16, rest >>= 4) {
      broken |= table[row + (rest & 15)];
    }
    return this.#unlocked[cleared] & ~broken;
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

/** A way, as masks. */
interface Rule {
  readonly token: number;
  readonly effect: number;
  readonly clear: number;
  readonly set: number;
  readonly flips: number;
}

/** Past this many forks on one route, reading along it is quicker than a table of its ways. */
const MOST_FORKS = 64;

/** A table for each beat, or nothing if a route has too many ways. */
export function moveTablesOf(model: Model): MoveTable[] | undefined {
  const byBeat: Rule[][] = model.hasSpinners ? [[], [], [], []] : [[]];
  for (let token = 0; token < model.tokens.length; token++) {
    const { courses } = model.tokens[token];
    for (let i = 0; i < courses.length; i++) {
      const ways = waysOf(courses[i], MOST_FORKS);
      if (!ways) return undefined;
      const lists = courses.length === 1 ? byBeat : [byBeat[i]];
      for (const way of ways) addRules(model, token, way, lists);
    }
  }
  const tables = byBeat.map((rules, beat) => new MoveTable(model, beat, rules));
  return model.hasSpinners ? tables : [tables[0], tables[0], tables[0], tables[0]];
}

function addRules(model: Model, token: number, way: Way, lists: Rule[][]): void {
  let mustClear = 0;
  for (const bit of way.clear) {
    if (bit >= 0) mustClear |= 1 << bit;
    else for (const member of membersOf(model, bit)) mustClear |= 1 << member;
  }
  let spent = 0;
  for (const bit of way.set) if (isTile(model, bit)) spent |= 1 << bit;
  const effect = way.stop >= 0 ? HOPS : spent === 0 ? CLEARS : SPENDS;
  const flips = (1 << token) | spent | (way.stop < 0 ? 0 : 1 << way.stop);

  // A group that must be set gives a rule for each member that may be the first one set.
  function add(next: number, clear: number, set: number): void {
    if ((clear & set) !== 0) return;
    if (next === way.set.length) {
      for (const rules of lists) rules.push({ token, effect, clear, set, flips });
      return;
    }
    let earlier = 0;
    for (const member of membersOf(model, way.set[next])) {
      add(next + 1, clear | earlier, set | (1 << member));
      earlier |= 1 << member;
    }
  }
  add(0, mustClear, 1 << token);
}
