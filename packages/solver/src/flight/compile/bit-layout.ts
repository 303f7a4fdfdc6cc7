// Gives a bit to each thing that play can change, so that a position is a row of bits.
//
// The pieces come first, and then the tiles that a move can use up. A bit is set while its piece or
// tile is on the board. A group, such as all the holders of one key, is set while any of its members
// is. It has a negative number, and no bit of its own.
//
//     > % <      the arrows are bits 0 and 1, and the wall is bit 2

import { type Arrow, type Cell, DIRECTIONS, RouteWalker, tileOf } from '@arrow-exodus/core';
import { addTo } from '@arrow-exodus/core/internal';
import type { Piece, TapRoutes } from './model';
import type { Setup } from './setup';
import { type Stop, StopFinder } from './stops';

/** A gate, as the bit that is set while its key is on the board. */
export interface GateBit {
  readonly key: string;
  /** Absent when the last holder has left already. */
  readonly bit: number | undefined;
  readonly shuts: boolean;
}

/** One arrow can stop on a cell once for each heading. More stops than that make a group. */
const MOST_UNGROUPED_STOPS = 4;

const UNTRACED: readonly TapRoutes[] = [];

/**
 * The first half of compiling: it numbers the pieces, tiles and groups of a setup, and says which
 * of them lie on each cell. A cell is numbered `y * width + x`.
 */
export class BitLayout {
  readonly setup: Setup;
  readonly width: number;
  readonly walker: RouteWalker;
  readonly pieces: Piece[] = [];
  readonly tiles: Cell[] = [];
  readonly groups: number[][] = [];
  /** By arrow, its first piece. */
  readonly pieceOf: number[] = [];
  /** By cell: the arrow that lies there and never hops, or else the index of the tile; or -1. */
  readonly occupant: number[];
  readonly gateBits: Map<number, GateBit> | undefined;
  readonly stops: StopFinder | undefined;
  /** Whether every tile has its number already, and not just those met so far. */
  readonly hasAllTiles: boolean;
  arrowCount = 0;

  /** By cell: the stops that lie on it, and their group once it has been asked for. */
  readonly #stopsAt = new Map<number, number[]>();
  readonly #groupAt = new Map<number, number[]>();

  /** It gives up listing stops once there are `mostPieces`. */
  constructor(setup: Setup, mostPieces: number) {
    const { terrain, arrows, gates, oneUse } = setup;
    this.setup = setup;
    this.width = terrain[0].length;
    // A copy, as a frozen list is slow to read.
    this.walker = new RouteWalker([...terrain]);
    this.occupant = new Array<number>(this.width * terrain.length).fill(-1);
    let hasSteppersOrSliders = false;
    for (let i = 0; i < arrows.length; i++) {
      const arrow = arrows[i];
      if (!arrow) continue;
      this.arrowCount++;
      if (arrow.steps || arrow.slide) hasSteppersOrSliders = true;
      else this.occupant[this.indexOf(arrow.at)] = i;
      // A tail is frozen, and an index reads it faster than `for…of` does.
      const { tail } = arrow;
      for (let j = 0; tail && j < tail.length; j++) this.occupant[this.indexOf(tail[j])] = i;
    }
    if (hasSteppersOrSliders) this.stops = new StopFinder(this);
    this.#addPieces(mostPieces);
    if (gates?.length) this.gateBits = this.#gateBitsOf(gates);
    // These routes are traced lazily, and by then every bit must have its number.
    this.hasAllTiles = Boolean(this.gateBits || oneUse?.length);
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

  /** The bits of which one is set while a stepper or slider other than `piece` rests on a cell. */
  othersRestingAt(cell: number, piece: number): readonly number[] | undefined {
    const stops = this.#stopsAt.get(cell);
    const { arrow, at } = this.pieces[piece];
    if (!stops || stops.length <= MOST_UNGROUPED_STOPS || cell === this.indexOf(at)) {
      return stops?.filter((stop) => this.pieces[stop].arrow !== arrow);
    }
    const group = this.#groupAt.get(cell) ?? [this.#bitOf(stops)];
    this.#groupAt.set(cell, group);
    return group;
  }

  /** The one bit that is set while any of these pieces is. */
  #bitOf(pieces: number[]): number {
    return pieces.length === 1 ? pieces[0] : ~(this.groups.push(pieces) - 1);
  }

  #addPieces(mostPieces: number): void {
    const { arrows } = this.setup;
    let firstTwins: Map<string, number> | undefined;
    for (let i = 0; i < arrows.length; i++) {
      const arrow = arrows[i];
      const pair = arrow?.twin === undefined ? undefined : firstTwins?.get(arrow.twin);
      this.pieceOf.push(pair ?? this.pieces.length);
      if (!arrow) continue;
      if (pair !== undefined) {
        this.pieces[pair].twin = i;
        this.pieces[pair].lock = Math.max(this.pieces[pair].lock, arrow.lock ?? 0);
      } else if (this.stops && (arrow.steps || arrow.slide)) {
        this.#addStops(i, this.stops.stopsOf(i, mostPieces - this.pieces.length));
      } else {
        const piece = this.#addPiece(i, arrow.at, DIRECTIONS.indexOf(arrow.dir), 0);
        if (arrow.twin === undefined) continue;
        firstTwins ??= new Map();
        firstTwins.set(arrow.twin, piece);
      }
    }
  }

  #addStops(arrow: number, stops: readonly Stop[]): void {
    for (let i = 0; i < stops.length; i++) {
      const { at, heading, floors, isInSingleFile } = stops[i];
      const piece = this.#addPiece(arrow, at, heading, floors);
      this.pieces[piece].isInSingleFile = isInSingleFile;
      this.pieces[piece].movesLeft = stops.length - i;
      const cell = this.indexOf(at);
      addTo(this.#stopsAt, cell, piece);
    }
  }

  #addPiece(arrow: number, at: Cell, heading: number, floors: number): number {
    const { lock = 0, spin: spins = false, steps, slide } = this.setup.arrows[arrow] as Arrow;
    const piece: Piece = {
      arrow,
      twin: -1,
      // A copy, like the walker's terrain.
      at: [at[0], at[1]],
      heading,
      lock,
      starts: floors === 0,
      spins,
      stepsOrSlides: Boolean(steps || slide),
      steps: Boolean(steps),
      hasGate: false,
      floors,
      // A slider may need any arrow to stop at.
      isNeeded: this.stops?.hasSliders ?? false,
      isInSingleFile: false,
      movesLeft: 1,
      tapRoutes: UNTRACED,
    };
    return this.pieces.push(piece) - 1;
  }

  #gateBitsOf(gates: NonNullable<Setup['gates']>): Map<number, GateBit> {
    const holders = new Map(gates.map(({ key }) => [key, new Set<number>()]));
    const shutting = new Set(gates.flatMap(({ key, shuts }) => (shuts ? [key] : [])));
    for (const [bit, piece] of this.pieces.entries()) {
      for (const arrow of [piece.arrow, piece.twin]) {
        const key = this.setup.arrows[arrow]?.key;
        if (key === undefined) continue;
        holders.get(key)?.add(bit);
        piece.hasGate ||= holders.has(key);
        piece.isNeeded ||= shutting.has(key);
      }
    }
    const bits = new Map<string, number>();
    for (const [key, pieces] of holders)
      if (pieces.size > 0) bits.set(key, this.#bitOf([...pieces]));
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
