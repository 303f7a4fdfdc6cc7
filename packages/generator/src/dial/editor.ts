import type { Effort } from '../effort';
import type { Job } from '../job';
import type { Random } from '../random';
import type { Layout } from './layout';
import { type CellSet, type HexGrid, overlap, rotated, type Shape, union } from './shape';

/** A shape and its copies round the centre of a symmetric board. */
interface Rosette {
  readonly shapes: readonly Shape[];
  readonly body: CellSet;
  /** Cells in each copy. */
  readonly length: number;
  /** Long shapes seldom fit, and block the most, so they are strongly favoured when they do. */
  readonly weight: number;
}

export interface EditRules {
  readonly shapes: readonly Shape[];
  /** Bodies repeat this many times round the centre. Needles never do. */
  readonly symmetry: number;
  /** This many pieces, from the first, are never touched. */
  readonly fixed: number;
}

const SHAPES_BETWEEN_REPORTS = 1000;

/** Draws small random edits to a layout. Each returns nothing if the edit drawn does not fit. */
export class Editor {
  readonly #rules: EditRules;
  readonly #random: Random;
  /** For each cell of the board, the rosettes that cover it. */
  readonly #spots: { readonly cell: CellSet; readonly rosettes: Rosette[] }[];

  /** Takes a while on a large board, where a family has tens of thousands of shapes. */
  static *of(grid: HexGrid, rules: EditRules, random: Random, effort: Effort): Job<Editor> {
    const editor = new Editor(grid, rules, random);
    for (const [count, shape] of rules.shapes.entries()) {
      if (count % SHAPES_BETWEEN_REPORTS === 0) yield effort.progress('shapes');
      const rosette = rosetteOf(grid, shape, rules.symmetry);
      if (rosette) for (const spot of shape.indices) editor.#spots[spot].rosettes.push(rosette);
    }
    return editor;
  }

  private constructor(grid: HexGrid, rules: EditRules, random: Random) {
    this.#rules = rules;
    this.#random = random;
    this.#spots = grid.dots.map(({ body: cell }) => ({ cell, rosettes: [] }));
  }

  /** Gives one needle another heading. */
  aim(layout: Layout): Layout {
    const piece = this.#random.between(this.#rules.fixed, layout.pieces.length - 1);
    const { shape, dir } = layout.pieces[piece];
    return layout.with(piece, { shape, dir: (dir + this.#random.between(1, 5)) % 6 });
  }

  /** Lifts a piece and lays another, most often in the gap that it leaves. */
  reshape(layout: Layout, longest = Number.POSITIVE_INFINITY): Layout | undefined {
    const { fixed, symmetry } = this.#rules;
    const first = fixed + symmetry * this.#random.below((layout.pieces.length - fixed) / symmetry);
    const taken = layout.covered(layout.all & ~(((1 << symmetry) - 1) << first));
    const old = layout.pieces[first].shape;
    const spot = this.#random.chance(0.7) ? this.#random.pick(old.indices) : this.#emptySpot(taken);
    const rosette = this.#draw(spot, taken, longest);
    if (rosette?.shapes[0] === old) return undefined;
    const keepsNeedles = this.#random.chance(0.6);
    return rosette?.shapes.reduce((edited, shape, copy) => {
      const dir = keepsNeedles ? layout.pieces[first + copy].dir : this.#random.below(6);
      return edited.with(first + copy, { shape, dir });
    }, layout);
  }

  add(layout: Layout, longest = Number.POSITIVE_INFINITY): Layout | undefined {
    const taken = layout.covered();
    return this.#draw(this.#emptySpot(taken), taken, longest)?.shapes.reduce(
      (edited, shape) => edited.plus({ shape, dir: this.#random.below(6) }),
      layout,
    );
  }

  /** A cell that is not taken, unless the board is full. */
  #emptySpot(taken: CellSet): number {
    let spot = 0;
    for (let tries = 0; tries < this.#spots.length; tries++) {
      spot = this.#random.below(this.#spots.length);
      if (!overlap(this.#spots[spot].cell, taken)) break;
    }
    return spot;
  }

  /** Picks a rosette that covers this cell and fits. */
  #draw(spot: number, taken: CellSet, longest: number): Rosette | undefined {
    if (overlap(this.#spots[spot].cell, taken)) return undefined;
    let chosen: Rosette | undefined;
    let total = 0;
    for (const rosette of this.#spots[spot].rosettes) {
      if (rosette.length > longest || overlap(rosette.body, taken)) continue;
      total += rosette.weight;
      if (this.#random.below(total) < rosette.weight) chosen = rosette;
    }
    return chosen;
  }
}

function rosetteOf(grid: HexGrid, shape: Shape, symmetry: number): Rosette | undefined {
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
