// A small SAT solver, by conflict-driven clause learning (CDCL), in the manner of MiniSat.
//
// It guesses a variable's value and propagates what follows. When that breaks a clause, it learns a
// new clause that forbids the guesses at fault, and jumps back. This file takes the problem and
// runs the main loop, trail.ts propagates and learns, and activity.ts picks the next variable.
import type { Task } from '@arrow-exodus/core/internal';
import { grown } from '../graph/graph';
import type { Meter } from '../meter';
import { Activity } from './activity';
import { Trail } from './trail';

/** A literal is twice its variable, plus 1 if negated. Variable 0 is always true. */
export const TRUE = 0;
export const FALSE = 1;
export const not = (literal: number): number => literal ^ 1;

/** A conflict takes about as long, and its clause as much memory, as this many positions. */
const POSITIONS_PER_CONFLICT = 20;
const CONFLICTS_PER_RESTART = 50;

/** State the problem, then solve it once. */
export class Sat {
  #variables = 1;
  /** Each clause is its length, then its literals. */
  #clauses: Int32Array = new Int32Array(4096);
  #end = 0;
  readonly #exclusive: number[][] = [];
  #trail: Trail | undefined;

  literal(): number {
    return 2 * this.#variables++;
  }

  clause(literals: readonly number[]): void {
    const start = this.#end;
    const most = start + 1 + literals.length;
    if (most > this.#clauses.length) this.#clauses = grown(this.#clauses, most);
    const clauses = this.#clauses;
    let end = start + 1;
    for (let i = 0; i < literals.length; i++) {
      if (literals[i] === TRUE) return;
      if (literals[i] !== FALSE) clauses[end++] = literals[i];
    }
    clauses[start] = end - start - 1;
    this.#end = end;
  }

  atMostOne(literals: readonly number[]): void {
    const open = literals.filter((literal) => literal !== FALSE);
    if (open.filter((literal) => literal === TRUE).length > 1) this.clause([]);
    else this.#exclusive.push(open);
  }

  /** A sequential counter: `atLeast[i]` follows once more than `i` of those so far are true. */
  atMost(most: number, literals: readonly number[]): void {
    let atLeast: number[] = [];
    for (const literal of literals) {
      if (literal === FALSE) continue;
      atLeast = [TRUE, ...atLeast].slice(0, most + 1).map((oneFewer, i) => {
        const count = i === most ? FALSE : this.literal();
        this.clause([not(literal), not(oneFewer), count]);
        this.clause([not(atLeast[i] ?? FALSE), count]);
        return count;
      });
    }
  }

  exactlyOne(literals: readonly number[]): void {
    this.clause(literals);
    this.atMostOne(literals);
  }

  /** A literal that is true just when one of these is. */
  anyOf(literals: readonly number[]): number {
    const open = literals.filter((literal) => literal !== FALSE);
    if (open.includes(TRUE)) return TRUE;
    if (open.length <= 1) return open[0] ?? FALSE;
    const any = this.literal();
    for (const literal of open) this.clause([not(literal), any]);
    this.clause([not(any), ...open]);
    return any;
  }

  /** After `solve` has succeeded. */
  isTrue(literal: number): boolean {
    return this.#trail?.values[literal] === 1;
  }

  /** Whether it can be satisfied, or nothing when out of budget. */
  *solve(meter: Meter): Task<boolean | undefined> {
    const activity = new Activity(this.#variables);
    const trail = new Trail(this.#variables, this.#exclusive, activity);
    this.#trail = trail;
    if (!trail.load(this.#clauses.subarray(0, this.#end))) return false;
    // The gaps between restarts follow Luby's sequence, by Knuth's doubling.
    for (let [round, gap, conflicts] = [1, 1, 0]; ; ) {
      const isConsistent = trail.propagate();
      if (meter.isDueToPause(trail.takeWork())) yield meter.progress;
      if (isConsistent) {
        if (!trail.decide()) return true;
        continue;
      }
      if (!trail.learn()) return false;
      if (!meter.visit(POSITIONS_PER_CONFLICT)) return undefined;
      activity.decay();
      if (++conflicts < gap * CONFLICTS_PER_RESTART) continue;
      [round, gap, conflicts] = (round & -round) === gap ? [round + 1, 1, 0] : [round, 2 * gap, 0];
      trail.backtrack(0);
    }
  }
}
