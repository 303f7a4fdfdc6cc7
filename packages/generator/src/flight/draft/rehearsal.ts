import { type Draft, NONE } from './draft';
import type { Ground, Route } from './ground';

// What a cell may hold besides an arrow's index. Gates count down from `GATE`.
const EMPTY = -1;
const WALL = -2;
const GATE = -3;

/** A flight that was made: along `route`, over its first `length` floor cells. */
export interface Trip {
  readonly arrow: number;
  /** From 0. */
  readonly move: number;
  readonly route: Route;
  readonly length: number;
  readonly end: 'left' | 'broke' | 'rested';
}

type Ending = Trip['end'] | 'blocked';

/** The cells of the tiles that a flight entered; by default, only those that acted on it. */
export function tilesMet({ route, length, end }: Trip, all = false): number[] {
  const met: number[] = [];
  for (const { cell, after, acts } of route.tiles) {
    if ((acts || all) && (end === 'left' || after < length)) met.push(cell);
  }
  return met;
}

/**
 * Plays a draft on the routes that core traced, in microseconds, to sift candidates before the
 * solver sees them. It proves nothing: every level is accepted on the solver's word alone.
 */
export class Rehearsal {
  cleared = 0;
  /** The closed gate that stopped the flight last tried, or `NONE`. */
  gateMet = NONE;

  readonly #draft: Draft;
  readonly #occupant: number[];
  /** By arrow; `NONE` once it has gone. */
  readonly #cell: number[] = [];
  readonly #heading: number[] = [];
  readonly #used: number[] = [];
  #ground: Ground;
  #moves = 0;
  /** The floor cells of the flight last tried. */
  #length = 0;

  constructor(draft: Draft) {
    const { ground, walls, gates, arrows } = draft;
    this.#draft = draft;
    this.#ground = ground;
    this.#occupant = new Array<number>(ground.size).fill(EMPTY);
    for (const wall of walls) this.#occupant[wall] = WALL;
    for (let i = 0; i < gates.length; i++) this.#occupant[gates[i].cell] = GATE - i;
    for (let i = 0; i < arrows.length; i++) {
      const { cell, heading, tail } = arrows[i];
      this.#cell.push(cell);
      this.#heading.push(heading);
      this.#occupant[cell] = i;
      for (const part of tail) this.#occupant[part] = i;
    }
  }

  isGone(arrow: number): boolean {
    return this.#cell[arrow] === NONE;
  }

  /** How an arrow's flight would end, some quarter turns on from the heading that it fires on. */
  ending(arrow: number, turns = 0): Ending {
    return this.#follow(arrow, this.#routeOf(arrow, turns));
  }

  isClear(arrow: number, turns = 0): boolean {
    return this.ending(arrow, turns) !== 'blocked';
  }

  /** Fires an arrow, and its twin. Their routes must be clear. */
  fire(arrow: number, trips?: Trip[]): void {
    const { twin } = this.#draft.arrows[arrow];
    const first = this.#tripOf(arrow);
    const second = twin === NONE ? undefined : this.#tripOf(twin);
    this.#make(first, trips);
    if (second) this.#make(second, trips);
    this.#moves++;
  }

  #routeOf(arrow: number, turns: number): Route {
    return this.#ground.route(this.#cell[arrow], (this.#heading[arrow] + turns) & 3);
  }

  #follow(arrow: number, { cells, leaves, untilRevisit }: Route): Ending {
    const { steps, slide, twin } = this.#draft.arrows[arrow];
    const { noRevisit, ownBodyBlocks, twinsPass } = this.#draft.variant;
    const occupants = this.#occupant;
    let floors = 0;
    let rest = 0;
    let i = 0;
    this.gateMet = NONE;
    for (; ; i++) {
      if (noRevisit && i === untilRevisit) return 'blocked';
      if (i === cells.length) break;
      const occupant = occupants[cells[i]];
      if (occupant >= 0) {
        if (occupant === arrow ? ownBodyBlocks : !(twinsPass && occupant === twin)) break;
      } else if (occupant === WALL) {
        this.#length = i + 1;
        return 'broke';
      } else if (occupant <= GATE) {
        if (!this.#isClosed(GATE - occupant)) continue;
        this.gateMet = GATE - occupant;
        break;
      }
      rest = i + 1;
      if (++floors !== steps) continue;
      this.#length = rest;
      return 'rested';
    }
    const isOut = leaves && i === cells.length;
    this.#length = isOut ? i : rest;
    if (isOut) return 'left';
    return slide && rest > 0 ? 'rested' : 'blocked';
  }

  #isClosed(gate: number): boolean {
    const { gates, arrows } = this.#draft;
    const { key, shuts } = gates[gate];
    for (let i = 0; i < arrows.length; i++) {
      if (arrows[i].key === key && !this.isGone(i)) return !shuts;
    }
    return shuts;
  }

  #tripOf(arrow: number): Trip {
    const route = this.#routeOf(arrow, 0);
    const end = this.#follow(arrow, route) as Trip['end'];
    return { arrow, move: this.#moves, route, length: this.#length, end };
  }

  #make(trip: Trip, trips?: Trip[]): void {
    const { arrow, route, length, end } = trip;
    trips?.push(trip);
    this.#occupant[this.#cell[arrow]] = EMPTY;
    for (const part of this.#draft.arrows[arrow].tail) this.#occupant[part] = EMPTY;
    if (this.#draft.oneUse.length > 0) this.#useUpTiles(trip);
    if (end === 'rested') {
      this.#cell[arrow] = route.cells[length - 1];
      this.#heading[arrow] = route.headings[length - 1];
      this.#occupant[this.#cell[arrow]] = arrow;
      return;
    }
    if (end === 'broke') this.#occupant[route.cells[length - 1]] = EMPTY;
    this.#cell[arrow] = NONE;
    this.cleared++;
  }

  #useUpTiles(trip: Trip): void {
    const { ground, oneUse } = this.#draft;
    const before = this.#used.length;
    for (const cell of tilesMet(trip, true)) {
      if (oneUse.includes(cell) && !this.#used.includes(cell)) this.#used.push(cell);
    }
    if (this.#used.length > before) this.#ground = ground.worn(this.#used);
  }
}
