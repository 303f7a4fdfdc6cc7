// The partial solution that greedy construction in topological order (carve.ts) builds up.
//
// It is an occupancy grid: each cell is still open, is part of an arrow, or stays empty. An arrow
// reserves cells as it grows, and is then added, or given up so that its cells are open again.
// Arrows are listed in an order in which they can leave. The counts that steer the construction,
// such as cells covered and waves, are updated with each change and so need no pass over the board.
import { AIR, BEYOND, type Shape } from '../mask/shape';

/** The owner of a cell that is not decided yet. */
export const OPEN = -1;
/** The owner of a cell that stays empty. */
const EMPTY = -2;

/** An arrow with fewer cells than this is a stub. A board with many stubs looks like noise. */
export const SHORTEST_GOOD_ARROW = 4;

/** How much of a shape to cover, and with what arrows. */
export interface Coverage {
  /** The number of cells to cover. */
  readonly cells: number;
  readonly minLength: number;
  readonly maxLength: number;
  readonly bend: number;
}

/** An arrow that has its place, though its tail may still grow. */
export interface CarvedArrow {
  /** Head first, as numbered by the shape. */
  readonly cells: number[];
  /** An index into `DIRECTIONS`. */
  readonly heading: number;
  /** The round in which it leaves: one after the latest arrow on its route. */
  readonly wave: number;
}

/** A shape that is being filled with arrows. */
export class PartialBoard {
  readonly shape: Shape;
  readonly coverage: Coverage;
  /** By cell, an index into `arrows`, or `OPEN` or `EMPTY`. */
  readonly owner: Int32Array;
  readonly arrows: CarvedArrow[] = [];
  /** How many cells of the shape arrows cover. */
  covered = 0;
  /** How many cells of the shape were left empty. */
  gaps = 0;
  /** The latest wave of any arrow. */
  waves = 0;
  /** How many arrows are in the first wave. */
  freeAtStart = 0;

  constructor(shape: Shape, coverage: Coverage) {
    this.shape = shape;
    this.coverage = coverage;
    this.owner = shape.zones.map((zone) => (zone > AIR ? OPEN : EMPTY));
  }

  /** How many cells may stay empty. */
  get allowedGaps(): number {
    return this.shape.area - this.coverage.cells;
  }

  /** Whether a body can go on from a cell by one step: to an open cell of the same colour. */
  canEnter(from: number, step: number): boolean {
    const { zones } = this.shape;
    return this.owner[from + step] === OPEN && zones[from + step] === zones[from];
  }

  /** In how many directions a body could go on from a cell. */
  waysOn(cell: number): number {
    let count = 0;
    for (const step of this.shape.steps) if (this.canEnter(cell, step)) count++;
    return count;
  }

  /** Claims an open cell for the next arrow, which may yet be given up with `release`. */
  reserve(cell: number): void {
    this.owner[cell] = this.arrows.length;
  }

  release(cells: readonly number[]): void {
    for (const cell of cells) this.owner[cell] = OPEN;
  }

  /** Adds an arrow whose cells are reserved. */
  add(arrow: CarvedArrow): void {
    this.arrows.push(arrow);
    this.covered += arrow.cells.length;
    this.waves = Math.max(this.waves, arrow.wave);
    if (arrow.wave === 1) this.freeAtStart++;
  }

  /** Adds a cell to an arrow's body, by default at the end of its tail. */
  addCell(arrow: number, cell: number, place = this.arrows[arrow].cells.length): void {
    if (this.owner[cell] === EMPTY) this.gaps--;
    this.owner[cell] = arrow;
    this.arrows[arrow].cells.splice(place, 0, cell);
    this.covered++;
  }

  /** Turns the last cell of an arrow's tail into a gap. */
  dropCell(arrow: number): void {
    this.addGap(this.arrows[arrow].cells.pop() as number);
    this.covered--;
  }

  addGap(cell: number): void {
    this.owner[cell] = EMPTY;
    this.gaps++;
  }

  /** The cells from an arrow's head to the edge. Tiles come later, so the route is straight. */
  cellsAhead({ cells, heading }: CarvedArrow): number[] {
    const { steps, zones } = this.shape;
    const ahead: number[] = [];
    for (let cell = cells[0] + steps[heading]; zones[cell] !== BEYOND; cell += steps[heading]) {
      ahead.push(cell);
    }
    return ahead;
  }
}
