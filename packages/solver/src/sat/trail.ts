// The trail of a CDCL solver: the literals assigned so far, in order, each with the clause that
// implied it.
//
// Propagation uses two watched literals: a clause is looked at only when one of two chosen literals
// becomes false. At a conflict, learning walks back along the trail to the first unique implication
// point, and then drops the literals of the new clause that the others imply.
import { addTo } from '@arrow-exodus/core/internal';
import { grown } from '../graph/graph';
import type { Activity } from './activity';

const NONE = 0;

// What a variable is marked as while a clause is learnt. Its own literals count as implied.
const IMPLIED = 1;
const NOT_IMPLIED = 2;
const MOST_DEPTH = 100;

// A clause is its length, the next clause on each of its two watch lists, then its literals.
const LINKS = 1;
const LITERALS = 3;

export class Trail {
  /** By literal: 1 if true, -1 if false, else 0. */
  readonly values: Int8Array;

  readonly #activity: Activity;
  #arena = new Int32Array(0);
  #arenaEnd = 1;
  /** By literal, the first clause that watches it. */
  readonly #watches: Int32Array;
  /**
   * By literal, the at-most-one sets that it is in. They are propagated directly, with no clauses.
   */
  readonly #exclusiveSets = new Map<number, number[][]>();
  readonly #isExclusive: Uint8Array;
  // By variable. A reason is a clause, or `~literal` for a false literal that is the whole of it.
  readonly #levels: Int32Array;
  readonly #reasons: Int32Array;
  readonly #lastLiterals: Int32Array;
  readonly #isMarked: Uint8Array;
  readonly #literals: number[] = [];
  /** Where each decision stands among the literals. */
  readonly #decisions: number[] = [];
  #propagated = 0;
  #conflict: ArrayLike<number> = [];
  #work = 0;

  constructor(variables: number, exclusive: readonly number[][], activity: Activity) {
    this.#activity = activity;
    this.values = new Int8Array(2 * variables);
    this.#watches = new Int32Array(2 * variables);
    this.#isExclusive = new Uint8Array(2 * variables);
    this.#levels = new Int32Array(variables);
    this.#reasons = new Int32Array(variables);
    // A variable is tried as false first: in our encoding, most are.
    this.#lastLiterals = new Int32Array(variables).map((_, variable) => 2 * variable + 1);
    this.#isMarked = new Uint8Array(variables);
    for (const set of exclusive) {
      for (const literal of set) {
        this.#isExclusive[literal] = 1;
        addTo(this.#exclusiveSets, literal, set);
      }
    }
    this.#assign(0, NONE);
  }

  /** Adds clauses, each its length and then its literals. False if they contradict at once. */
  load(clauses: Int32Array): boolean {
    this.#arena = new Int32Array(2 * clauses.length + 1024);
    for (let at = 0; at < clauses.length; at += clauses[at] + 1) {
      if (clauses[at] > 1) this.#store(clauses, at + 1, clauses[at]);
      else if (clauses[at] === 0 || this.values[clauses[at + 1]] < 0) return false;
      else if (this.values[clauses[at + 1]] === 0) this.#assign(clauses[at + 1], NONE);
    }
    return true;
  }

  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Gives the most active open variable the value that it last had. False if none is open. */
  decide(): boolean {
    for (let variable = this.#activity.pop(); variable >= 0; variable = this.#activity.pop()) {
      if (this.values[2 * variable] !== 0) continue;
      this.#decisions.push(this.#literals.length);
      this.#assign(this.#lastLiterals[variable], NONE);
      return true;
    }
    return false;
  }

  /** Assigns all that follows. False at a conflict. */
  propagate(): boolean {
    while (this.#propagated < this.#literals.length) {
      const literal = this.#literals[this.#propagated++];
      this.#work++;
      if (this.#isExclusive[literal] && !this.#excludeOthers(literal)) return false;
      if (!this.#visitWatchers(literal ^ 1)) return false;
    }
    return true;
  }

  /** Learns the clause at the conflict's first unique implication point. False if it is empty. */
  learn(): boolean {
    const level = this.#decisions.length;
    if (level === 0) return false;
    const levels = this.#levels;
    const isMarked = this.#isMarked;
    const earlier: number[] = [];
    let index = this.#literals.length;
    let pivot = -1;
    for (let open = 0, clause = this.#conflict; ; clause = this.#reasonFor(pivot)) {
      for (let i = 0; i < clause.length; i++) {
        const variable = clause[i] >> 1;
        if (clause[i] === pivot || isMarked[variable] || levels[variable] === 0) continue;
        isMarked[variable] = IMPLIED;
        this.#activity.bump(variable);
        if (levels[variable] === level) open++;
        else earlier.push(clause[i]);
      }
      do pivot = this.#literals[--index];
      while (!isMarked[pivot >> 1]);
      isMarked[pivot >> 1] = 0;
      if (--open === 0) break;
    }
    const marked = earlier.slice();
    const inClause = new Set(earlier.map((literal) => levels[literal >> 1]));
    const needed = earlier.filter((literal) => !this.#isImplied(literal, inClause, marked, 0));
    for (const literal of marked) isMarked[literal >> 1] = 0;
    needed.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    const learnt = new Int32Array([pivot ^ 1, ...needed]);
    this.backtrack(needed.length > 0 ? levels[needed[0] >> 1] : 0);
    this.#assign(learnt[0], needed.length > 0 ? this.#store(learnt, 0, learnt.length) : NONE);
    return true;
  }

  backtrack(level: number): void {
    if (level >= this.#decisions.length) return;
    this.#propagated = this.#decisions[level];
    this.#decisions.length = level;
    while (this.#literals.length > this.#propagated) {
      const literal = this.#literals.pop() as number;
      this.values[literal] = 0;
      this.values[literal ^ 1] = 0;
      this.#lastLiterals[literal >> 1] = literal;
      this.#activity.restore(literal >> 1);
    }
  }

  #assign(literal: number, reason: number): void {
    this.values[literal] = 1;
    this.values[literal ^ 1] = -1;
    this.#levels[literal >> 1] = this.#decisions.length;
    this.#reasons[literal >> 1] = reason;
    this.#literals.push(literal);
  }

  #excludeOthers(literal: number): boolean {
    for (const set of this.#exclusiveSets.get(literal) ?? []) {
      for (const other of set) {
        if (other === literal || this.values[other] < 0) continue;
        if (this.values[other] > 0) {
          this.#conflict = [literal ^ 1, other ^ 1];
          return false;
        }
        this.#assign(other ^ 1, ~(literal ^ 1));
      }
    }
    return true;
  }

  /** Each clause that watches a literal now false finds another, or else implies its last. */
  #visitWatchers(falsified: number): boolean {
    const arena = this.#arena;
    const watches = this.#watches;
    const { values } = this;
    let link = -1;
    for (let clause = watches[falsified]; clause !== NONE; ) {
      const first = clause + LITERALS;
      const side = arena[first] === falsified ? 0 : 1;
      const next = arena[clause + LINKS + side];
      const other = arena[first + 1 - side];
      const end = first + arena[clause];
      let spare = values[other] > 0 ? end : first + 2;
      while (spare < end && values[arena[spare]] < 0) spare++;
      if (spare < end) {
        const literal = arena[spare];
        arena[spare] = falsified;
        arena[first + side] = literal;
        arena[clause + LINKS + side] = watches[literal];
        watches[literal] = clause;
        if (link < 0) watches[falsified] = next;
        else arena[link] = next;
      } else if (values[other] < 0) {
        this.#conflict = arena.subarray(first, end);
        return false;
      } else {
        if (values[other] === 0) this.#assign(other, clause);
        link = clause + LINKS + side;
      }
      clause = next;
    }
    return true;
  }

  #reasonFor(literal: number): ArrayLike<number> {
    const reason = this.#reasons[literal >> 1];
    if (reason < 0) return [~reason];
    return this.#arena.subarray(reason + LITERALS, reason + LITERALS + this.#arena[reason]);
  }

  /**
   * Whether the other literals of a clause in the making, on these `levels`, imply this one. It
   * marks each that it settles on the way, and adds it to `marked`.
   */
  #isImplied(literal: number, levels: Set<number>, marked: number[], depth: number): boolean {
    if (this.#reasons[literal >> 1] === NONE || depth > MOST_DEPTH) return false;
    const reason = this.#reasonFor(literal);
    for (let i = 0; i < reason.length; i++) {
      const variable = reason[i] >> 1;
      const level = this.#levels[variable];
      if (level === 0 || variable === literal >> 1) continue;
      if (!this.#isMarked[variable]) {
        const follows = levels.has(level) && this.#isImplied(reason[i], levels, marked, depth + 1);
        this.#isMarked[variable] = follows ? IMPLIED : NOT_IMPLIED;
        marked.push(reason[i]);
      }
      if (this.#isMarked[variable] === NOT_IMPLIED) return false;
    }
    return true;
  }

  #store(literals: Int32Array, from: number, length: number): number {
    const clause = this.#arenaEnd;
    this.#arenaEnd += LITERALS + length;
    if (this.#arenaEnd > this.#arena.length) this.#arena = grown(this.#arena, this.#arenaEnd);
    const arena = this.#arena;
    arena[clause] = length;
    for (let i = 0; i < length; i++) arena[clause + LITERALS + i] = literals[from + i];
    for (let side = 0; side < 2; side++) {
      arena[clause + LINKS + side] = this.#watches[literals[from + side]];
      this.#watches[literals[from + side]] = clause;
    }
    return clause;
  }
}
