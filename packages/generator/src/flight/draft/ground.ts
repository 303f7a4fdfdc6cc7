import { type Cell, RouteWalker, type TileKind } from '@arrow-exodus/core';
import { FLOOR, STONE, tileFor, WALL } from './signs';
import { type Images, symmetriesOf } from './symmetry';

/** A tile that a route enters, after so many floor cells. */
interface Meeting {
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
  readonly tiles: readonly Meeting[];
  /** The floor cells that it passes before it first enters any cell twice, or `Infinity`. */
  readonly untilRevisit: number;
  readonly end: 'edge' | 'pit' | 'stone' | 'endless';
  /** Whether it ends over the edge or in a pit. */
  readonly leaves: boolean;
}

/**
 * Terrain without its cracked walls, with each route worked out once. Walls bend no route, so
 * drafts that differ only in walls share a ground. A cell is the number `y * width + x`.
 */
export class Ground {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly #walker: RouteWalker;
  readonly #routes: (Route | undefined)[];
  #plan: FloorPlan | undefined;
  #tiles: number[] | undefined;
  #worn: Map<string, Ground> | undefined;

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
  get room(): readonly number[] {
    return this.#floorPlan().room;
  }

  /** The gaps in a rim that is mostly stone. An open board has none. */
  get exits(): readonly number[] {
    return this.#floorPlan().exits;
  }

  /** The cells of mirrors, deflectors, portals and pits. */
  get tiles(): readonly number[] {
    this.#tiles ??= this.room.filter((cell) => this.sign(cell) !== FLOOR);
    return this.#tiles;
  }

  /** The cell that faces a cell, in the symmetry that the stones suggest. */
  imageOf(cell: number): number {
    return this.#floorPlan().images[cell];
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

  /** The same stones, with another tile or floor on some cells of `room`. */
  with(cells: readonly number[], sign: string): Ground {
    const ground = new Ground(this.rowsWith(cells, sign));
    ground.#plan = this.#floorPlan();
    return ground;
  }

  /** This ground once some one-use tiles are gone. It is kept, and its routes with it. */
  worn(used: readonly number[]): Ground {
    const key = String.fromCodePoint(...used.toSorted((a, b) => a - b));
    this.#worn ??= new Map();
    const worn = this.#worn.get(key) ?? this.with(used, FLOOR);
    this.#worn.set(key, worn);
    return worn;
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
    const tiles: Meeting[] = [];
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

  #floorPlan(): FloorPlan {
    if (this.#plan) return this.#plan;
    const all = Array.from({ length: this.size }, (_, cell) => cell);
    const rim = all.filter((cell) => HEADINGS.some((heading) => this.beside(cell, heading) < 0));
    const gaps = rim.filter((cell) => this.sign(cell) === FLOOR);
    const exits = gaps.length * 4 <= rim.length ? gaps : [];
    const room = all.filter((cell) => this.sign(cell) !== STONE && !exits.includes(cell));
    this.#plan = { room, exits, images: symmetriesOf(this.rows)[0] };
    return this.#plan;
  }
}

interface FloorPlan {
  readonly room: readonly number[];
  readonly exits: readonly number[];
  readonly images: Images;
}

/** Up, right, down and left. */
export const HEADINGS: readonly number[] = [0, 1, 2, 3];

/** Takes terrain apart into a ground and the cells of its cracked walls. */
export function splitWalls(terrain: readonly string[]): { ground: Ground; walls: number[] } {
  const signs = [...terrain.join('')];
  return {
    ground: new Ground(terrain.map((row) => row.replaceAll(WALL, FLOOR))),
    walls: signs.flatMap((sign, cell) => (sign === WALL ? [cell] : [])),
  };
}
