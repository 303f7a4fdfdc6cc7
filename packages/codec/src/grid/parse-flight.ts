import {
  type Arrow,
  type Cell,
  DIRECTIONS,
  type FlightLevelJson,
  LIMITS,
} from '@arrow-exodus/core';
import { CodecError } from '../error';
import { badGrid, type Line } from './lines';
import { applyNotes } from './notes';
import { excerpt } from './quoting';
import { ASCII_HEADS, isKnownSign, signsOf, TAIL_SIDES } from './signs';
import { traceTails } from './tails';

export function parseFlightGrid(rows: readonly Line[], notes: readonly Line[]): FlightLevelJson {
  const signs = readSigns(rows);
  const heads = signs.flatMap((row, y) =>
    row.flatMap((sign, x): Cell[] => (ASCII_HEADS.includes(sign) ? [[x, y]] : [])),
  );
  if (heads.length === 0)
    throw badGrid(rows[0], 'no-arrows', 'the grid has no arrows: draw them as ^ > v <');
  const tails = traceTails(signs, heads, rows);
  const arrows = heads.map(
    ([x, y], i): Arrow => ({
      at: [x, y],
      dir: DIRECTIONS[ASCII_HEADS.indexOf(signs[y][x])],
      tail: tails[i],
    }),
  );
  const terrain = signs.map((row) => row.map(terrainUnder).join(''));
  return applyNotes({ rules: 'flight', terrain, arrows }, notes);
}

function terrainUnder(sign: string): string {
  return ASCII_HEADS.includes(sign) || sign in TAIL_SIDES ? '.' : sign;
}

function adviceOn(sign: string, y: number): string {
  if (sign === ',' || sign === ';') return ': each cell of a spreadsheet holds one sign or none';
  return y === 0 ? '; if this line is a title, start it with "name:"' : '';
}

function readSigns(rows: readonly Line[]): string[][] {
  const width = signsOf(rows[0].text).length;
  if (rows.length > LIMITS.side || width > LIMITS.side) {
    const cause = `a board has at most ${LIMITS.side} cells a side`;
    throw new CodecError('too-large', cause, { line: rows[0].number });
  }
  const isSpaced = /\s/.test(rows[0].text);
  return rows.map((line, y) => {
    const signs = signsOf(line.text);
    const x = signs.findIndex((sign) => !isKnownSign(sign));
    if (x >= 0) {
      const cause = `cell (${x},${y}) has the unknown sign ${excerpt(signs[x])}${adviceOn(signs[x], y)}`;
      throw badGrid(line, 'unknown-sign', cause, { cell: [x, y], found: signs[x] });
    }
    // Dropping a space that stood for floor would quietly give another board.
    const groups = line.text.split(/\s+/).length;
    if (groups !== (isSpaced ? signs.length : 1)) {
      throw badGrid(
        line,
        'uneven-spaces',
        'put spaces between all cells or none, and write floor as "."',
      );
    }
    if (signs.length !== width) {
      throw badGrid(
        line,
        'ragged-row',
        `the row has ${signs.length} cells, but the first has ${width}`,
      );
    }
    return signs;
  });
}
