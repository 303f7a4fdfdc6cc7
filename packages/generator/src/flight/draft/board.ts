import { type Cell, RouteWalker } from '@arrow-exodus/core';
import { type Images, symmetriesOf } from './symmetry';

/** Where an arrow would fly if it were alone and every wall were broken. */
export interface Route {
  /** The floor cells that it enters. */
  readonly cells: readonly number[];
  /** Its heading on each of those cells. */
  readonly headings: readonly number[];
  /** The tiles that turn it, carry it or swallow it, each after so many floor cells. */
  readonly tiles: readonly { readonly cell: number; readonly after: number }[];
  readonly end: 'edge' | 'pit' | 'stone' | 'endless';
  /** Whether it ends over the edge or in a pit. */
  readonly leaves: boolean;
}

/**
 * Terrain without its cracked walls, with each route worked out once. Walls bend no route, so
 * drafts that differ only in walls share a board. A cell is the number `y * width + x`.
 */
export class Board {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly #walker: RouteWalker;
  readonly #routes: (Route | undefined)[];
  #plan: FloorPlan | undefined;
  #tiles: number[] | undefined;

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
    this.#tiles ??= this.room.filter((cell) => this.sign(cell) !== '.');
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

  /** Whether an arrow or a new tile may go on a cell, as far as the terrain goes. */
  isFloor(cell: number): boolean {
    return cell >= 0 && this.sign(cell) === '.' && !this.exits.includes(cell);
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
  with(cells: readonly number[], sign: string): Board {
    const board = new Board(this.rowsWith(cells, sign));
    board.#plan = this.#floorPlan();
    return board;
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
    const tiles: { cell: number; after: number }[] = [];
    walker.start(from % this.width, Math.floor(from / this.width), heading);
    for (;;) {
      const headingBefore = walker.heading;
      const step = walker.next();
      const cell = walker.y * this.width + walker.x;
      if (step === 'floor' || step === 'wall') {
        cells.push(cell);
        headings.push(walker.heading);
        continue;
      }
      const acts = step === 'pit' || step === 'portal' || walker.heading !== headingBefore;
      if (acts) tiles.push({ cell, after: cells.length });
      if (step === 'turn' || step === 'portal') continue;
      return { cells, headings, tiles, end: step, leaves: step === 'edge' || step === 'pit' };
    }
  }

  #floorPlan(): FloorPlan {
    if (this.#plan) return this.#plan;
    const all = Array.from({ length: this.size }, (_, cell) => cell);
    const rim = all.filter((cell) => HEADINGS.some((heading) => this.beside(cell, heading) < 0));
    const gaps = rim.filter((cell) => this.sign(cell) === '.');
    const exits = gaps.length * 4 <= rim.length ? gaps : [];
    const room = all.filter((cell) => this.sign(cell) !== '#' && !exits.includes(cell));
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

/** Takes terrain apart into a board and the cells of its cracked walls. */
export function splitWalls(terrain: readonly string[]): { board: Board; walls: number[] } {
  const signs = [...terrain.join('')];
  return {
    board: new Board(terrain.map((row) => row.replaceAll('%', '.'))),
    walls: signs.flatMap((sign, cell) => (sign === '%' ? [cell] : [])),
  };
}
