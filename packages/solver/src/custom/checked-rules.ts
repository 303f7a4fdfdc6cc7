import type { Progress } from '@arrow-exodus/core/internal';
import { searchProgress } from '../meter';
import { type MoveName, type Rules, RulesError } from './rules';

export type Key = string | number | bigint;

const DEFAULT_CUSTOM_POSITIONS = 1_000_000;
const MOST_BYTES = 700e6;

const kindOf = (value: unknown) =>
  value instanceof Promise ? 'a promise' : value === null ? 'null' : typeof value;

/** A caller's rules, with each answer checked, and what a search of them has spent. */
export class CheckedRules<State, Move extends MoveName> {
  readonly rules: Rules<State, Move>;
  visited = 0;
  budget: number;

  /** What is left of the memory that the default budget allows. */
  #bytes: number;

  constructor(rules: Rules<State, Move>, budget: number | undefined) {
    for (const name of ['moves', 'play', 'key', 'isWon', 'piecesLeft'] as const) {
      if (typeof rules?.[name] === 'function' || (name === 'piecesLeft' && !rules[name])) continue;
      throw new RulesError(
        `rules.${name}: expected a function, found ${kindOf(rules?.[name])}. Rules are { start, moves, play, key, isWon }`,
      );
    }
    if (rules.start === undefined) throw new RulesError('rules.start: expected the first state');
    this.rules = rules;
    this.budget = Math.max(1, Math.floor(budget ?? DEFAULT_CUSTOM_POSITIONS));
    this.#bytes = budget === undefined ? MOST_BYTES : Infinity;
  }

  get progress(): Progress {
    return searchProgress(this.visited, this.budget);
  }

  /** The share of the budget that is spent, in positions or in memory. */
  get spent(): number {
    return Math.max(this.visited / this.budget, 1 - this.#bytes / MOST_BYTES);
  }

  /**
   * Counts a new position, if it fits. The length of its key is all that tells the size of a state.
   */
  admit(key: Key): boolean {
    this.#bytes -= 400 + (typeof key === 'string' ? 10 * key.length : 0);
    if (this.visited >= this.budget || this.#bytes < 0) return false;
    this.visited++;
    return true;
  }

  isWon(state: State): boolean {
    const isWon: unknown = this.rules.isWon(state);
    if (typeof isWon === 'boolean') return isWon;
    throw new RulesError(`rules.isWon: expected true or false, found ${kindOf(isWon)}`);
  }

  /** Each once, and none in a won state. */
  movesAt(state: State): Move[] {
    if (this.isWon(state)) return [];
    const given = this.rules.moves(state);
    if (typeof given !== 'object' || !given?.[Symbol.iterator]) {
      throw new RulesError(`rules.moves: expected a list of moves, found ${kindOf(given)}`);
    }
    const moves = [...new Set(given)];
    for (const move of moves) {
      if (typeof move === 'string' || typeof move === 'number') continue;
      throw new RulesError(`rules.moves: expected numbers or strings, found ${kindOf(move)}`);
    }
    return moves;
  }

  keyOf(state: State): Key {
    const key = this.rules.key(state);
    if (['string', 'number', 'bigint'].includes(typeof key) && !Number.isNaN(key)) return key;
    const found = typeof key === 'number' ? key : kindOf(key);
    throw new RulesError(`rules.key: expected a string, a number or a bigint, found ${found}`);
  }

  /** With `key`, the state's, it also checks that the move left the state as it was. */
  after(state: State, move: Move, key?: Key): State {
    const next = this.rules.play(state, move);
    if (next === undefined || next instanceof Promise) {
      throw new RulesError(
        `rules.play: expected the state after ${JSON.stringify(move)}, found ${kindOf(next)}`,
      );
    }
    if (key === undefined || this.keyOf(state) === key) return next;
    throw new RulesError(`rules.play: it changed the state that it was given: change a copy`);
  }
}
