import { fromPaths } from '@arrow-exodus/codec';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';

/** @typedef {Record<'stage' | 'size' | 'thing' | 'squares' | 'facing', string>} Row */

/**
 * The stages in Harbour's spreadsheet, for `--adapter`.
 *
 * @param {Buffer} bytes
 */
export default function readStages(bytes) {
  /** @type {Row[]} */
  const rows = parse(bytes, { columns: true, bom: true, trim: true });
  const stages = new Set(rows.map((row) => row.stage));
  return [...stages].map((stage) => levelOf(rows.filter((row) => row.stage === stage)));
}

/** @param {Row[]} rows */
function levelOf(rows) {
  const [width, height] = rows[0].size.split('x').map(Number);
  const walls = rows.filter(({ thing }) => thing === 'rock').flatMap(cellsOf);
  const arrows = rows
    .filter(({ thing }) => thing !== 'rock')
    .map((row) => ({ path: cellsOf(row), direction: row.facing, sprite: row.thing }));
  // Harbour lists a boat from its bow, and names squares as chess does: A1 is at the bottom left.
  return fromPaths(
    { name: rows[0].stage, width, height, walls, arrows },
    { head: 'first', yUp: true },
  );
}

/** @param {Row} row */
function cellsOf({ squares }) {
  return squares
    .split(' ')
    .map((square) => ({ x: square.charCodeAt(0) - 65, y: Number(square.slice(1)) - 1 }));
}

/**
 * @typedef {[x: number, y: number]} Cell
 * @typedef {{ path: Cell[], direction: keyof typeof FACING, sprite?: string }} Boat
 * @typedef {{ name?: string, number: number, width: number, height: number }} Stage
 */

const FACING = { up: 'north', right: 'east', down: 'south', left: 'west' };

/**
 * Harbour's spreadsheet for some levels, for `export --adapter`. The levels come as `export` writes
 * them by default: cells are `[x, y]` from the top left, and each path starts at the head.
 *
 * @param {(Stage & { walls?: Cell[], arrows: Boat[] })[]} levels
 */
export function write(levels) {
  const rows = levels.flatMap(({ name, number, width, height, walls = [], arrows }) => {
    // Rows are grouped by this column, so it has to differ from stage to stage.
    const isShared = levels.filter((other) => other.name === name).length > 1;
    const stage = name && !isShared ? name : `${name ?? 'Stage'} ${number}`;
    /** @type {(thing: string, cells: Cell[], facing?: string) => Row} */
    const row = (thing, cells, facing = '') => {
      const squares = cells.map(([x, y]) => String.fromCharCode(65 + x) + (height - y)).join(' ');
      return { stage, size: `${width}x${height}`, thing, squares, facing };
    };
    return [
      ...arrows.map(({ path, direction, sprite = 'boat' }) => row(sprite, path, FACING[direction])),
      ...walls.map((cell) => row('rock', [cell])),
    ];
  });
  return stringify(rows, { header: true });
}
