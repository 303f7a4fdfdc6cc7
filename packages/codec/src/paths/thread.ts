import { type Cell, cellAhead, DIRECTIONS } from '@arrow-exodus/core';

/** Cells looked at before the search gives up: ample for any body that a game draws. */
const MOST_WORK = 2_000_000;

export function areNeighbours(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

/**
 * A line from `neck` through every one of `cells`, the neck among them. A coiled body can have
 * several, which all play alike; the listed order is taken if it is one.
 */
export function thread(neck: Cell, cells: readonly Cell[]): Cell[] | 'none' | 'too-tangled' {
  for (const listed of [[...cells], [...cells].reverse()]) {
    const isLine = listed.every((cell, i) => i === 0 || areNeighbours(cell, listed[i - 1]));
    if (isLine && listed[0] === neck) return listed;
  }
  const search = new Search(cells);
  if (search.from(cells.indexOf(neck))) return search.line.map((index) => cells[index]);
  return search.work > MOST_WORK ? 'too-tangled' : 'none';
}

class Search {
  readonly line: number[] = [];
  work = 0;
  readonly #neighbours: number[][];
  readonly #colours: number[];
  readonly #isTaken: boolean[];

  constructor(cells: readonly Cell[]) {
    const indices = new Map(cells.map((cell, index) => [`${cell}`, index]));
    this.#neighbours = cells.map((cell) =>
      DIRECTIONS.flatMap((dir) => indices.get(`${cellAhead(cell, dir)}`) ?? []),
    );
    this.#colours = cells.map(([x, y]) => (x + y) & 1);
    this.#isTaken = cells.map(() => false);
  }

  /** Extends the line from `start` to the end, or leaves it as it was. */
  from(start: number): boolean {
    const length = this.line.length;
    let ways = [start];
    while (ways.length === 1) {
      this.line.push(ways[0]);
      this.#isTaken[ways[0]] = true;
      ways = this.#waysFrom(ways[0]);
    }
    if (this.line.length === this.#isTaken.length) return true;
    // The most hemmed-in cell first: it is the likeliest to be cut off.
    ways.sort((a, b) => this.#waysFrom(a).length - this.#waysFrom(b).length);
    if (this.#mayFinish(ways) && ways.some((way) => this.from(way))) return true;
    for (const index of this.line.splice(length)) this.#isTaken[index] = false;
    return false;
  }

  #waysFrom(index: number): number[] {
    return this.#neighbours[index].filter((next) => !this.#isTaken[next]);
  }

  /** The cells left must hang together, and only the last can be a dead end. */
  #mayFinish(ways: readonly number[]): boolean {
    const left = this.#isTaken.length - this.line.length;
    this.work += this.#isTaken.length;
    if (ways.length === 0 || this.work > MOST_WORK) return false;
    // A line alternates between the colours of a chessboard.
    const nextColour = this.#colours[ways[0]];
    const lastColour = nextColour ^ ((left - 1) & 1);
    const reached = new Set([ways[0]]);
    let deadEnds = 0;
    let ofNextColour = 0;
    for (const index of reached) {
      const onward = this.#waysFrom(index);
      for (const next of onward) reached.add(next);
      if (this.#colours[index] === nextColour) ofNextColour++;
      if (onward.length > 1 || ways.includes(index)) continue;
      if (++deadEnds > 1 || this.#colours[index] !== lastColour) return false;
    }
    return reached.size === left && ofNextColour === Math.ceil(left / 2);
  }
}
