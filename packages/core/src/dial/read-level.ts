import { type Fields, isFields, isIntegerFrom, listOf, readCell } from '../fields';
import { type OwnFields, readHeader } from '../known-fields';
import { type Cell, LIMITS, type Writable } from '../level';
import { badType, mismatch, type Report } from '../problem';
import { type DialLevelJson, hexRing, type Piece } from './level';

/** Reports a cell that is off the board or taken. */
type Claim = (cell: Cell, piece: string, path: string) => void;

/** The level in its standard form. It is whole only if nothing was reported. */
export function readDialLevel(json: Fields, own: OwnFields, report: Report): DialLevelJson {
  const level = readHeader(json, 'dial', own, report) as Writable<DialLevelJson>;
  level.radius = readRadius(json.radius, report);
  const claim = cellClaimer(level.radius, report);
  const pieces = listOf('piece', json.pieces, report).flatMap(
    (piece, i) => readPiece(piece, `pieces[${i}]`, own, claim, report) ?? [],
  );
  level.pieces = Object.freeze(pieces);
  return level;
}

/** A radius that cannot be read is taken as endless, so that the pieces are still checked. */
function readRadius(json: unknown, report: Report): number {
  if (!isIntegerFrom(0, json)) {
    report('bad-radius', 'radius', mismatch('a whole number from 0', json));
    return Infinity;
  }
  if (json > LIMITS.radius) report('too-large', 'radius', `a radius is at most ${LIMITS.radius}`);
  return json + 0;
}

function cellClaimer(radius: number, report: Report): Claim {
  const owners = new Map<string, string>();
  return (cell, piece, path) => {
    const owner = owners.get(`${cell}`);
    if (hexRing(cell) > radius) {
      report('off-board', path, `cell (${cell}) is off the board of radius ${radius}`, cell);
    } else if (owner) {
      report('cell-used-twice', path, `cell (${cell}) already belongs to ${owner}`, cell);
    } else owners.set(`${cell}`, piece);
  };
}

function readPiece(
  json: unknown,
  path: string,
  own: OwnFields,
  claim: Claim,
  report: Report,
): Piece | undefined {
  if (!isFields(json)) return badType(path, 'a piece', json, report);
  const meta = own.metaOf(json, 'piece', `${path}.`, report);
  const cells = Object.freeze(readBody(json.cells, path, claim, report));
  const { dir } = json;
  if (!isIntegerFrom(0, dir) || dir > 5) {
    report('bad-dir', `${path}.dir`, mismatch('0 to 5', dir), cells[0]);
    return undefined;
  }
  return Object.freeze({ cells, dir: dir + 0, ...(meta !== undefined && { meta }) });
}

function readBody(json: unknown, piece: string, claim: Claim, report: Report): Cell[] {
  if (!Array.isArray(json) || json.length === 0) {
    report('bad-type', `${piece}.cells`, 'expected a list of at least one cell');
    return [];
  }
  const cells: Cell[] = [];
  let before: Cell | undefined;
  for (let i = 0; i < json.length; i++) {
    const path = `${piece}.cells[${i}]`;
    const cell = readCell(json[i], path, report);
    if (cell) {
      claim(cell, piece, path);
      if (before && hexRing([cell[0] - before[0], cell[1] - before[1]]) > 1) {
        report('broken-body', path, `cell (${cell}) is not next to (${before})`, cell);
      }
      cells.push(cell);
    }
    before = cell;
  }
  return cells;
}
