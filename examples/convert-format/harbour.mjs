import { fromPaths } from '@arrow-exodus/codec';
import { parse } from 'csv-parse/sync';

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
