import { type Cell, LIMITS } from '../level';
import { quote, type Report } from '../problem';

const NEEDS_A_LOOK = /[^.#%o/\\NESW]/;

/** The name of a terrain sign, for messages. */
export function describeSign(sign: string): string {
  if (sign === '#') return 'stone';
  if (sign === '%') return 'a cracked wall';
  if (sign === 'o') return 'a pit';
  if ('/\\'.includes(sign)) return 'a mirror';
  if ('NESW'.includes(sign)) return 'a deflector';
  return sign >= '1' && sign <= '9' ? 'a portal' : 'not floor';
}

/** The rows, or nothing when they are not a rectangle that arrows can be checked against. */
export function readTerrain(value: unknown, report: Report): readonly string[] | undefined {
  if (!Array.isArray(value)) {
    report('bad-type', 'terrain', `expected a list of rows, found ${quote(value)}`);
    return undefined;
  }
  if (value.length > LIMITS.side || value.some(isTooWide)) {
    report('too-large', 'terrain', `a board has at most ${LIMITS.side} cells a side`);
    return undefined;
  }
  if (value.every((row) => row === '')) {
    report('empty-terrain', 'terrain', 'the board has no cells');
    return undefined;
  }
  const rows: string[] = [];
  const portals = new Map<string, Cell[]>();
  for (let y = 0; y < value.length; y++) {
    const row: unknown = value[y];
    if (typeof row !== 'string') {
      report('bad-type', `terrain[${y}]`, `expected a row of signs, found ${quote(row)}`);
      continue;
    }
    if (NEEDS_A_LOOK.test(row)) readRareSigns(row, y, portals, report);
    if (rows.length === 0 || row.length === rows[0].length) rows.push(row);
    else {
      const cause = `the row has ${row.length} cells, but the first has ${rows[0].length}`;
      report('ragged-terrain', `terrain[${y}]`, cause);
    }
  }
  for (const [digit, cells] of portals) checkPortal(digit, cells, report);
  return rows.length === value.length ? Object.freeze(rows) : undefined;
}

function isTooWide(row: unknown): boolean {
  return typeof row === 'string' && row.length > LIMITS.side;
}

function readRareSigns(row: string, y: number, portals: Map<string, Cell[]>, report: Report): void {
  [...row].forEach((sign, x) => {
    if (sign >= '1' && sign <= '9') {
      const cells = portals.get(sign) ?? [];
      cells.push([x, y]);
      portals.set(sign, cells);
    } else if (NEEDS_A_LOOK.test(sign)) {
      const cause = `cell ${x},${y} has the unknown sign ${quote(sign)}`;
      report('unknown-sign', `terrain[${y}]`, cause, [x, y]);
    }
  });
}

function checkPortal(digit: string, cells: readonly Cell[], report: Report): void {
  if (cells.length === 1) {
    const [cell] = cells;
    report('lone-portal', `terrain[${cell[1]}]`, `portal ${digit} at ${cell} has no partner`, cell);
  }
  for (const cell of cells.slice(2)) {
    const cause = `portal ${digit} at ${cell} is one of ${cells.length}, but portals come in pairs`;
    report('crowded-portal', `terrain[${cell[1]}]`, cause, cell);
  }
}
