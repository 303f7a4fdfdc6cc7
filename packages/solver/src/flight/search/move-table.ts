import { type Board, BREAKS, CLEARS, courseOn, HOPS, moveOf, type Route } from '../board';
import { beatFlip, lowestBit } from '../position';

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

  constructor(board: Board, beat: number, rules = rulesOn(board, beat)) {
    const bits = (board.tokens.length + board.walls.length + 3) & ~3;
    const tick = board.beatBit < 0 ? 0 : beatFlip(beat) << board.beatBit;
    const needClear = new Array<number>(bits).fill(0);
    const needSet = new Array<number>(bits).fill(0);
    this.#unlocked = new Array<number>(board.arrowCount + 1).fill(0);
    for (let i = 0; i < rules.length && i < 32; i++) {
      const { token, effect, clear, set } = rules[i];
      this.moves.push(moveOf(token, effect));
      this.flips.push(set | tick | (effect === HOPS ? 2 << token : 0));
      for (let rest = clear; rest !== 0; rest &= rest - 1) needClear[lowestBit(rest)] |= 1 << i;
      for (let rest = set; rest !== 0; rest &= rest - 1) needSet[lowestBit(rest)] |= 1 << i;
      const { lock } = board.tokens[token];
      if (lock <= board.arrowCount) this.#unlocked[lock] |= 1 << i;
    }
    for (let i = 1; i <= board.arrowCount; i++) this.#unlocked[i] |= this.#unlocked[i - 1];
    this.#broken = tabulate(needClear, needSet);
    this.more = rules.length > 32 ? new MoveTable(board, beat, rules.slice(32)) : undefined;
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

interface Rule {
  readonly token: number;
  readonly effect: number;
  readonly clear: number;
  /** The token, and the walls that it breaks. */
  readonly set: number;
}

function rulesOn(board: Board, beat: number): Rule[] {
  const rules: Rule[] = [];
  for (let token = 0; token < board.tokens.length; token++) {
    const { route, twinRoute } = courseOn(board.tokens[token], beat);
    if (!twinRoute) addWays(board, route, token, rules);
    else {
      for (const first of addWays(board, route, token, [])) {
        for (const second of addWays(board, twinRoute, token, [])) {
          const clear = first.clear | second.clear;
          const set = first.set | second.set;
          const effect = first.effect === BREAKS ? BREAKS : second.effect;
          if ((clear & set) === 0) rules.push({ token, effect, clear, set });
        }
      }
    }
  }
  return rules;
}

/** A route can succeed at each of its walls, and at its end if that is not shut. */
function addWays(board: Board, { bits, end }: Route, token: number, rules: Rule[]): Rule[] {
  let clear = 0;
  for (let i = 0; i < bits.length; i++) {
    const bit = 1 << bits[i];
    if (bits[i] >= board.tokens.length && (clear & bit) === 0) {
      rules.push({ token, effect: BREAKS, clear, set: (1 << token) | bit });
    }
    clear |= bit;
  }
  if (end === 'exit') rules.push({ token, effect: CLEARS, clear, set: 1 << token });
  if (end === 'rest') rules.push({ token, effect: HOPS, clear, set: 1 << token });
  return rules;
}
