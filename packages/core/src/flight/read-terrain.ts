import { type Cell, LIMITS } from '../level';
import { badType, type ProblemCode, quote, type Report } from '../problem';
import { findPortals } from './route-walker';
import { TILE_BY_CODE, tileOf } from './tiles';

/** The name of a terrain sign, for messages. */
export function describeSign(sign: string): string {
  const kind = tileOf(sign)?.kind ?? 'not floor';
  if (kind === 'wall') return 'a cracked wall';
  return ['floor', 'stone', 'not floor'].includes(kind) ? kind : `a ${kind}`;
}

/** The rows, or nothing when they are not a rectangle that arrows can be checked against. */
export function readTerrain(value: unknown, report: Report): readonly string[] | undefined {
  if (!Array.isArray(value)) return badType('terrain', 'a list of rows', value, report);
  if (
    value.length > LIMITS.side ||
    value.some((row) => typeof row === 'string' && row.length > LIMITS.side)
  ) {
    report('too-large', 'terrain', `a board has at most ${LIMITS.side} cells a side`);
    return undefined;
  }
  if (value.every((row) => row === '')) {
    report('empty-terrain', 'terrain', 'the board has no cells');
    return undefined;
  }
  const rows: string[] = [];
  for (let y = 0; y < value.length; y++) {
    const row: unknown = value[y];
    if (typeof row !== 'string') {
      badType(`terrain[${y}]`, 'a row of signs', row, report);
      continue;
    }
    checkSigns(row, y, report);
    if (rows.length === 0 || row.length === rows[0].length) rows.push(row);
    else {
      const cause = `the row has ${row.length} cells, but the first has ${rows[0].length}`;
      report('ragged-terrain', `terrain[${y}]`, cause);
    }
  }
  const terrain = rows.length === value.length ? Object.freeze(rows) : undefined;
  const readable = terrain ?? value.map((row) => (typeof row === 'string' ? row : ''));
  for (const [code, cells] of findPortals(readable)) {
    checkPortal(String.fromCharCode(code), cells, report);
  }
  return terrain;
}

function checkSigns(row: string, y: number, report: Report): void {
  let known = 0;
  while (known < row.length && TILE_BY_CODE[row.charCodeAt(known)]) known++;
  if (known === row.length) return;
  [...row].forEach((sign, x) => {
    if (tileOf(sign)) return;
    const cause = `cell (${x},${y}) has the unknown sign ${quote(sign)}`;
    report('unknown-sign', `terrain[${y}]`, cause, [x, y]);
  });
}

function checkPortal(digit: string, cells: readonly Cell[], report: Report): void {
  const refuse = (code: ProblemCode, cell: Cell, cause: string) =>
    report(code, `terrain[${cell[1]}]`, `portal ${digit} at (${cell}) ${cause}`, cell);
  if (cells.length === 1) refuse('lone-portal', cells[0], 'has no partner');
  for (const cell of cells.slice(2)) {
    refuse('crowded-portal', cell, `is one of ${cells.length}, but portals come in pairs`);
  }
}
