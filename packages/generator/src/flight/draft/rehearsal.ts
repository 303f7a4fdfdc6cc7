import type { Route } from './board';
import { type Draft, NONE } from './draft';

const EMPTY = -1;
const WALL = -2;
const BLOCKED = -1;

/** A flight that was made: along `route`, over its first `length` floor cells. */
export interface Trip {
  readonly piece: number;
  readonly route: Route;
  readonly length: number;
  readonly end: 'left' | 'broke' | 'rested';
}

/** The cells of the tiles that acted on a flight. */
export function tilesMet({ route, length, end }: Trip): number[] {
  return route.tiles
    .filter(({ after }) => end === 'left' || after < length)
    .map(({ cell }) => cell);
}

/**
 * Plays a draft on the routes that core traced, in microseconds, to sift candidates before the
 * solver sees them. It proves nothing: every level is accepted on the solver's word alone.
 */
export class Rehearsal {
  cleared = 0;
  readonly #draft: Draft;
  readonly #occupant: number[];
  /** By piece; `NONE` once it has gone. */
  readonly #cell: number[] = [];
  readonly #heading: number[] = [];

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#occupant = new Array<number>(draft.board.size).fill(EMPTY);
    for (const wall of draft.walls) this.#occupant[wall] = WALL;
    for (let i = 0; i < draft.pieces.length; i++) {
      const { cell, heading, tail } = draft.pieces[i];
      this.#cell.push(cell);
      this.#heading.push(heading);
      this.#occupant[cell] = i;
      for (const part of tail) this.#occupant[part] = i;
    }
  }

  isGone(piece: number): boolean {
    return this.#cell[piece] === NONE;
  }

  /** Whether a piece's route is clear, some quarter turns on from the heading that it fires on. */
  isClear(piece: number, turns = 0): boolean {
    return this.#reach(piece, this.#routeOf(piece, turns)) !== BLOCKED;
  }

  /** Fires a piece, and its twin. Their routes must be clear. */
  fire(piece: number, trips?: Trip[]): void {
    const { twin } = this.#draft.pieces[piece];
    const first = this.#tripOf(piece);
    const second = twin === NONE ? undefined : this.#tripOf(twin);
    this.#make(first, trips);
    if (second) this.#make(second, trips);
  }

  #routeOf(piece: number, turns: number): Route {
    return this.#draft.board.route(this.#cell[piece], (this.#heading[piece] + turns) & 3);
  }

  /** How many floor cells the piece would enter. */
  #reach(piece: number, { cells, leaves }: Route): number {
    const { steps } = this.#draft.pieces[piece];
    for (let i = 0; i < cells.length; i++) {
      const occupant = this.#occupant[cells[i]];
      if (occupant >= 0 && occupant !== piece) return BLOCKED;
      if (occupant === WALL || i + 1 === steps) return i + 1;
    }
    return leaves ? cells.length : BLOCKED;
  }

  #tripOf(piece: number): Trip {
    const route = this.#routeOf(piece, 0);
    const length = this.#reach(piece, route);
    if (length === 0) return { piece, route, length, end: 'left' };
    if (this.#occupant[route.cells[length - 1]] === WALL) {
      return { piece, route, length, end: 'broke' };
    }
    const rests = length === this.#draft.pieces[piece].steps;
    return { piece, route, length, end: rests ? 'rested' : 'left' };
  }

  #make(trip: Trip, trips?: Trip[]): void {
    const { piece, route, length, end } = trip;
    trips?.push(trip);
    this.#occupant[this.#cell[piece]] = EMPTY;
    for (const part of this.#draft.pieces[piece].tail) this.#occupant[part] = EMPTY;
    if (end === 'rested') {
      this.#cell[piece] = route.cells[length - 1];
      this.#heading[piece] = route.headings[length - 1];
      this.#occupant[this.#cell[piece]] = piece;
      return;
    }
    if (end === 'broke') this.#occupant[route.cells[length - 1]] = EMPTY;
    this.#cell[piece] = NONE;
    this.cleared++;
  }
}
