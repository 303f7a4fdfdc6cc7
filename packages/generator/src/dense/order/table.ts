import { ARROWS_PER_STEP, type Steps } from '../steps';
import type { Body } from './plan';
import type { Lure } from './tracer';

/** The moves of a plan, and what each must wait for. */
export interface Precedence {
  readonly bodies: readonly Body[];
  readonly moves: readonly number[];
  /** By move, the moves that must be made before it. */
  readonly waits: readonly (readonly number[])[];
  /** The reverse of `waits`. */
  readonly followers: readonly (readonly number[])[];
}

/** A game of safe moves, played on a precedence alone: no route is traced again. */
export class Table {
  /** The safe moves that are on offer. */
  readonly free: number[] = [];
  /** What `rounds` has played. */
  readonly played: number[][] = [];
  readonly #precedence: Precedence;
  /** By move, how many it still waits for; -1 once it is made. */
  readonly #waiting: Int32Array;
  readonly #locked: number[] = [];
  #cleared = 0;

  constructor(precedence: Precedence) {
    this.#precedence = precedence;
    this.#waiting = new Int32Array(precedence.waits.length);
    for (const move of precedence.moves) {
      this.#waiting[move] = precedence.waits[move].length;
      if (this.#waiting[move] === 0) this.#release(move);
    }
  }

  /** Makes the move at this place in `free`. */
  take(place: number): void {
    const move = this.free[place];
    this.free[place] = this.free[this.free.length - 1];
    this.free.pop();
    this.#make(move);
  }

  /** Makes every move that it can but one, each round those that were free as it began. */
  *rounds(withheld?: number): Steps<void> {
    let made = 0;
    for (;;) {
      const round = this.free.splice(0).filter((move) => move !== withheld);
      if (round.length === 0) return;
      this.played.push(round);
      for (const move of round) {
        this.#make(move);
        if (++made % (8 * ARROWS_PER_STEP) === 0) yield;
      }
    }
  }

  /** Whether a player could fall for it now. */
  offers({ move, victim, waits }: Lure): boolean {
    const isMade = (each: number) => this.#waiting[each] < 0;
    return !isMade(victim) && this.#isUnlocked(move) && waits.every(isMade);
  }

  #make(move: number): void {
    const { bodies, followers } = this.#precedence;
    this.#waiting[move] = -1;
    this.#cleared += bodies[move].partner === undefined ? 1 : 2;
    if (this.#locked.length > 0) for (const each of this.#locked.splice(0)) this.#release(each);
    for (const follower of followers[move]) {
      if (--this.#waiting[follower] === 0) this.#release(follower);
    }
  }

  #release(move: number): void {
    (this.#isUnlocked(move) ? this.free : this.#locked).push(move);
  }

  #isUnlocked(move: number): boolean {
    return (this.#precedence.bodies[move].lock ?? 0) <= this.#cleared;
  }
}
