import { AIR, BEYOND, type Shape } from '../mask/shape';

/** What a cell holds when it is no arrow's: undecided, or empty for good. */
export const OPEN = -1;
export const EMPTY = -2;

/** How much of a shape to cover, and with what arrows. */
export interface Cover {
  readonly cells: number;
  readonly minLength: number;
  readonly maxLength: number;
  readonly bend: number;
}

/** An arrow under construction. */
export interface Snake {
  /** Head first. */
  readonly cells: number[];
  /** An index into `DIRECTIONS`. */
  readonly heading: number;
  /** The round in which it leaves: one more than the latest arrow on its route. */
  readonly wave: number;
}

/** A shape that is being filled with arrows. */
export class Packing {
  readonly shape: Shape;
  readonly cover: Cover;
  /** By cell, an index into `snakes`, or `OPEN` or `EMPTY`. */
  readonly owner: Int32Array;
  readonly snakes: Snake[] = [];
  /** How many cells of the shape arrows cover, and how many were left empty. */
  covered = 0;
  gaps = 0;
  /** The latest wave of any arrow, and how many arrows are in the first. */
  waves = 0;
  freeAtStart = 0;

  constructor(shape: Shape, cover: Cover) {
    this.shape = shape;
    this.cover = cover;
    this.owner = shape.zones.map((zone) => (zone > AIR ? OPEN : EMPTY));
  }

  /** How many cells may stay empty. */
  get spare(): number {
    return this.shape.area - this.cover.cells;
  }

  /** Whether a body can go on from one cell to the next. */
  canEnter(from: number, step: number): boolean {
    const { zones } = this.shape;
    return this.owner[from + step] === OPEN && zones[from + step] === zones[from];
  }

  waysOn(cell: number): number {
    let count = 0;
    for (const step of this.shape.steps) if (this.canEnter(cell, step)) count++;
    return count;
  }

  /** Claims open cells for a body that may yet be given up. */
  hold(cell: number): void {
    this.owner[cell] = this.snakes.length;
  }

  release(cells: readonly number[]): void {
    for (const cell of cells) this.owner[cell] = OPEN;
  }

  /** Adds an arrow whose cells are held. */
  add(snake: Snake): void {
    this.snakes.push(snake);
    this.covered += snake.cells.length;
    this.waves = Math.max(this.waves, snake.wave);
    if (snake.wave === 1) this.freeAtStart++;
  }

  /** Adds a cell to an arrow's body, by default at the end of its tail. */
  addCell(snake: number, cell: number, place = this.snakes[snake].cells.length): void {
    if (this.owner[cell] === EMPTY) this.gaps--;
    this.owner[cell] = snake;
    this.snakes[snake].cells.splice(place, 0, cell);
    this.covered++;
  }

  /** Turns the last cell of an arrow's tail into a gap. */
  dropCell(snake: number): void {
    this.addGap(this.snakes[snake].cells.pop() as number);
    this.covered--;
  }

  addGap(cell: number): void {
    this.owner[cell] = EMPTY;
    this.gaps++;
  }

  /** The cells from an arrow's head to the edge. There are no tiles yet. */
  laneOf({ cells, heading }: Snake): number[] {
    const { steps, zones } = this.shape;
    const lane: number[] = [];
    for (let cell = cells[0] + steps[heading]; zones[cell] !== BEYOND; cell += steps[heading]) {
      lane.push(cell);
    }
    return lane;
  }
}
