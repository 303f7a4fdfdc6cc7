import { type Arrow, cellAhead, DIRECTIONS } from '@arrow-exodus/core';
import type { Chart, Latch } from './chart';
import type { Fork, Leg } from './model';

/** What stays the same along a route. */
export interface Trip {
  readonly token: number;
  readonly arrow: number;
  /** A rover's whole route, with nothing in its way that could ever leave. */
  readonly isJourney: boolean;
}

/** A place on a route, just before a cell is entered. */
interface Place {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly length: number;
  /** Floor cells entered, and `length` at the last of them. */
  readonly floors: number;
  readonly lengthAtFloor: number;
}

const NONE: readonly number[] = [];

/** It stands before the cell that asked, which is entered again once its bit is known. */
class Junction implements Fork {
  #ifSet: Leg | undefined;
  #ifClear: Leg | undefined;

  constructor(
    readonly bit: number,
    readonly tracer: Tracer,
    readonly trip: Trip,
    readonly place: Place,
    readonly spent: readonly number[],
    /** The cells that its leg entered, where the variant needs them. */
    readonly entered: readonly number[],
    /** The junction before, and what was found there. */
    readonly parent: Junction | undefined,
    readonly wasSet: boolean,
  ) {}

  branch(isSet: boolean): Leg {
    if (isSet) {
      this.#ifSet ??= this.tracer.resume(this, true);
      return this.#ifSet;
    }
    this.#ifClear ??= this.tracer.resume(this, false);
    return this.#ifClear;
  }
}

/** What a cell does to a route. A number is a bit that the route forks on. */
type Meeting = 'passes' | 'stops' | number;

/** Turns the routes that core's walker follows into legs over a chart's bits. */
export class Tracer {
  /** After `trace`: the token at whose head the leg was cut short, or -1. */
  joined = -1;

  readonly #chart: Chart;
  // The leg in hand.
  #trip!: Trip;
  #from: Junction | undefined;
  #isSet = false;
  /** Its first `#clearCount` are the leg's. A list that grew by pushes would keep spare room. */
  readonly #clear: number[] = [];
  #clearCount = 0;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  /**
   * The first leg of a route. With `mayJoin`, it ends at the head of a plain arrow that points the
   * same way, since the rest is that arrow's route and was clear when it left.
   */
  trace(trip: Trip, x: number, y: number, heading: number, mayJoin = false): Leg {
    this.#trip = trip;
    this.#from = undefined;
    this.joined = -1;
    return this.#walk({ x, y, heading, length: 0, floors: 0, lengthAtFloor: 0 }, NONE, mayJoin);
  }

  resume(from: Junction, isSet: boolean): Leg {
    this.#trip = from.trip;
    this.#from = from;
    this.#isSet = isSet;
    const spends = isSet && from.bit >= this.#chart.tokens.length;
    return this.#walk(from.place, spends ? [...from.spent, from.bit] : from.spent, false);
  }

  #walk(start: Place, spent: readonly number[], mayJoin: boolean): Leg {
    const chart = this.#chart;
    const { walker, occupant, width, latches, stops } = chart;
    const { isJourney, arrow } = this.#trip;
    const { steps = 0, slide = false } = chart.setup.arrows[arrow] as Arrow;
    const visits = !isJourney && chart.setup.variant?.noRevisit ? this.#visitsSoFar() : undefined;
    const entered: number[] | undefined = visits && [];
    let crossed: Set<number> | undefined;
    let { length, floors, lengthAtFloor } = start;
    this.#clearCount = 0;
    walker.start(start.x, start.y, start.heading);
    for (;;) {
      const { x, y, heading } = walker;
      const step = walker.next();
      if (step === 'edge') return this.#leg('leaves', spent, length);
      if (step === 'endless') return this.#leg('fails', spent, length);
      const cell = walker.y * width + walker.x;
      const near = visits && chart.indexOf(cellAhead([x, y], DIRECTIONS[heading]));
      if (visits?.has(near as number)) return this.#leg('fails', spent, length);
      if (step === 'pit') return this.#leg('leaves', spent, length + 1);

      const canRest = slide && !isJourney && floors > 0;
      let meeting: Meeting = step === 'stone' ? 'stops' : 'passes';
      if (step === 'wall' || (step === 'turn' && occupant[cell] >= 0)) {
        const bit = chart.tokens.length + chart.numberTile(walker.x, walker.y);
        const stands = this.#known(bit);
        if (stands === undefined) meeting = bit;
        else if (stands && step === 'wall') return this.#leg('leaves', spent, length + 1);
        else if (!stands && step === 'turn') {
          // Starting the walker again makes it forget its laps, so they are counted here.
          crossed ??= new Set();
          if (crossed.has(4 * cell + heading)) return this.#leg('fails', spent, length);
          crossed.add(4 * cell + heading);
          walker.start(walker.x, walker.y, heading);
        }
      } else if (step === 'floor' && occupant[cell] >= 0 && !isJourney) {
        meeting = this.#meetArrow(occupant[cell], canRest);
        if (mayJoin && meeting === 'passes' && this.#joins(occupant[cell])) {
          // A rover may come to rest where that head was.
          if (stops) this.#meetRovers(cell, false);
          return this.#leg('leaves', spent, length + 1);
        }
      }
      const isGround = step === 'floor' || step === 'wall';
      const latch = isGround ? latches?.get(cell) : undefined;
      if (latch) meeting = this.#meetGate(latch, canRest);
      else if (stops && isGround && meeting === 'passes' && !isJourney) {
        meeting = this.#meetRovers(cell, canRest);
      }

      if (meeting === 'stops') {
        return canRest ? this.#rest(floors, lengthAtFloor) : this.#leg('fails', spent, length);
      }
      if (meeting !== 'passes') {
        const place = { x, y, heading, length, floors, lengthAtFloor };
        return this.#leg('forks', spent, length, this.#junction(meeting, place, spent, entered));
      }
      length++;
      visits?.add(near as number);
      entered?.push(near as number);
      if (!isGround || latch) continue;
      lengthAtFloor = length;
      if (++floors === steps && !isJourney) return this.#rest(floors, length);
    }
  }

  #meetArrow(other: number, canRest: boolean): Meeting {
    const { tokenOf, setup } = this.#chart;
    const { arrow, token } = this.#trip;
    if (other === arrow) return setup.variant?.ownBodyBlocks ? 'stops' : 'passes';
    if (tokenOf[other] === token) return setup.variant?.twinsPass ? 'passes' : 'stops';
    return this.#meetObstacle(tokenOf[other], canRest);
  }

  #meetRovers(cell: number, canRest: boolean): Meeting {
    const chart = this.#chart;
    const { token } = this.#trip;
    const { roves, at } = chart.tokens[token];
    if (roves && chart.setup.variant?.ownBodyBlocks && cell === chart.indexOf(at)) return 'stops';
    for (const bit of chart.stops?.othersAt(cell, token) ?? NONE) {
      const meeting = this.#meetObstacle(bit, canRest);
      if (meeting !== 'passes') return meeting;
    }
    return 'passes';
  }

  #meetGate({ key, bit, shuts }: Latch, canRest: boolean): Meeting {
    const { tokens, setup } = this.#chart;
    const { arrow, twin } = tokens[this.#trip.token];
    const isOwn = setup.arrows[arrow]?.key === key || setup.arrows[twin]?.key === key;
    if (isOwn || bit === undefined) return isOwn === shuts ? 'passes' : 'stops';
    if (!shuts) return this.#trip.isJourney ? 'passes' : this.#meetObstacle(bit, canRest);
    const isHeld = this.#known(bit);
    if (isHeld === undefined) return bit;
    return isHeld ? 'passes' : 'stops';
  }

  /** Something in the way while `bit` is set. Only a slider has a use for that. */
  #meetObstacle(bit: number, canRest: boolean): Meeting {
    if (canRest) {
      const isThere = this.#known(bit);
      if (isThere === undefined) return bit;
      return isThere ? 'stops' : 'passes';
    }
    const count = this.#clearCount;
    if (count === 0 || this.#clear[count - 1] !== bit) this.#clear[this.#clearCount++] = bit;
    return 'passes';
  }

  #joins(other: number): boolean {
    const { walker, setup, tokenOf, tokens } = this.#chart;
    const { at, dir, spin, key } = setup.arrows[other] as Arrow;
    const isInLine = at[0] === walker.x && at[1] === walker.y && dir === DIRECTIONS[walker.heading];
    const token = tokenOf[other];
    if (!isInLine || spin || token === this.#trip.token || tokens[token].twin >= 0) return false;
    // A shutter that the other's own key held open may fall behind it.
    if (key !== undefined && tokens[token].isNeeded) return false;
    this.joined = token;
    return true;
  }

  /** What an earlier fork of this way found a bit to be. A tile stands for the whole of a move. */
  #known(bit: number): boolean | undefined {
    let isSet = this.#isSet;
    for (let junction = this.#from; junction; junction = junction.parent) {
      if (junction.bit === bit) return isSet;
      isSet = junction.wasSet;
    }
    return undefined;
  }

  #visitsSoFar(): Set<number> {
    const visits = new Set<number>();
    for (let junction = this.#from; junction; junction = junction.parent) {
      for (const cell of junction.entered) visits.add(cell);
    }
    return visits;
  }

  #junction(bit: number, place: Place, spent: readonly number[], entered = NONE): Junction {
    return new Junction(bit, this, this.#trip, place, spent, entered, this.#from, this.#isSet);
  }

  #rest(floors: number, length: number): Leg {
    const { tokens } = this.#chart;
    const { token } = this.#trip;
    const last = token + tokens[token].movesLeft - 1;
    let stop = token;
    while (stop < last && tokens[stop].floors < tokens[token].floors + floors) stop++;
    // Only a route that never ends runs out of stops.
    return this.#leg(stop > token ? 'rests' : 'fails', NONE, length, undefined, stop);
  }

  #leg(end: Leg['end'], spent: readonly number[], length: number, fork?: Fork, stop = -1): Leg {
    const clear = this.#clearCount === 0 ? NONE : this.#clear.slice(0, this.#clearCount);
    return { clear, end, fork, stop, spent, length };
  }
}
