import { membersOf } from '../compile/model';
import { pieceIn, type SearchState } from './search-state';

/** A bank's counts, kept in an array so that one journal can take back any change. */
const TIME = 0;
const PHASE = 1;
const UNUSED = 2;

const NOT_BANKED = 0;
const UNPLACED = 0;

/**
 * Makes the order of plain moves no part of a search among spinners. Each is made on the state as
 * soon as it is legal, but in truth only banked: all that matters of it is that it can fill a beat.
 * The search orders the other moves, the keys, which part the line into phases. A key draws from the
 * bank the moves that clear its way, and leaves blanks for any others until its beat comes. A move
 * that is drawn later fills the earliest blank that it can. No key loses by coming as early as it
 * can, as a move left in the bank can still be made afterwards.
 */
export class MovePool {
  readonly #state: SearchState;
  readonly #start: number;
  readonly #clearedAtStart: number;
  readonly #idle: number;
  /** Moves placed and blanks left; the phase in hand; banked moves that no blank has claim to. */
  readonly #counts: number[];
  /** By phase, from 1: its blanks, and the unplaced moves that became legal in it. */
  readonly #blanks: number[] = [];
  readonly #unplaced: number[] = [];
  /** By piece: the phase in which it was banked, and the one in which it is made. */
  readonly #bankedIn: number[];
  readonly #placedIn: number[];
  /** By banked piece, its place in the state's line, which has it after all that block it. */
  readonly #order: number[];
  readonly #journal: [values: number[], index: number, old: number][] = [];

  /** A plain move must stay legal, and a lock must count moves. */
  static suits({ model: { pieces }, routesStayClear }: SearchState): boolean {
    if (!routesStayClear) return false;
    return !pieces.some(({ lock }) => lock > 0) || !pieces.some(({ twin }) => twin >= 0);
  }

  /** With `idle`, it looks for a win that survives any so many plain moves being made first. */
  constructor(state: SearchState, idle: number) {
    this.#state = state;
    this.#start = state.line.length;
    this.#clearedAtStart = state.cleared;
    this.#idle = idle;
    this.#counts = [idle, 1, -idle];
    this.#bankedIn = new Array<number>(state.model.pieces.length).fill(NOT_BANKED);
    this.#placedIn = this.#bankedIn.slice();
    this.#order = this.#bankedIn.slice();
  }

  /** Banks a tap that the state is about to make, if it is plain and its lock is surely open. */
  take(tap: number): boolean {
    const state = this.#state;
    const piece = pieceIn(tap);
    const phase = this.#counts[PHASE];
    const made = phase === 1 ? 0 : this.#counts[TIME];
    if (!state.isPlain(tap) || state.model.pieces[piece].lock > this.#clearedAtStart + made) {
      return false;
    }
    this.#order[piece] = state.line.length;
    this.#add(this.#bankedIn, piece, phase);
    this.#add(this.#unplaced, phase, 1);
    this.#add(this.#counts, UNUSED, 1);
    return true;
  }

  /** Ends the phase with a key that the state is about to make. False if the bank falls short. */
  pay(tap: number): boolean {
    const state = this.#state;
    const counts = this.#counts;
    const phase = counts[PHASE];
    for (const piece of this.#unplacedBefore(tap)) this.#place(piece);
    const { lock } = state.model.pieces[pieceIn(tap)];
    let blanks = Math.max(0, lock - this.#clearedAtStart - counts[TIME]);
    if (state.isSpinner(tap)) blanks += (tap - this.#start - counts[TIME] - blanks) & 3;
    this.#add(this.#blanks, phase, blanks);
    this.#add(counts, UNUSED, -blanks);
    this.#add(counts, TIME, blanks + 1);
    this.#add(counts, PHASE, 1);
    return counts[UNUSED] >= 0 && (this.#unplaced[1] ?? 0) >= this.#idle + this.#blanks[1];
  }

  get mark(): number {
    return this.#journal.length;
  }

  undoTo(mark: number): void {
    for (const [values, index, old] of this.#journal.splice(mark).reverse()) values[index] = old;
  }

  /** The pieces of the state's line, in an order in which they can really be played. */
  realLine(): number[] {
    const last = this.#counts[PHASE];
    const blanks = this.#blanks.slice();
    const phases = Array.from({ length: last + 1 }, (): number[] => []);
    const keys: number[] = [];
    let open = 1;
    for (const piece of this.#state.line.slice(this.#start).map(pieceIn)) {
      if (this.#bankedIn[piece] === NOT_BANKED) keys.push(piece);
      else if (this.#placedIn[piece] !== UNPLACED) phases[this.#placedIn[piece]].push(piece);
      else {
        open = Math.max(open, this.#bankedIn[piece]);
        while (open < last && blanks[open] === 0) open++;
        blanks[open]--;
        phases[open].push(piece);
      }
    }
    return phases.flatMap((pieces, phase) =>
      phase === 0 ? [] : pieces.concat(phase < last ? [keys[phase - 1]] : keys.slice(last - 1)),
    );
  }

  #unplacedBefore(tap: number): number[] {
    const state = this.#state;
    const found = new Set<number>();
    const look = (each: number) =>
      state.forEachLeg(each, ({ clear }) => {
        for (const bit of clear) {
          for (const piece of membersOf(state.model, bit)) {
            if (this.#bankedIn[piece] !== NOT_BANKED && this.#placedIn[piece] === UNPLACED) {
              found.add(piece);
            }
          }
        }
      });
    look(tap);
    for (const piece of found) look(state.line[this.#order[piece]]);
    return [...found].sort((a, b) => this.#order[a] - this.#order[b]);
  }

  #place(piece: number): void {
    const now = this.#counts[PHASE];
    let phase = this.#bankedIn[piece];
    this.#add(this.#unplaced, phase, -1);
    while (phase < now && this.#blanks[phase] === 0) phase++;
    this.#add(this.#placedIn, piece, phase);
    if (phase < now) this.#add(this.#blanks, phase, -1);
    else {
      this.#add(this.#counts, TIME, 1);
      this.#add(this.#counts, UNUSED, -1);
    }
  }

  #add(values: number[], index: number, amount: number): void {
    const old = values[index] ?? 0;
    this.#journal.push([values, index, old]);
    values[index] = old + amount;
  }
}
