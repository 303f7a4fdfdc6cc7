// The terrain of a flight level as the generator works on it. A cell is the number `y * width + x`,
// and a heading is 0 to 3 for up, right, down and left. Core's `RouteWalker` traces every route.

import {
  type Cell,
  RouteWalker,
  TILES,
  type Tile,
  type TileKind,
  tileOf,
} from '@arrow-exodus/core';

export function signsOf(kind: TileKind): string[] {
  return TILES.filter((tile) => tile.kind === kind).map(({ sign }) => sign);
}

export const FLOOR = /* @__PURE__ */ signsOf('floor')[0];
export const STONE = /* @__PURE__ */ signsOf('stone')[0];
export const WALL = /* @__PURE__ */ signsOf('wall')[0];

/** A mirror, deflector, portal or pit: a tile that decides where a route goes. */
export type RoutingTile = Exclude<TileKind, 'floor' | 'stone' | 'wall'>;

export const ROUTING_TILES = /* @__PURE__ */ (() =>
  [...new Set(TILES.map(({ kind }) => kind))].filter(
    (kind) => kind !== 'floor' && kind !== 'stone' && kind !== 'wall',
  ))();

/** The tile of a sign that is known to be valid. */
export function tileFor(sign: string): Tile {
  return tileOf(sign) as Tile;
}

export function mayBeOneUse(sign: string): boolean {
  return tileFor(sign).usedUp === 'listed';
}

export function floorIn(rows: readonly string[]): number {
  return rows.join('').split(FLOOR).length - 1;
}

/** A tile that a route enters, after so many floor cells. */
interface TileOnRoute {
  readonly cell: number;
  readonly after: number;
  /** Whether it turns, carries or swallows the arrow. */
  readonly acts: boolean;
}

/** Where an arrow would fly if it were alone and every wall were broken. */
export interface Route {
  /** The floor cells that it enters. */
  readonly cells: readonly number[];
  /** Its heading on each of those cells. */
  readonly headings: readonly number[];
  readonly tiles: readonly TileOnRoute[];
  /** The floor cells that it passes before it first enters any cell twice, or `Infinity`. */
  readonly untilRevisit: number;
  readonly end: 'edge' | 'pit' | 'stone' | 'endless';
  /** Whether it ends over the edge or in a pit. */
  readonly leaves: boolean;
}

/**
 * Terrain without its cracked walls, with each route traced once and then cached. Walls bend no
 * route, so drafts that differ only in their arrows and walls share a grid and its cache.
 */
export class FlightGrid {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly #walker: RouteWalker;
  readonly #routes: (Route | undefined)[];
  #stoneLayout: StoneLayout | undefined;
  #tiles: number[] | undefined;
  #usedUp: Map<string, FlightGrid> | undefined;

  constructor(rows: readonly string[]) {
    this.rows = rows;
    this.width = rows[0].length;
    this.height = rows.length;
    this.#walker = new RouteWalker(rows);
    this.#routes = new Array(this.size * 4);
  }

  get size(): number {
    return this.width * this.height;
  }

  /** The cells that may hold an arrow or a tile: all but stone and exits. */
  get interior(): readonly number[] {
    return this.#findStoneLayout().interior;
  }

  /** The gaps in a rim that is mostly stone. An open board has none. */
  get exits(): readonly number[] {
    return this.#findStoneLayout().exits;
  }

  /** The cells of mirrors, deflectors, portals and pits. */
  get tiles(): readonly number[] {
    this.#tiles ??= this.interior.filter((cell) => this.sign(cell) !== FLOOR);
    return this.#tiles;
  }

  /** A cell's counterpart under the symmetry that the stones come closest to. */
  symmetricTo(cell: number): number {
    return this.#findStoneLayout().images[cell];
  }

  at(cell: number): Cell {
    return [cell % this.width, Math.floor(cell / this.width)];
  }

  cellAt([x, y]: Cell): number {
    return y * this.width + x;
  }

  sign(cell: number): string {
    return this.rows[Math.floor(cell / this.width)][cell % this.width];
  }

  kind(cell: number): TileKind {
    return tileFor(this.sign(cell)).kind;
  }

  /** A tile's cell, or both ends of a portal. */
  cellsOfTile(cell: number): number[] {
    if (this.kind(cell) !== 'portal') return [cell];
    return this.tiles.filter((other) => this.sign(other) === this.sign(cell));
  }

  /** Whether an arrow or a new tile may go on a cell, as far as the terrain goes. */
  isFloor(cell: number): boolean {
    return cell >= 0 && this.sign(cell) === FLOOR && !this.exits.includes(cell);
  }

  /** The next cell on a heading, or -1 off the board. */
  beside(cell: number, heading: number): number {
    const x = cell % this.width;
    if (heading === 1) return x + 1 < this.width ? cell + 1 : -1;
    if (heading === 3) return x > 0 ? cell - 1 : -1;
    const next = heading === 0 ? cell - this.width : cell + this.width;
    return next >= 0 && next < this.size ? next : -1;
  }

  /** The same stones, with another tile or floor on some cells of the `interior`. */
  with(cells: readonly number[], sign: string): FlightGrid {
    const grid = new FlightGrid(this.rowsWith(cells, sign));
    grid.#stoneLayout = this.#findStoneLayout();
    return grid;
  }

  /** This grid once some one-use tiles are used up. It is cached, and its routes with it. */
  afterUsing(used: readonly number[]): FlightGrid {
    const key = String.fromCodePoint(...[...used].sort((a, b) => a - b));
    this.#usedUp ??= new Map();
    const grid = this.#usedUp.get(key) ?? this.with(used, FLOOR);
    this.#usedUp.set(key, grid);
    return grid;
  }

  rowsWith(cells: readonly number[], sign: string): string[] {
    const rows = this.rows.slice();
    for (const cell of cells) {
      const [x, y] = this.at(cell);
      rows[y] = rows[y].slice(0, x) + sign + rows[y].slice(x + 1);
    }
    return rows;
  }

  route(cell: number, heading: number): Route {
    const known = this.#routes[cell * 4 + heading];
    if (known) return known;
    const route = this.#trace(cell, heading);
    this.#routes[cell * 4 + heading] = route;
    return route;
  }

  #trace(from: number, heading: number): Route {
    const walker = this.#walker;
    const cells: number[] = [];
    const headings: number[] = [];
    const tiles: TileOnRoute[] = [];
    const entered: number[] = [];
    let untilRevisit = Number.POSITIVE_INFINITY;
    walker.start(from % this.width, Math.floor(from / this.width), heading);
    for (let cell = from; ; ) {
      const headingBefore = walker.heading;
      const near = this.beside(cell, headingBefore);
      const step = walker.next();
      cell = walker.y * this.width + walker.x;
      // A straight line cannot cross itself.
      if (tiles.length > 0 && untilRevisit > cells.length && entered.includes(near)) {
        untilRevisit = cells.length;
      }
      entered.push(near);
      if (step === 'floor' || step === 'wall') {
        cells.push(cell);
        headings.push(walker.heading);
        continue;
      }
      const acts = step === 'pit' || step === 'portal' || walker.heading !== headingBefore;
      if (acts || step === 'turn') tiles.push({ cell, after: cells.length, acts });
      if (step === 'turn' || step === 'portal') continue;
      const leaves = step === 'edge' || step === 'pit';
      return { cells, headings, tiles, untilRevisit, end: step, leaves };
    }
  }

  #findStoneLayout(): StoneLayout {
    if (this.#stoneLayout) return this.#stoneLayout;
    const all = Array.from({ length: this.size }, (_, cell) => cell);
    const rim = all.filter((cell) => HEADINGS.some((heading) => this.beside(cell, heading) < 0));
    const gaps = rim.filter((cell) => this.sign(cell) === FLOOR);
    const exits = gaps.length * 4 <= rim.length ? gaps : [];
    const interior = all.filter((cell) => this.sign(cell) !== STONE && !exits.includes(cell));
    this.#stoneLayout = { interior, exits, images: symmetriesOf(this.rows)[0] };
    return this.#stoneLayout;
  }
}

/** What follows from the stones alone, so that grids which differ only in tiles share it. */
interface StoneLayout {
  readonly interior: readonly number[];
  readonly exits: readonly number[];
  readonly images: Reflection;
}

/** Up, right, down and left. */
export const HEADINGS: readonly number[] = [0, 1, 2, 3];

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Takes terrain apart into a grid and the cells of its cracked walls. */
export function splitWalls(terrain: readonly string[]): { grid: FlightGrid; walls: number[] } {
  const signs = [...terrain.join('')];
  return {
    grid: new FlightGrid(terrain.map((row) => row.replaceAll(WALL, FLOOR))),
    walls: signs.flatMap((sign, cell) => (sign === WALL ? [cell] : [])),
  };
}

/** A symmetry of the board: by cell, its counterpart. */
export type Reflection = readonly number[];

/** Left to right, top to bottom and the half turn. */
function reflections(width: number, height: number): Reflection[] {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const acrossMiddle = cells.map((cell) => cell + width - 1 - 2 * (cell % width));
  const last = cells.length - 1;
  return [acrossMiddle, acrossMiddle.map((cell) => last - cell), cells.map((cell) => last - cell)];
}

/** The reflections that the stones of some terrain come closest to. There is at least one. */
export function symmetriesOf(rows: readonly string[]): Reflection[] {
  const isStone = [...rows.join('')].map((sign) => sign === STONE);
  const all = reflections(rows[0].length, rows.length);
  const flaws = all.map(
    (images) => images.filter((image, cell) => isStone[image] !== isStone[cell]).length,
  );
  return all.filter((_, i) => flaws[i] === Math.min(...flaws));
}
