// Plays a draft, to find a line that wins it and to count the legal moves along that line.
//
// The search tries tens of thousands of drafts for one level, and most cannot be won or are plainly
// too wide. Writing each as a level for core to play would take many times as long (see
// the benchmark `fast-paths`), so the rules of blocking are repeated here, on routes that core
// traced. A property test holds the two equal, and only the solver ever accepts a level.

import { canRest, type Draft, NONE } from './draft';
import type { FlightGrid, Route } from './grid';

// What a cell may hold besides an arrow's index. Gates count down from `GATE`.
const EMPTY = -1;
const CRACKED_WALL = -2;
const GATE = -3;

/** A flight that was made: along `route`, over its first `length` floor cells. */
export interface SimulatedFlight {
  readonly arrow: number;
  /** From 0. */
  readonly move: number;
  readonly route: Route;
  readonly length: number;
  /** It left the board or fell in a pit, broke a wall, or came to rest on the board. */
  readonly end: 'left' | 'broke' | 'rested';
}

type Ending = SimulatedFlight['end'] | 'blocked';

/** The cells of the tiles that a flight entered; by default, only those that acted on it. */
export function tilesMet({ route, length, end }: SimulatedFlight, all = false): number[] {
  const met: number[] = [];
  for (const { cell, after, acts } of route.tiles) {
    if ((acts || all) && (end === 'left' || after < length)) met.push(cell);
  }
  return met;
}

/** One game on a draft, from its start. */
export class Simulator {
  cleared = 0;
  /** The closed gate that stopped the flight last tried, or `NONE`. */
  gateMet = NONE;

  readonly #draft: Draft;
  readonly #occupant: number[];
  /** By arrow; `NONE` once it has gone. */
  readonly #cell: number[] = [];
  readonly #heading: number[] = [];
  readonly #used: number[] = [];
  #grid: FlightGrid;
  #moves = 0;
  /** The floor cells of the flight last tried. */
  #length = 0;

  constructor(draft: Draft) {
    const { grid, walls, gates, arrows } = draft;
    this.#draft = draft;
    this.#grid = grid;
    this.#occupant = new Array<number>(grid.size).fill(EMPTY);
    for (const wall of walls) this.#occupant[wall] = CRACKED_WALL;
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
  fire(arrow: number, flights?: SimulatedFlight[]): void {
    const { twin } = this.#draft.arrows[arrow];
    const first = this.#flightOf(arrow);
    const second = twin === NONE ? undefined : this.#flightOf(twin);
    this.#apply(first, flights);
    if (second) this.#apply(second, flights);
    this.#moves++;
  }

  #routeOf(arrow: number, turns: number): Route {
    return this.#grid.route(this.#cell[arrow], (this.#heading[arrow] + turns) & 3);
  }

  /** Walks a route until something ends the flight. This is the second copy of core's rules. */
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
      } else if (occupant === CRACKED_WALL) {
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

  #flightOf(arrow: number): SimulatedFlight {
    const route = this.#routeOf(arrow, 0);
    const end = this.#follow(arrow, route) as SimulatedFlight['end'];
    return { arrow, move: this.#moves, route, length: this.#length, end };
  }

  #apply(flight: SimulatedFlight, flights?: SimulatedFlight[]): void {
    const { arrow, route, length, end } = flight;
    flights?.push(flight);
    this.#occupant[this.#cell[arrow]] = EMPTY;
    for (const part of this.#draft.arrows[arrow].tail) this.#occupant[part] = EMPTY;
    if (this.#draft.oneUse.length > 0) this.#useUpTiles(flight);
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

  #useUpTiles(flight: SimulatedFlight): void {
    const { grid, oneUse } = this.#draft;
    const before = this.#used.length;
    for (const cell of tilesMet(flight, true)) {
      if (oneUse.includes(cell) && !this.#used.includes(cell)) this.#used.push(cell);
    }
    if (this.#used.length > before) this.#grid = grid.afterUsing(this.#used);
  }
}

/** A draft whose `order` is a winning line. */
export interface SolvedDraft extends Draft {
  /** By arrow, the move (from 0) on which it first fires. */
  readonly firedOn: readonly number[];
  /** By arrow, the number on its lock, or 0. */
  readonly locks: readonly number[];
  /** In the order of play. A move of twins has two. */
  readonly flights: readonly SimulatedFlight[];
}

/**
 * List scheduling: finds a winning line close to the draft's order, by giving each move to the first
 * arrow in that order whose way is clear. Spinners and locks never hold an arrow up, since they are
 * set afterwards to suit the line. It gives nothing if it gets stuck, though the level may have
 * another line that wins.
 */
export function schedule(draft: Draft): SolvedDraft | undefined {
  const { grid, walls, oneUse, gates, variant, arrows } = draft;
  if (!everyArrowHasAWayOut(draft)) return undefined;
  if (gates.some((gate) => !arrows.some(({ key }) => key === gate.key))) return undefined;
  const simulator = new Simulator(draft);
  const queue = draft.order.slice();
  const order: number[] = [];
  const flights: SimulatedFlight[] = [];
  const firedOn = new Array<number>(arrows.length).fill(NONE);
  const locks = new Array<number>(arrows.length).fill(0);

  function canFire(arrow: number, place: number): boolean {
    if (simulator.isGone(arrow)) return false;
    const ending = simulator.ending(arrow);
    const { twin, slide } = arrows[arrow];
    // A slider saves its last entry for leaving, or it would always slide as soon as it could.
    if (slide && ending === 'rested') return queue.includes(arrow, place + 1);
    return ending !== 'blocked' && (twin === NONE || simulator.isClear(twin));
  }
  const canSlide = (arrow: number) =>
    arrows[arrow].slide && !simulator.isGone(arrow) && simulator.isClear(arrow);

  function noteFirstFiring(arrow: number): void {
    if (arrow === NONE || firedOn[arrow] !== NONE) return;
    firedOn[arrow] = order.length;
    const { lockLead } = arrows[arrow];
    if (lockLead !== NONE) locks[arrow] = Math.max(0, simulator.cleared - lockLead);
  }

  while (simulator.cleared < arrows.length) {
    let place = 0;
    while (place < queue.length && !canFire(queue[place], place)) place++;
    if (place === queue.length) place = queue.findIndex(canSlide);
    if (place < 0) return undefined;
    const arrow = queue[place];
    noteFirstFiring(arrow);
    noteFirstFiring(arrows[arrow].twin);
    simulator.fire(arrow, flights);
    order.push(arrow);
    // An arrow that rests keeps its last entry until it has left.
    if (canRest(arrows[arrow]) && queue.includes(arrow, place + 1)) queue.splice(place, 1);
  }
  return { grid, walls, oneUse, gates, variant, arrows, order, firedOn, locks, flights };
}

function everyArrowHasAWayOut({ grid, walls, oneUse, arrows }: Draft): boolean {
  for (const arrow of arrows) {
    const route = grid.route(arrow.cell, arrow.heading);
    if (route.leaves) continue;
    if (route.end === 'endless' && canRest(arrow)) return false;
    if (walls.some((wall) => route.cells.includes(wall))) continue;
    if (!route.tiles.some(({ cell }) => oneUse.includes(cell))) return false;
  }
  return true;
}

/** The moves that a player could make instead, along a draft's winning line. */
export interface LegalMoveLog {
  /** By move, the number of legal moves. */
  readonly widths: readonly number[];
  /** By arrow, the first move on which it is legal. */
  readonly firstLegal: readonly number[];
  /** The arrows whose lock ever holds back a move that would be legal without it. */
  readonly heldByLock: readonly number[];
  /** The arrows that ever have a legal move that leaves them on the board. */
  readonly resting: readonly number[];
  /** The gates that are ever the first thing in some arrow's way. */
  readonly blockingGates: readonly number[];
}

export function legalMovesAlong(solved: SolvedDraft): LegalMoveLog {
  const { arrows, order, firedOn, locks } = solved;
  const simulator = new Simulator(solved);
  const firstLegal = firedOn.slice();
  const widths: number[] = [];
  const heldByLock: number[] = [];
  const resting: number[] = [];
  const blockingGates: number[] = [];

  function endingOn(move: number, arrow: number) {
    const ending = simulator.ending(arrow, arrows[arrow].spin ? move - firedOn[arrow] : 0);
    if (simulator.gateMet !== NONE) blockingGates.push(simulator.gateMet);
    return ending;
  }

  for (let move = 0; move < order.length; move++) {
    let width = 0;
    for (let arrow = 0; arrow < arrows.length; arrow++) {
      const { twin } = arrows[arrow];
      if (twin > arrow || simulator.isGone(arrow)) continue;
      const ending = endingOn(move, arrow);
      if (ending === 'blocked' || (twin !== NONE && endingOn(move, twin) === 'blocked')) continue;
      const keeper = twin !== NONE && locks[twin] > locks[arrow] ? twin : arrow;
      if (locks[keeper] > simulator.cleared) {
        heldByLock.push(keeper);
        continue;
      }
      width++;
      if (ending === 'rested') resting.push(arrow);
      if (move < firstLegal[arrow]) firstLegal[arrow] = move;
      if (twin !== NONE) firstLegal[twin] = firstLegal[arrow];
    }
    widths.push(width);
    simulator.fire(order[move]);
  }
  return { widths, firstLegal, heldByLock, resting, blockingGates };
}
