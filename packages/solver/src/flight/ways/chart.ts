import { type Arrow, type Cell, DIRECTIONS, RouteWalker, tileOf } from '@arrow-exodus/core';
import type { Course, Token } from './model';
import type { Setup } from './setup';
import { Stops } from './stops';

/** A gate, as the bit that is set while its key is on the board. */
export interface Latch {
  readonly key: string;
  /** Absent when the last holder has left already. */
  readonly bit: number | undefined;
  readonly shuts: boolean;
}

const UNTRACED: readonly Course[] = [];

/** Gives a setup its bits, and says which of them lie on a cell (`y * width + x`). */
export class Chart {
  readonly setup: Setup;
  readonly width: number;
  readonly walker: RouteWalker;
  readonly tokens: Token[] = [];
  readonly tiles: Cell[] = [];
  readonly groups: number[][] = [];
  /** By arrow, its first token. */
  readonly tokenOf: number[] = [];
  /** By cell: the arrow that lies there and never hops, or else the index of the tile; or -1. */
  readonly occupant: number[];
  readonly latches: Map<number, Latch> | undefined;
  readonly stops: Stops | undefined;
  /** Whether every tile has its number already, and not just those met so far. */
  readonly hasAllTiles: boolean;
  arrowCount = 0;

  /** It gives up placing stops once there are `mostTokens`. */
  constructor(setup: Setup, mostTokens: number) {
    const { terrain, arrows, gates, oneUse } = setup;
    this.setup = setup;
    this.width = terrain[0].length;
    // A copy, as a frozen list is slow to read.
    this.walker = new RouteWalker([...terrain]);
    this.occupant = new Array<number>(this.width * terrain.length).fill(-1);
    let hasRovers = false;
    for (let i = 0; i < arrows.length; i++) {
      const arrow = arrows[i];
      if (!arrow) continue;
      this.arrowCount++;
      if (arrow.steps || arrow.slide) hasRovers = true;
      else this.occupant[this.indexOf(arrow.at)] = i;
      if (arrow.tail) for (const cell of arrow.tail) this.occupant[this.indexOf(cell)] = i;
    }
    if (hasRovers) this.stops = new Stops(this, mostTokens);
    this.#placeTokens();
    if (gates?.length) this.latches = this.#latchesOf(gates);
    // These routes are traced lazily, and by then every bit must have its number.
    this.hasAllTiles = Boolean(this.latches || oneUse?.length);
    if (this.hasAllTiles) this.#numberAllTiles();
  }

  indexOf(cell: Cell): number {
    return cell[1] * this.width + cell[0];
  }

  /** The index of the tile on a cell. It gets one when first asked for. */
  numberTile(x: number, y: number): number {
    const cell = y * this.width + x;
    if (this.occupant[cell] < 0) this.occupant[cell] = this.tiles.push([x, y]) - 1;
    return this.occupant[cell];
  }

  addToken(arrow: number, at: Cell, heading: number, floors: number): number {
    const { lock = 0, spin: spins = false, steps, slide } = this.setup.arrows[arrow] as Arrow;
    const roves = Boolean(steps || slide);
    const token: Token = {
      arrow,
      twin: -1,
      // A copy, like the walker's terrain.
      at: [at[0], at[1]],
      heading,
      lock,
      starts: floors === 0,
      spins,
      roves,
      floors,
      // A slider may need any arrow to stop at.
      isNeeded: this.stops?.hasSliders ?? false,
      isInFile: steps !== undefined,
      movesLeft: 1,
      courses: UNTRACED,
    };
    return this.tokens.push(token) - 1;
  }

  /** The one bit that is set while any of these tokens is. */
  bitOf(tokens: number[]): number {
    return tokens.length === 1 ? tokens[0] : ~(this.groups.push(tokens) - 1);
  }

  #placeTokens(): void {
    const { arrows } = this.setup;
    let firstTwins: Map<string, number> | undefined;
    for (let i = 0; i < arrows.length; i++) {
      const arrow = arrows[i];
      const pair = arrow?.twin === undefined ? undefined : firstTwins?.get(arrow.twin);
      this.tokenOf.push(pair ?? this.tokens.length);
      if (!arrow) continue;
      if (pair !== undefined) {
        this.tokens[pair].twin = i;
        this.tokens[pair].lock = Math.max(this.tokens[pair].lock, arrow.lock ?? 0);
        continue;
      }
      const token = this.addToken(i, arrow.at, DIRECTIONS.indexOf(arrow.dir), 0);
      if (this.tokens[token].roves) this.stops?.place(token);
      if (arrow.twin === undefined) continue;
      firstTwins ??= new Map();
      firstTwins.set(arrow.twin, token);
    }
  }

  #latchesOf(gates: NonNullable<Setup['gates']>): Map<number, Latch> {
    const holders = new Map(gates.map(({ key }) => [key, new Set<number>()]));
    const shutting = new Set(gates.flatMap(({ key, shuts }) => (shuts ? [key] : [])));
    for (const [bit, token] of this.tokens.entries()) {
      for (const arrow of [token.arrow, token.twin]) {
        const key = this.setup.arrows[arrow]?.key;
        if (key === undefined) continue;
        holders.get(key)?.add(bit);
        token.isNeeded ||= shutting.has(key);
      }
    }
    const bits = new Map<string, number>();
    for (const [key, tokens] of holders)
      if (tokens.size > 0) bits.set(key, this.bitOf([...tokens]));
    return new Map(
      gates.map(({ at, key, shuts = false }) => [
        this.indexOf(at),
        { key, bit: bits.get(key), shuts },
      ]),
    );
  }

  #numberAllTiles(): void {
    const { terrain, oneUse = [] } = this.setup;
    const wear = (x: number, y: number) => tileOf(terrain[y][x])?.usedUp;
    for (let y = 0; y < terrain.length; y++) {
      for (let x = 0; x < this.width; x++) if (wear(x, y) === 'always') this.numberTile(x, y);
    }
    for (const [x, y] of oneUse) if (wear(x, y) === 'listed') this.numberTile(x, y);
  }
}
