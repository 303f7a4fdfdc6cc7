// The shapes that dial pieces can take. A shape is a path of cells at one place on the board, with
// its cells and the cells ahead of it kept as bit sets, so that one piece blocks another exactly when
// two sets overlap. A family is a few patterns of bends, tried at every place and heading.

import {
  type Cell,
  type DialLevelJson,
  HEX_STEPS,
  hexRing,
  parseLevel,
  piecesInTheWay,
} from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../budget';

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
  readonly ahead: readonly CellSet[];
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
  readonly emptySet: CellSet;
  /** The one-cell shape on each cell, from which all others are made. */
  readonly singleCells: readonly Shape[];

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
    this.emptySet = new Array(Math.ceil(this.cells.length / CELLS_PER_WORD)).fill(0);
    // The rule stays in core: on a board with a piece on every cell, it names the cells of each ray.
    const pieces = this.cells.map((cell) => ({ cells: [cell], dir: 0 }));
    const json: DialLevelJson = { rules: 'dial', radius, pieces };
    const full = parseLevel(json);
    this.singleCells = this.cells.map((cell, index) => ({
      cells: [cell],
      indices: [index],
      body: this.#setOf([index]),
      ahead: [0, 5, 4, 3, 2, 1].map((orientation) =>
        this.#setOf(piecesInTheWay(full, index, orientation).map(({ piece }) => piece)),
      ),
    }));
    for (const single of this.singleCells) this.#shapes.set(keyOf(single.cells), single);
  }

  /** The shape on a path of cells, all on the board. */
  shapeOf(cells: readonly Cell[]): Shape {
    const key = keyOf(cells);
    const known = this.#shapes.get(key);
    if (known) return known;
    const singleCells = cells.map((cell) => this.shapeOf([cell]));
    const join = (part: (single: Shape) => CellSet) => union(singleCells.map(part), this.emptySet);
    const shape = {
      cells: singleCells.map((single) => single.cells[0]),
      indices: singleCells.map((single) => single.indices[0]),
      body: join((single) => single.body),
      ahead: singleCells[0].ahead.map((_, heading) => join((single) => single.ahead[heading])),
    };
    this.#shapes.set(key, shape);
    return shape;
  }

  #setOf(indices: readonly number[]): CellSet {
    const words = this.emptySet.slice();
    for (const index of indices) {
      words[Math.floor(index / CELLS_PER_WORD)] |= 1 << (index % CELLS_PER_WORD);
    }
    return words;
  }
}

/** The kinds of shape that a generated dial level can be made of. */
export const DIAL_FAMILIES = [
  'orbits',
  'switchbacks',
  'crossings',
  'hooks',
  'chevrons',
  'rivers',
  'claws',
  'pinwheels',
  'tangles',
] as const;

/** One of `DIAL_FAMILIES`. */
export type DialFamily = (typeof DIAL_FAMILIES)[number];

interface Family {
  /** A sign for each inner cell: `-` straight on, `r` and `l` 60°, `R` and `L` 120°. */
  readonly bends: readonly string[];
  /** Where a path may lie, told by how far each of its cells is from the centre. */
  readonly allows?: (rings: readonly number[]) => boolean;
  /** Leaves out the mirror images. */
  readonly oneHanded?: boolean;
}

const FAMILIES: Record<DialFamily, Family> = {
  // Arcs round the centre of the board.
  orbits: {
    bends: '- r -- -r rr r-r -r- --r --- rrr r--r -r-r -r-- --r-- -r-r- -r--r'.split(' '),
    allows: (rings) => rings.every((ring) => ring === rings[0]),
  },
  // Sharp zigzags and hairpins.
  switchbacks: { bends: ['R', 'RL', 'Rl', 'RLR', 'RLRL', '-rR', 'R-L', '-rR-'] },
  // Bars that cut across each other's routes. Without a kink here and there, none would lock.
  crossings: { bends: ['-', '--', '---', '----', '-r', '--r'] },
  // A shaft with a barb or a crook at one end.
  hooks: { bends: ['R', '-R', '--R', '-rr', '--rr', '---R'] },
  // Two equal arms, which nest.
  chevrons: { bends: ['r', 'R', '-r-', '-R-', '--r--'] },
  // Gentle meanders.
  rivers: { bends: ['r', 'rl', 'rlr', 'r-l', 'rlrl', 'rrll'] },
  // Cups that can hold the end of a neighbour.
  claws: { bends: ['r', 'rr', 'rrr', 'r-r', '-rr-', 'rr-r'] },
  // Arms that run outwards and all curl the same way.
  pinwheels: {
    bends: ['r', '-r', 'r-', '-r-', 'r-r', '--r', 'r--', '-r--', '--r-', '-r-r'],
    allows: (rings) => rings.slice(1).every((ring, i) => ring >= rings[i]),
    oneHanded: true,
  },
  // Bends of every kind, which interlock best.
  tangles: { bends: '- r R rl rr -r -R rL rlr r-l r-r -r- -rl -rr rrl --r rrr -R- -rR'.split(' ') },
};

const TURN_OF_SIGN: Record<string, number> = { '-': 0, r: 1, R: 2, L: -2, l: -1 };

const catalogues = new Map<string, readonly Shape[]>();

/** Every place for every shape of a family. Two-cell pieces belong to all families, as filler. */
export function* shapesOf(
  grid: HexGrid,
  family: DialFamily,
  budget: WorkBudget,
): Task<readonly Shape[]> {
  const key = `${family} ${grid.radius}`;
  const shapes = catalogues.get(key) ?? (yield* listShapes(grid, FAMILIES[family], budget));
  catalogues.set(key, shapes);
  return shapes;
}

function* listShapes(grid: HexGrid, family: Family, budget: WorkBudget): Task<Shape[]> {
  const { bends, allows, oneHanded } = family;
  const byBody = new Map<string, Shape>();
  const patterns = ['', ...bends].flatMap((signs) =>
    (oneHanded ? [1] : [1, -1]).map((hand) => [...signs].map((sign) => hand * TURN_OF_SIGN[sign])),
  );
  for (const turns of patterns) {
    yield budget.progress('shapes');
    for (const start of grid.cells) {
      for (let heading = 0; heading < 6; heading++) {
        const cells = walk(start, heading, turns);
        const rings = cells.map(hexRing);
        if (Math.max(...rings) > grid.radius || allows?.(rings) === false) continue;
        const shape = grid.shapeOf(cells);
        byBody.set(`${shape.body}`, shape);
      }
    }
  }
  return [...byBody.values()];
}

function walk(start: Cell, firstHeading: number, turns: readonly number[]): Cell[] {
  const cells = [start];
  let heading = firstHeading;
  for (const turn of [0, ...turns]) {
    heading = (heading + turn + 6) % 6;
    const [q, r] = cells[cells.length - 1];
    cells.push([q + HEX_STEPS[heading][0], r + HEX_STEPS[heading][1]]);
  }
  return cells;
}
