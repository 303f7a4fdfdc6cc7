// The random changes from which every dial search makes its moves: turning a needle, laying a piece
// anew and adding one. Repeating them also gives the first, random packing of a board.

import type { Random, Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../budget';
import type { Bitboard } from './bitboard';
import { isSolvable } from './measures';
import { type CellSet, type HexGrid, overlap, rotated, type Shape, union } from './shapes';

/** A shape and its copies round the centre of a symmetric board. */
interface ShapeCopies {
  readonly shapes: readonly Shape[];
  readonly body: CellSet;
  /** Cells in each copy. */
  readonly length: number;
  /** Long shapes seldom fit, and block the most, so they are strongly favoured when they do. */
  readonly weight: number;
}

interface MutationRules {
  readonly shapes: readonly Shape[];
  /** Bodies repeat this many times round the centre. Needles never do. */
  readonly symmetry: number;
  /** This many pieces, from the first, are never touched. */
  readonly fixed: number;
}

const SHAPES_BETWEEN_REPORTS = 1000;

/** Every attempt needs the copies of every shape, and on a small board finding them is most of its work. */
const COPIES_BY_SYMMETRY = /* @__PURE__ */ Array.from(
  { length: 3 },
  () => new WeakMap<Shape, ShapeCopies | undefined>(),
);

/** Draws small random changes to a board. Each returns nothing if the one drawn does not fit. */
export class Mutator {
  readonly #rules: MutationRules;
  readonly #random: Random;
  /** For each cell of the board, the shapes that cover it. */
  readonly #cells: { readonly bit: CellSet; readonly covering: ShapeCopies[] }[];

  /** Takes a while on a large board, where a family has tens of thousands of shapes. */
  static *of(
    grid: HexGrid,
    rules: MutationRules,
    random: Random,
    budget: WorkBudget,
  ): Task<Mutator> {
    const mutator = new Mutator(grid, rules, random);
    const known = COPIES_BY_SYMMETRY[rules.symmetry - 1];
    for (const [count, shape] of rules.shapes.entries()) {
      if (count % SHAPES_BETWEEN_REPORTS === 0) yield budget.progress('shapes');
      if (!known.has(shape)) known.set(shape, copiesOf(grid, shape, rules.symmetry));
      const copies = known.get(shape);
      if (copies) for (const cell of shape.indices) mutator.#cells[cell].covering.push(copies);
    }
    return mutator;
  }

  private constructor(grid: HexGrid, rules: MutationRules, random: Random) {
    this.#rules = rules;
    this.#random = random;
    this.#cells = grid.singleCells.map(({ body: bit }) => ({ bit, covering: [] }));
  }

  /** Gives one needle another heading. */
  aim(board: Bitboard): Bitboard {
    const piece = this.#random.between(this.#rules.fixed, board.pieces.length - 1);
    const { shape, dir } = board.pieces[piece];
    return board.with(piece, { shape, dir: (dir + this.#random.between(1, 5)) % 6 });
  }

  /** Lifts a piece and lays another, most often in the gap that it leaves. */
  reshape(board: Bitboard, longest = Number.POSITIVE_INFINITY): Bitboard | undefined {
    const { fixed, symmetry } = this.#rules;
    const first = fixed + symmetry * this.#random.below((board.pieces.length - fixed) / symmetry);
    const taken = board.covered(board.all & ~(((1 << symmetry) - 1) << first));
    const old = board.pieces[first].shape;
    const cell = this.#random.chance(0.7) ? this.#random.pick(old.indices) : this.#emptyCell(taken);
    const copies = this.#draw(cell, taken, longest);
    if (copies?.shapes[0] === old) return undefined;
    const keepsNeedles = this.#random.chance(0.6);
    return copies?.shapes.reduce((edited, shape, copy) => {
      const dir = keepsNeedles ? board.pieces[first + copy].dir : this.#random.below(6);
      return edited.with(first + copy, { shape, dir });
    }, board);
  }

  /** Lays one more piece on empty cells. */
  add(board: Bitboard, longest = Number.POSITIVE_INFINITY): Bitboard | undefined {
    const taken = board.covered();
    return this.#draw(this.#emptyCell(taken), taken, longest)?.shapes.reduce(
      (edited, shape) => edited.plus({ shape, dir: this.#random.below(6) }),
      board,
    );
  }

  /** A cell that is not taken, unless the board is full. */
  #emptyCell(taken: CellSet): number {
    let cell = 0;
    for (let tries = 0; tries < this.#cells.length; tries++) {
      cell = this.#random.below(this.#cells.length);
      if (!overlap(this.#cells[cell].bit, taken)) break;
    }
    return cell;
  }

  /** Picks a shape that covers this cell and fits, by weighted reservoir sampling. */
  #draw(cell: number, taken: CellSet, longest: number): ShapeCopies | undefined {
    if (overlap(this.#cells[cell].bit, taken)) return undefined;
    let chosen: ShapeCopies | undefined;
    let total = 0;
    for (const copies of this.#cells[cell].covering) {
      if (copies.length > longest || overlap(copies.body, taken)) continue;
      total += copies.weight;
      if (this.#random.below(total) < copies.weight) chosen = copies;
    }
    return chosen;
  }
}

function copiesOf(grid: HexGrid, shape: Shape, symmetry: number): ShapeCopies | undefined {
  const shapes = [shape];
  let body = shape.body;
  for (let copy = 1; copy < symmetry; copy++) {
    const image = grid.shapeOf(shape.cells.map((cell) => rotated(cell, (copy * 6) / symmetry)));
    if (overlap(image.body, body)) return undefined;
    shapes.push(image);
    body = union([image.body], body);
  }
  const { length } = shape.cells;
  return { shapes, body, length, weight: length * length * length * length };
}

const TRIES_PER_PACKING = 2000;
/** Below this share of its cells a board looks bare; far above it, no piece has room to change. */
const WANTED_COVERAGE = 0.75;
/** Few pieces on a large board stay this short on average, and leave it emptier. */
const LONGEST_MEAN_PIECE = 4.5;

/** How many cells a good-looking board with this many pieces covers. */
export function wantedCells({ grid }: Bitboard, pieces: number): number {
  return Math.min(WANTED_COVERAGE * grid.cells.length, LONGEST_MEAN_PIECE * pieces);
}

/** Adds short pieces until there are enough, then lengthens them. The board stays solvable. */
export function* packPieces(
  start: Bitboard,
  pieces: number,
  mutator: Mutator,
  budget: WorkBudget,
): Task<Bitboard> {
  const cells = wantedCells(start, pieces);
  let board = start;
  for (let step = 0; step < TRIES_PER_PACKING && !budget.isSpent; step++) {
    const missing = pieces - board.pieces.length;
    if (missing <= 0 && (board === start || board.coveredCount >= cells)) break;
    if (budget.count()) yield budget.progress('pack');
    const longest = Math.max(3, (cells - board.coveredCount) / missing);
    let next: Bitboard | undefined;
    if (missing > 0) {
      // When nothing more fits, moving the pieces that are there makes room.
      next = mutator.add(board, longest);
      if (!next && board !== start) next = mutator.reshape(board, step % 4 === 0 ? 2 : 3);
    } else {
      next = mutator.reshape(board);
      if (next && next.coveredCount < board.coveredCount) continue;
    }
    if (next && isSolvable(next)) board = next;
  }
  return board;
}
