import { type Arrow, type Cell, type Direction, TILES } from '@arrow-exodus/core';
import { directionTo } from '../direction';
import { badPaths } from './fields';
import type { PathOptions } from './options';
import type { ArrowSketch, Sketch, Spot } from './sketch';
import { areNeighbours, thread } from './thread';

export const [FLOOR, STONE] = ['floor', 'stone'].map(
  (kind) => TILES.find((tile) => tile.kind === kind)?.sign as string,
);

/** Lays a sketch on the board under one reading. Faults are told in the file's own terms. */
export class Placing {
  readonly terrain: string[];
  readonly arrows: Arrow[];
  readonly #sketch: Sketch;
  readonly #options: PathOptions;
  readonly #owners = new Map<number, string>();

  constructor(sketch: Sketch, options: PathOptions) {
    this.#sketch = sketch;
    this.#options = options;
    const signs = Array.from({ length: sketch.height }, () => Array(sketch.width).fill(FLOOR));
    for (const wall of sketch.walls) {
      const [x, y] = this.#cellOf(wall);
      if (signs[y][x] === FLOOR) this.#claim([x, y], wall, 'a wall');
      signs[y][x] = STONE;
    }
    this.terrain = signs.map((row) => row.join(''));
    this.arrows = sketch.arrows.map((arrow) => this.#place(arrow));
  }

  /** Whether every long arrow points the way that its neck does, as in nearly all games. */
  get followsNecks(): boolean {
    return this.arrows.every(({ at, dir, tail }) => !tail?.[0] || directionTo(tail[0], at) === dir);
  }

  #place(sketch: ArrowSketch): Arrow {
    const [at, ...tail] = sketch.head ? this.#fromHead(sketch.head, sketch) : this.#fromEnd(sketch);
    if (!at) throw badPaths(sketch.path, 'the arrow has no cells');
    if (!sketch.dir && tail.length === 0) {
      throw badPaths(sketch.path, 'an arrow of one cell needs a "direction"');
    }
    return { at, dir: sketch.dir ?? directionTo(tail[0], at), tail };
  }

  #fromEnd(sketch: ArrowSketch): Cell[] {
    const cells = this.#claimAll(sketch);
    const gap = cells.findIndex((cell, i) => i > 0 && !areNeighbours(cell, cells[i - 1]));
    if (gap > 0) {
      const advice = 'list every cell in order, or only the corners as "points"';
      throw badPaths(sketch.spots[gap].path, `the cell is not next to the one before: ${advice}`);
    }
    return this.#options.head === 'last' ? cells.reverse() : cells;
  }

  #fromHead(spot: Spot, sketch: ArrowSketch): Cell[] {
    const head = this.#cellOf(spot);
    const cells = this.#claimAll(sketch);
    const body = cells.filter(([x, y]) => x !== head[0] || y !== head[1]);
    if (body.length === cells.length) this.#claim(head, spot, sketch.path);
    return body.length > 0 ? [head, ...threadBody(head, body, sketch.dir, sketch.path)] : [head];
  }

  #claimAll({ spots, areCorners, path }: ArrowSketch): Cell[] {
    const cells: Cell[] = [];
    for (const spot of spots) {
      const end = this.#cellOf(spot);
      const start = cells.at(-1);
      for (const cell of areCorners && start ? runBetween(start, end, spot) : [end]) {
        this.#claim(cell, spot, path);
        cells.push(cell);
      }
    }
    return cells;
  }

  #claim([x, y]: Cell, { path }: Spot, owner: string): void {
    const place = y * this.#sketch.width + x;
    const taker = this.#owners.get(place);
    if (taker) throw badPaths(path, `this reaches a cell that is already part of ${taker}`);
    this.#owners.set(place, owner);
  }

  #cellOf({ numbers, isPair, path }: Spot): Cell {
    const { width, height } = this.#sketch;
    const [x, y] = isPair && this.#options.cells === 'row-col' ? numbers.toReversed() : numbers;
    if (x < 0 || x >= width || y < 0 || y >= height) {
      const board = `${width} columns and ${height} rows, counted from 0`;
      throw badPaths(path, `column ${x}, row ${y} is off the board of ${board}`);
    }
    return [x, this.#options.yUp ? height - 1 - y : y];
  }
}

/** The cells after `start`, up to and with `end`. */
function runBetween([x, y]: Cell, end: Cell, { path }: Spot): Cell[] {
  const [dx, dy] = [end[0] - x, end[1] - y];
  if (dx !== 0 && dy !== 0) {
    throw badPaths(path, 'the corner is in neither the row nor the column of the one before');
  }
  return Array.from({ length: Math.abs(dx + dy) }, (_, i) => [
    x + Math.sign(dx) * (i + 1),
    y + Math.sign(dy) * (i + 1),
  ]);
}

function threadBody(head: Cell, body: Cell[], dir: Direction | undefined, path: string): Cell[] {
  const isBehind = (neck: Cell) => Number(directionTo(neck, head) === dir);
  const necks = body.filter((cell) => areNeighbours(cell, head));
  const lines: Cell[][] = [];
  for (const neck of necks.sort((a, b) => isBehind(b) - isBehind(a))) {
    const line = thread(neck, body);
    if (line === 'too-tangled') throw badPaths(path, 'the body is too tangled: list it in order');
    if (line !== 'none' && dir) return line;
    if (line !== 'none') lines.push(line);
  }
  if (lines.length === 1) return lines[0];
  throw badPaths(
    path,
    lines.length === 0
      ? 'the body is not one line of cells from the head'
      : 'the body meets the head on several sides, so the arrow needs a "direction"',
  );
}
