import {
  type Arrow,
  type Cell,
  cellAhead,
  type Direction,
  type FlightLevelJson,
  type Gate,
  type Variant,
} from '@arrow-exodus/core';
import { directionTo } from '../direction';
import type { PathOptions } from '../path-options';
import { badPaths } from './field-reader';
import { areNeighbours, thread } from './thread';
import {
  NO_DIAGONALS,
  namingArrow,
  ownIdIn,
  type WrittenArrow,
  type WrittenCell,
  type WrittenLevel,
} from './written-level';

export const FLOOR = '.';
export const STONE = '#';

/** The board that a level's cells make under these options. Faults are told in the file's terms. */
export function place(written: WrittenLevel, options: PathOptions): FlightLevelJson {
  const { width, height, walls, exported } = written;
  const board = new Placement(written, options);
  const signs = Array.from({ length: height }, () => Array(width).fill(FLOOR));
  const tiles = [...walls.map((cell) => ({ cell, sign: STONE })), ...(exported?.tiles ?? [])];
  for (const { cell, sign } of tiles) {
    const [x, y] = board.cellOf(cell);
    if (signs[y][x] !== sign) board.claim([x, y], cell, sign === STONE ? 'a wall' : 'a tile');
    signs[y][x] = sign;
  }
  return {
    terrain: signs.map((row) => row.join('')),
    arrows: written.arrows.map((arrow) => namingArrow(arrow.meta, () => board.placeArrow(arrow))),
    ...(exported && {
      oneUse: exported.tiles.filter(({ oneUse }) => oneUse).map(({ cell }) => board.cellOf(cell)),
      gates: exported.gates.map(({ cell, rest }) => ({ at: board.cellOf(cell), ...rest }) as Gate),
      variant: exported.variant as Variant | undefined,
    }),
  };
}

/** The first long arrow that does not point the way that its neck does, or -1. */
export function findTurnedHead({ arrows }: FlightLevelJson): number {
  return arrows.findIndex(({ at, dir, tail }) => tail?.[0] && directionTo(tail[0], at) !== dir);
}

/** The first arrow whose straight route meets its own body, or -1. */
export function findOwnBodyCrossing({ terrain, arrows }: FlightLevelJson): number {
  return arrows.findIndex(({ at, dir, tail = [] }) => {
    const [dx, dy] = cellAhead([0, 0], dir);
    const stepsTo = ([x, y]: Cell) =>
      (x - at[0]) * dy === (y - at[1]) * dx ? (x - at[0]) * dx + (y - at[1]) * dy : 0;
    const isOpen = (steps: number) =>
      Array.from({ length: steps }, (_, i) => terrain[at[1] + i * dy][at[0] + i * dx]).every(
        (sign) => sign !== STONE,
      );
    return tail.some((cell) => stepsTo(cell) > 0 && isOpen(stepsTo(cell)));
  });
}

/** An arrow as a message names it: by its place in the file, and by the maker's id if it has one. */
export function describeArrow({ path, meta }: WrittenArrow): string {
  const id = ownIdIn(meta);
  return id ? `${path} (${id})` : path;
}

/** Turns written cells into cells of the board, and refuses one that is used twice. */
class Placement {
  readonly #written: WrittenLevel;
  readonly #options: PathOptions;
  readonly #owners = new Map<number, WrittenArrow | string>();

  constructor(written: WrittenLevel, options: PathOptions) {
    this.#written = written;
    this.#options = options;
  }

  placeArrow(arrow: WrittenArrow): Arrow {
    const [at, ...tail] = arrow.head ? this.#fromHead(arrow.head, arrow) : this.#fromEnd(arrow);
    if (!at) throw badPaths(arrow.path, 'the arrow has no cells');
    if (!arrow.dir && tail.length === 0) {
      throw badPaths(arrow.path, 'an arrow of one cell needs a "direction"');
    }
    const dir = arrow.dir ?? directionTo(tail[0], at);
    return { at, dir, tail, ...arrow.rules, meta: arrow.meta };
  }

  claim([x, y]: Cell, { path }: WrittenCell, owner: WrittenArrow | string): void {
    const index = y * this.#written.width + x;
    const taker = this.#owners.get(index);
    if (taker) {
      const name = typeof taker === 'string' ? taker : describeArrow(taker);
      throw badPaths(path, `this reaches a cell that is already part of ${name}`);
    }
    this.#owners.set(index, owner);
  }

  cellOf({ numbers: [a, b], names, path }: WrittenCell): Cell {
    const { width, height } = this.#written;
    const isRowFirst = !names && this.#options.cells === 'row-col';
    const [x, y] = isRowFirst ? [b, a] : [a, b];
    if (x < 0 || x >= width || y < 0 || y >= height) {
      const cell = isRowFirst ? `row ${y}, column ${x}` : `column ${x}, row ${y}`;
      const board = `${width} columns and ${height} rows, counted from 0`;
      throw badPaths(path, `${cell} is off the board of ${board}`);
    }
    return [x, this.#options.yUp ? height - 1 - y : y];
  }

  #fromEnd(arrow: WrittenArrow): Cell[] {
    const cells = this.#claimAll(arrow);
    const gap = cells.findIndex((cell, i) => i > 0 && !areNeighbours(cell, cells[i - 1]));
    if (gap > 0) {
      const advice = 'list every cell in order, or only the corners as "points"';
      const cause = isDiagonal(cells[gap - 1], cells[gap])
        ? `this step is diagonal, and ${NO_DIAGONALS}`
        : `the cell is not next to the one before: ${advice}`;
      throw badPaths(arrow.cells[gap].path, cause);
    }
    return this.#options.head === 'last' ? cells.reverse() : cells;
  }

  #fromHead(written: WrittenCell, arrow: WrittenArrow): Cell[] {
    const head = this.cellOf(written);
    const cells = this.#claimAll(arrow);
    const body = cells.filter(([x, y]) => x !== head[0] || y !== head[1]);
    if (body.length === cells.length) this.claim(head, written, arrow);
    return body.length > 0 ? [head, ...threadBody(head, body, arrow.dir, arrow.path)] : [head];
  }

  #claimAll(arrow: WrittenArrow): Cell[] {
    const cells: Cell[] = [];
    for (const written of arrow.cells) {
      const end = this.cellOf(written);
      const start = arrow.fields.list === 'points' && cells[cells.length - 1];
      for (const cell of start ? runBetween(start, end, written) : [end]) {
        this.claim(cell, written, arrow);
        cells.push(cell);
      }
    }
    return cells;
  }
}

function isDiagonal(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
}

/** The cells after `start`, up to and with `end`. */
function runBetween([x, y]: Cell, end: Cell, { path }: WrittenCell): Cell[] {
  const [dx, dy] = [end[0] - x, end[1] - y];
  if (dx !== 0 && dy !== 0) {
    const cause = 'the corner is in neither the row nor the column of the one before';
    throw badPaths(path, isDiagonal([x, y], end) ? `${cause}, and ${NO_DIAGONALS}` : cause);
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
