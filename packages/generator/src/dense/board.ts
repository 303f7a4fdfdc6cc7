import { type Cell, cellAhead, DIRECTIONS } from '@arrow-exodus/core';

/** What a cell holds when it is no arrow's: undecided, empty for good, or nothing at all. */
export const OPEN = -1;
export const GAP = -2;
export const OUTSIDE = -3;

/** An arrow under construction. */
export interface Snake {
  /** Head first. */
  readonly cells: number[];
  /** An index into `DIRECTIONS`. */
  readonly heading: number;
  /** The round in which it leaves: one more than the latest arrow on its route. */
  readonly wave: number;
}

/** A dense board being filled. Cells are numbered row by row, inside a ring of `OUTSIDE`. */
export class Board {
  readonly width: number;
  readonly height: number;
  /** By heading, what a step adds to a cell's number. */
  readonly steps: readonly number[];
  /** By cell, an index into `snakes`, or `OPEN`, `GAP` or `OUTSIDE`. */
  readonly owner: Int32Array;
  readonly snakes: Snake[] = [];
  /** How many cells arrows cover, and how many are gaps. */
  covered = 0;
  gaps = 0;
  /** The latest wave of any arrow. */
  waves = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.steps = DIRECTIONS.map((dir) => cellAhead([0, 0], dir)).map(
      ([dx, dy]) => dy * (width + 2) + dx,
    );
    this.owner = new Int32Array((width + 2) * (height + 2)).fill(OUTSIDE);
    for (let y = 0; y < height; y++)
      this.owner.fill(OPEN, this.cellAt(0, y), this.cellAt(width, y));
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * (this.width + 2) + x + 1;
  }

  placeOf(cell: number): Cell {
    const stride = this.width + 2;
    return [(cell % stride) - 1, Math.floor(cell / stride) - 1];
  }

  isOpen(cell: number): boolean {
    return this.owner[cell] === OPEN;
  }

  openNeighbours(cell: number): number {
    let count = 0;
    for (const step of this.steps) if (this.isOpen(cell + step)) count++;
    return count;
  }

  /** Starts an arrow that is only a head, and gives its index. */
  addHead(cell: number, heading: number, wave: number): number {
    const snake = this.snakes.push({ cells: [], heading, wave }) - 1;
    this.waves = Math.max(this.waves, wave);
    this.addCell(snake, cell);
    return snake;
  }

  /** Adds a cell to an arrow's body, by default at the end of its tail. */
  addCell(snake: number, cell: number, place = this.snakes[snake].cells.length): void {
    if (this.owner[cell] === GAP) this.gaps--;
    this.owner[cell] = snake;
    this.snakes[snake].cells.splice(place, 0, cell);
    this.covered++;
  }

  /** Turns the last cell of an arrow's tail into a gap. */
  dropCell(snake: number): void {
    this.addGap(this.snakes[snake].cells.pop() as number);
    this.covered--;
  }

  /** The cells that an arrow flies across. */
  routeOf({ cells, heading }: Snake): number[] {
    const step = this.steps[heading];
    const route: number[] = [];
    for (let cell = cells[0] + step; this.owner[cell] !== OUTSIDE; cell += step) route.push(cell);
    return route;
  }

  addGap(cell: number): void {
    this.owner[cell] = GAP;
    this.gaps++;
  }
}
