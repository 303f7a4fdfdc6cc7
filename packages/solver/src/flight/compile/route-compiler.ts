// The second half of compiling: symbolic execution of a route.
//
// Core's `RouteWalker` says which cells a route enters. Core then asks what is on each cell in one
// position. This asks which bit would say so, and thereby traces the route for all positions at
// once. An arrow in the way adds its bit to those that must be clear. A bit whose value changes
// where the route goes makes a fork: a tile that can be spent, a shutter, or anything that a slider
// may stop at.

import { type Arrow, cellAhead, DIRECTIONS } from '@arrow-exodus/core';
import type { BitLayout, GateBit } from './bit-layout';
import type { Fork, Leg } from './model';

/** Whose route is being traced. */
export interface Flyer {
  readonly piece: number;
  readonly arrow: number;
  /** Follows a stepper or slider over all its moves, past everything that could ever leave. */
  readonly isWholeRoute: boolean;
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

/**
 * A fork keeps the place just before its cell. A branch enters that cell again, knowing the bit.
 */
class LazyFork implements Fork {
  #ifSet: Leg | undefined;
  #ifClear: Leg | undefined;

  constructor(
    readonly bit: number,
    readonly compiler: RouteCompiler,
    readonly flyer: Flyer,
    readonly place: Place,
    readonly spent: readonly number[],
    /** The cells that its leg entered, where the variant needs them. */
    readonly entered: readonly number[],
    /** The fork before, and what was found there. */
    readonly parent: LazyFork | undefined,
    readonly wasSet: boolean,
  ) {}

  branch(isSet: boolean): Leg {
    if (isSet) {
      this.#ifSet ??= this.compiler.resume(this, true);
      return this.#ifSet;
    }
    this.#ifClear ??= this.compiler.resume(this, false);
    return this.#ifClear;
  }
}

/** What a cell does to a route. A number is a bit that the route forks on. */
type Meeting = 'passes' | 'stops' | number;

export class RouteCompiler {
  /** After `trace`: the piece at whose head the leg was cut short, or -1. */
  joined = -1;

  readonly #layout: BitLayout;
  // The leg in hand.
  #flyer!: Flyer;
  #from: LazyFork | undefined;
  #isSet = false;
  /** Its first `#clearCount` are the leg's. A list that grew by pushes would keep spare room. */
  readonly #clear: number[] = [];
  #clearCount = 0;
  /** Beside `#clear`, if gaps were asked for. */
  readonly #gaps: number[] | undefined;

  constructor(layout: BitLayout, withGaps = false) {
    this.#layout = layout;
    if (withGaps) this.#gaps = [];
  }

  /**
   * The first leg of a route. With `mayJoin`, it ends at the head of an ordinary arrow that points
   * the same way, since the rest is that arrow's route and was clear when it left.
   */
  trace(flyer: Flyer, x: number, y: number, heading: number, mayJoin = false): Leg {
    this.#flyer = flyer;
    this.#from = undefined;
    this.joined = -1;
    return this.#walk({ x, y, heading, length: 0, floors: 0, lengthAtFloor: 0 }, NONE, mayJoin);
  }

  resume(from: LazyFork, isSet: boolean): Leg {
    this.#flyer = from.flyer;
    this.#from = from;
    this.#isSet = isSet;
    const spends = isSet && from.bit >= this.#layout.pieces.length;
    return this.#walk(from.place, spends ? [...from.spent, from.bit] : from.spent, false);
  }

  #walk(start: Place, spent: readonly number[], mayJoin: boolean): Leg {
    const layout = this.#layout;
    const { walker, occupant, width, gateBits, stops } = layout;
    const { isWholeRoute, arrow } = this.#flyer;
    const { steps = 0, slide = false } = layout.setup.arrows[arrow] as Arrow;
    const visits =
      !isWholeRoute && layout.setup.variant?.noRevisit ? this.#visitsSoFar() : undefined;
    const entered: number[] | undefined = visits && [];
    let crossed: Set<number> | undefined;
    let { length, floors, lengthAtFloor } = start;
    this.#clearCount = 0;
    const gaps = this.#gaps;
    walker.start(start.x, start.y, start.heading);
    for (;;) {
      if (gaps) gaps[this.#clearCount] = length;
      const { x, y, heading } = walker;
      const step = walker.next();
      if (step === 'edge') return this.#leg('leaves', spent, length);
      if (step === 'endless') return this.#leg('fails', spent, 0);
      const cell = walker.y * width + walker.x;
      const near = visits && layout.indexOf(cellAhead([x, y], DIRECTIONS[heading]));
      if (visits?.has(near as number)) return this.#leg('fails', spent, 0);
      if (step === 'pit') return this.#leg('leaves', spent, length + 1);

      const canRest = slide && !isWholeRoute && floors > 0;
      let meeting: Meeting = step === 'stone' ? 'stops' : 'passes';
      if (step === 'wall' || (step === 'turn' && occupant[cell] >= 0)) {
        const bit = layout.pieces.length + layout.numberTile(walker.x, walker.y);
        const stands = this.#known(bit);
        if (stands === undefined) meeting = bit;
        else if (stands && step === 'wall') return this.#leg('leaves', spent, length + 1);
        else if (!stands && step === 'turn') {
          // Starting the walker again makes it forget its laps, so they are counted here.
          crossed ??= new Set();
          if (crossed.has(4 * cell + heading)) return this.#leg('fails', spent, 0);
          crossed.add(4 * cell + heading);
          walker.start(walker.x, walker.y, heading);
        }
      } else if (step === 'floor' && occupant[cell] >= 0 && !isWholeRoute) {
        meeting = this.#meetArrow(occupant[cell], canRest);
        if (mayJoin && meeting === 'passes' && this.#joins(occupant[cell])) {
          // A stepper or slider may come to rest where that head was.
          if (stops) this.#meetResting(cell, false);
          return this.#leg('leaves', spent, length + 1);
        }
      }
      const isGround = step === 'floor' || step === 'wall';
      const gate = isGround ? gateBits?.get(cell) : undefined;
      if (gate) meeting = this.#meetGate(gate, canRest);
      else if (stops && isGround && meeting === 'passes' && !isWholeRoute) {
        meeting = this.#meetResting(cell, canRest);
      }

      if (meeting === 'stops') {
        return canRest ? this.#rest(floors, lengthAtFloor) : this.#leg('fails', spent, length);
      }
      if (meeting !== 'passes') {
        const place = { x, y, heading, length, floors, lengthAtFloor };
        return this.#leg('forks', spent, length, this.#forkAt(meeting, place, spent, entered));
      }
      length++;
      visits?.add(near as number);
      entered?.push(near as number);
      if (!isGround || gate) continue;
      lengthAtFloor = length;
      if (++floors === steps && !isWholeRoute) return this.#rest(floors, length);
    }
  }

  #meetArrow(other: number, canRest: boolean): Meeting {
    const { pieceOf, setup } = this.#layout;
    const { arrow, piece } = this.#flyer;
    if (other === arrow) return setup.variant?.ownBodyBlocks ? 'stops' : 'passes';
    if (pieceOf[other] === piece) return setup.variant?.twinsPass ? 'passes' : 'stops';
    return this.#meetObstacle(pieceOf[other], canRest);
  }

  #meetResting(cell: number, canRest: boolean): Meeting {
    const layout = this.#layout;
    const { piece } = this.#flyer;
    const { stepsOrSlides, at } = layout.pieces[piece];
    if (stepsOrSlides && layout.setup.variant?.ownBodyBlocks && cell === layout.indexOf(at))
      return 'stops';
    for (const bit of layout.othersRestingAt(cell, piece) ?? NONE) {
      const meeting = this.#meetObstacle(bit, canRest);
      if (meeting !== 'passes') return meeting;
    }
    return 'passes';
  }

  #meetGate({ key, bit, shuts }: GateBit, canRest: boolean): Meeting {
    const { pieces, setup } = this.#layout;
    const { arrow, twin } = pieces[this.#flyer.piece];
    const isOwn = setup.arrows[arrow]?.key === key || setup.arrows[twin]?.key === key;
    if (isOwn || bit === undefined) return isOwn === shuts ? 'passes' : 'stops';
    if (!shuts) return this.#flyer.isWholeRoute ? 'passes' : this.#meetObstacle(bit, canRest);
    const isHeld = this.#known(bit);
    if (isHeld === undefined) return bit;
    return isHeld ? 'passes' : 'stops';
  }

  /** Something in the way while `bit` is set. A slider forks on it, as it may rest before it. */
  #meetObstacle(bit: number, canRest: boolean): Meeting {
    if (canRest) {
      const isThere = this.#known(bit);
      if (isThere === undefined) return bit;
      return isThere ? 'stops' : 'passes';
    }
    const count = this.#clearCount;
    if (count === 0 || this.#clear[count - 1] !== bit) {
      this.#clear[this.#clearCount++] = bit;
      // Another stop on the same cell may be listed next.
      if (this.#gaps) this.#gaps[count + 1] = this.#gaps[count];
    }
    return 'passes';
  }

  #joins(other: number): boolean {
    const { walker, setup, pieceOf, pieces } = this.#layout;
    const { at, dir, spin, key } = setup.arrows[other] as Arrow;
    const isInLine = at[0] === walker.x && at[1] === walker.y && dir === DIRECTIONS[walker.heading];
    const piece = pieceOf[other];
    if (!isInLine || spin || piece === this.#flyer.piece || pieces[piece].twin >= 0) return false;
    // A shutter that the other's own key held open may fall behind it.
    if (key !== undefined && pieces[piece].isNeeded) return false;
    this.joined = piece;
    return true;
  }

  /** What an earlier fork of this path found a bit to be. A tile stands for the whole of a move. */
  #known(bit: number): boolean | undefined {
    let isSet = this.#isSet;
    for (let fork = this.#from; fork; fork = fork.parent) {
      if (fork.bit === bit) return isSet;
      isSet = fork.wasSet;
    }
    return undefined;
  }

  #visitsSoFar(): Set<number> {
    const visits = new Set<number>();
    for (let fork = this.#from; fork; fork = fork.parent) {
      for (const cell of fork.entered) visits.add(cell);
    }
    return visits;
  }

  #forkAt(bit: number, place: Place, spent: readonly number[], entered = NONE): LazyFork {
    return new LazyFork(bit, this, this.#flyer, place, spent, entered, this.#from, this.#isSet);
  }

  #rest(floors: number, length: number): Leg {
    const { pieces } = this.#layout;
    const { piece } = this.#flyer;
    const last = piece + pieces[piece].movesLeft - 1;
    let stop = piece;
    while (stop < last && pieces[stop].floors < pieces[piece].floors + floors) stop++;
    // Only a route that never ends runs out of stops.
    return this.#leg(stop > piece ? 'rests' : 'fails', NONE, length, undefined, stop);
  }

  #leg(end: Leg['end'], spent: readonly number[], length: number, fork?: Fork, stop = -1): Leg {
    const clear = this.#clearCount === 0 ? NONE : this.#clear.slice(0, this.#clearCount);
    const gaps = this.#gaps?.slice(0, this.#clearCount) ?? NONE;
    return { clear, gaps, end, fork, stop, spent, length };
  }
}
