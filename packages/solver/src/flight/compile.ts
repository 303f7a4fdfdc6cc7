import { type Arrow, type Cell, DIRECTIONS, RouteWalker } from '@arrow-exodus/core';
import type { Board, Route, Token } from './board';
import type { Setup } from './setup';

/** Tokens take about as much memory as this many route bits. */
const BITS_PER_TOKEN = 50;
/** Keeps the routes of the very largest boards to about 400 MB. */
const MOST_ROUTE_BITS = 40_000_000;

/**
 * Traces every route once. Gives nothing when they would not fit in memory.
 *
 * With `joinQueues`, a route ends at the head of an arrow that points the same way, since the rest
 * is that arrow's route and was clear when it left. That holds on monotone boards only.
 */
export function compile(setup: Setup, joinQueues = false): Board | undefined {
  return new Compiler(setup, joinQueues).compile();
}

class Compiler {
  readonly #arrows: Setup['arrows'];
  readonly #joinQueues: boolean;
  readonly #walker: RouteWalker;
  readonly #width: number;
  readonly #tokens: Token[] = [];
  readonly #walls: Cell[] = [];
  /** By token, the heading with which it starts. */
  readonly #headings: number[] = [];
  /** By arrow, its token. */
  readonly #tokenOf: number[] = [];
  /** By cell: the arrow that lies there and never hops, or the wall's bit; else -1. */
  readonly #occupant: number[];
  /** By cell, the stepper tokens that stop there. */
  #stops: Map<number, number[]> | undefined;
  #room = MOST_ROUTE_BITS;

  constructor({ terrain, arrows }: Setup, joinQueues: boolean) {
    this.#arrows = arrows;
    this.#joinQueues = joinQueues;
    this.#walker = new RouteWalker(terrain);
    this.#width = terrain[0].length;
    this.#occupant = new Array<number>(this.#width * terrain.length).fill(-1);
  }

  compile(): Board | undefined {
    const arrowCount = this.#placeTokens();
    const tokens = this.#tokens;
    let hasSpinners = false;
    // Backwards, so that a stepper's later stops are done before its earlier ones.
    for (let bit = tokens.length - 1; bit >= 0; bit--) {
      if (this.#room < 0) return undefined;
      this.#traceCourses(bit);
      hasSpinners ||= tokens[bit].courses.length > 1;
    }
    const hasSteppers = this.#stops !== undefined;
    let bits = tokens.length + this.#walls.length;
    // Without steppers every move takes one token, so the tokens left give the beat.
    const beatBit = hasSpinners && hasSteppers ? bits + (bits & 1) : -1;
    if (beatBit >= 0) bits = beatBit + 2;
    const words = Math.max(1, Math.ceil(bits / 32));
    const tokenMask = new Array<number>(words).fill(0);
    const pairMask = tokenMask.slice();
    for (let bit = 0; bit < tokens.length; bit++) {
      tokenMask[bit >> 5] |= 1 << bit;
      if (tokens[bit].twin >= 0) pairMask[bit >> 5] |= 1 << bit;
    }
    return {
      tokens,
      walls: this.#walls,
      beatBit,
      words,
      tokenMask,
      pairMask,
      arrowCount,
      hasSpinners,
      hasSteppers,
    };
  }

  #placeTokens(): number {
    let firstTwins: Map<string, number> | undefined;
    let count = 0;
    for (let i = 0; i < this.#arrows.length; i++) {
      const arrow = this.#arrows[i];
      this.#tokenOf.push(this.#tokens.length);
      if (!arrow) continue;
      count++;
      const pair = arrow.twin === undefined ? undefined : firstTwins?.get(arrow.twin);
      if (pair === undefined) {
        if (arrow.twin !== undefined) {
          firstTwins ??= new Map();
          firstTwins.set(arrow.twin, this.#tokens.length);
        }
        this.#addToken(i, arrow.at, DIRECTIONS.indexOf(arrow.dir), true);
      } else {
        this.#tokenOf[i] = pair;
        this.#tokens[pair].twin = i;
        this.#tokens[pair].lock = Math.max(this.#tokens[pair].lock, arrow.lock ?? 0);
      }
      if (arrow.steps) this.#placeStops(i, arrow);
      else this.#occupant[this.#indexOf(arrow.at)] = i;
      if (arrow.tail) for (const cell of arrow.tail) this.#occupant[this.#indexOf(cell)] = i;
    }
    return count;
  }

  #addToken(arrow: number, at: Cell, heading: number, starts: boolean): void {
    const { lock = 0, spin: spins = false } = this.#arrows[arrow] as Arrow;
    this.#tokens.push({ arrow, twin: -1, at, lock, starts, spins, movesLeft: 1, courses: [] });
    this.#headings.push(heading);
    this.#room -= BITS_PER_TOKEN;
  }

  /** A stepper can only ever rest on every `steps`th floor cell of its route over bare terrain. */
  #placeStops(index: number, { at, dir, steps }: Arrow): void {
    const walker = this.#walker;
    this.#markStop(at);
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    for (let floors = 0; this.#room >= 0; ) {
      const step = walker.next();
      if (step === 'turn' || step === 'portal') continue;
      if (step !== 'floor' && step !== 'wall') return;
      if (++floors % (steps as number) !== 0) continue;
      const stop: Cell = [walker.x, walker.y];
      this.#addToken(index, stop, walker.heading, false);
      this.#markStop(stop);
    }
  }

  #markStop(cell: Cell): void {
    this.#stops ??= new Map();
    const here = this.#stops.get(this.#indexOf(cell)) ?? [];
    here.push(this.#tokens.length - 1);
    this.#stops.set(this.#indexOf(cell), here);
  }

  #traceCourses(bit: number): void {
    const token = this.#tokens[bit];
    const twin = token.twin < 0 ? null : this.#arrows[token.twin];
    const beats = token.spins || twin?.spin ? 4 : 1;
    let route: Route | undefined;
    let twinRoute: Route | undefined;
    for (let beat = 0; beat < beats; beat++) {
      if (!route || token.spins)
        route = this.#trace(token.arrow, token.at, this.#headings[bit] + beat);
      if (twin && (!twinRoute || twin.spin)) {
        twinRoute = this.#trace(token.twin, twin.at, DIRECTIONS.indexOf(twin.dir) + beat);
      }
      token.courses.push({ route, twinRoute });
    }
    if (route?.end !== 'rest') return;
    const next = this.#tokens[bit + 1];
    if (next?.arrow === token.arrow) {
      route.open = next.courses[0].route.open;
      token.movesLeft += next.movesLeft;
    } else route.end = 'endless';
  }

  #trace(arrow: number, from: Cell, heading: number): Route {
    const route: Route = {
      bits: [],
      end: 'exit',
      length: 0,
      wallDistances: undefined,
      open: false,
    };
    this.#walker.start(from[0], from[1], heading & 3);
    route.end = this.#walk(arrow, route);
    route.open = route.end === 'exit';
    this.#room -= route.bits.length;
    return route;
  }

  #walk(arrow: number, route: Route): Route['end'] {
    const walker = this.#walker;
    const { bits } = route;
    let stepsLeft = this.#arrows[arrow]?.steps ?? -1;
    let lastMet = -1;
    for (;;) {
      const step = walker.next();
      if (step === 'edge') return 'exit';
      if (step === 'stone' || step === 'endless') return step;
      route.length++;
      if (step === 'pit') return 'exit';
      if (step === 'turn' || step === 'portal') continue;
      const cell = walker.y * this.#width + walker.x;
      const other = step === 'floor' ? this.#occupant[cell] : -1;
      if (step === 'wall') this.#meetWall(cell, route);
      if (other >= 0 && other !== arrow) {
        if (this.#tokenOf[other] === this.#tokenOf[arrow]) return 'twin';
        if (other !== lastMet) bits.push(this.#tokenOf[other]);
        lastMet = other;
        if (this.#joinQueues && this.#isInLineWith(other)) return 'exit';
      }
      if (this.#stops) this.#meetStops(cell, arrow, bits);
      if (--stepsLeft === 0) return 'rest';
    }
  }

  #meetWall(cell: number, route: Route): void {
    if (this.#occupant[cell] < 0) {
      this.#occupant[cell] = this.#tokens.length + this.#walls.length;
      this.#walls.push([this.#walker.x, this.#walker.y]);
    }
    route.bits.push(this.#occupant[cell]);
    route.wallDistances ??= [];
    route.wallDistances.push(route.length);
  }

  #meetStops(cell: number, arrow: number, bits: number[]): void {
    const stops = this.#stops?.get(cell);
    if (stops) for (const stop of stops) if (this.#tokens[stop].arrow !== arrow) bits.push(stop);
  }

  #isInLineWith(arrow: number): boolean {
    const { at, dir } = this.#arrows[arrow] as Arrow;
    const { x, y, heading } = this.#walker;
    return at[0] === x && at[1] === y && dir === DIRECTIONS[heading];
  }

  #indexOf(cell: Cell): number {
    return cell[1] * this.#width + cell[0];
  }
}
