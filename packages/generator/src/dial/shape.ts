import {
  type Cell,
  type DialLevelJson,
  hexRing,
  parseLevel,
  piecesInTheWay,
} from '@arrow-exodus/core';

/** A set of cells, as bits. */
export type CellSet = readonly number[];

/** Thirty bits stay a small integer in every engine. */
const CELLS_PER_WORD = 30;

export function overlap(a: CellSet, b: CellSet): boolean {
  for (let word = 0; word < a.length; word++) if (a[word] & b[word]) return true;
  return false;
}

export function union(sets: readonly CellSet[], onto: CellSet): CellSet {
  const all = onto.slice();
  for (const set of sets) for (let word = 0; word < all.length; word++) all[word] |= set[word];
  return all;
}

/** A piece's body at one place on the board, with no needle yet. */
export interface Shape {
  readonly cells: readonly Cell[];
  /** The same cells, as places in the grid's list. */
  readonly indices: readonly number[];
  readonly body: CellSet;
  /** By heading on the board, the cells that must hold no other piece. */
  readonly sweeps: readonly CellSet[];
}

/** A cell turned clockwise about the centre by `sixths` of a circle. */
export function rotated([q, r]: Cell, sixths: number): Cell {
  return sixths === 0 ? [q, r] : rotated([0 - r, q + r], sixths - 1);
}

/** A letter for each coordinate: far quicker to make than the cells as text. */
function keyOf(cells: readonly Cell[]): string {
  let key = '';
  for (const [q, r] of cells) key += String.fromCharCode(64 + q, 64 + r);
  return key;
}

/** The cells of one radius, with no pieces. */
export class HexGrid {
  static readonly #byRadius = new Map<number, HexGrid>();

  readonly radius: number;
  readonly cells: Cell[] = [];
  readonly nothing: CellSet;
  /** The one-cell shape on each cell, from which all others are made. */
  readonly dots: readonly Shape[];

  readonly #shapes = new Map<string, Shape>();

  static of(radius: number): HexGrid {
    const grid = HexGrid.#byRadius.get(radius) ?? new HexGrid(radius);
    HexGrid.#byRadius.set(radius, grid);
    return grid;
  }

  private constructor(radius: number) {
    this.radius = radius;
    for (let r = 0 - radius; r <= radius; r++) {
      for (let q = 0 - radius; q <= radius; q++) {
        if (hexRing([q, r]) <= radius) this.cells.push([q, r]);
      }
    }
    this.nothing = new Array(Math.ceil(this.cells.length / CELLS_PER_WORD)).fill(0);
    // The rule stays in core: on a board with a piece on every cell, it names the cells of each ray.
    const pieces = this.cells.map((cell) => ({ cells: [cell], dir: 0 }));
    const json: DialLevelJson = { rules: 'dial', radius, pieces };
    const full = parseLevel(json);
    this.dots = this.cells.map((cell, index) => ({
      cells: [cell],
      indices: [index],
      body: this.#setOf([index]),
      sweeps: [0, 5, 4, 3, 2, 1].map((orientation) =>
        this.#setOf(piecesInTheWay(full, index, orientation).map(({ piece }) => piece)),
      ),
    }));
    for (const dot of this.dots) this.#shapes.set(keyOf(dot.cells), dot);
  }

  /** The shape on a path of cells, all on the board. */
  shapeOf(cells: readonly Cell[]): Shape {
    const key = keyOf(cells);
    const known = this.#shapes.get(key);
    if (known) return known;
    const dots = cells.map((cell) => this.shapeOf([cell]));
    const join = (part: (dot: Shape) => CellSet) => union(dots.map(part), this.nothing);
    const shape = {
      cells: dots.map((dot) => dot.cells[0]),
      indices: dots.map((dot) => dot.indices[0]),
      body: join((dot) => dot.body),
      sweeps: dots[0].sweeps.map((_, heading) => join((dot) => dot.sweeps[heading])),
    };
    this.#shapes.set(key, shape);
    return shape;
  }

  #setOf(indices: readonly number[]): CellSet {
    const words = this.nothing.slice();
    for (const index of indices) {
      words[Math.floor(index / CELLS_PER_WORD)] |= 1 << (index % CELLS_PER_WORD);
    }
    return words;
  }
}
