import {
  type Cell,
  type DialLevel,
  type DialLevelJson,
  LIMITS,
  type Piece,
} from '@arrow-exodus/core';
import { CodecError } from '../error';
import { labelFor } from '../label';
import { badGrid, type Line } from './lines';
import { excerpt } from './quoting';

const NEEDLES_NOTE = /^needles *:(.*)$/i;
const PIECE_CELL = /^([a-z]+)(\d*)$/;
const NEEDLES_IN_LINE = 20;

/** A piece as it is drawn: its cells by their place in its path, and the first row that has one. */
interface Drawing {
  readonly cells: Map<number, Cell>;
  readonly line: Line;
}

export function isNeedlesNote(text: string): boolean {
  return NEEDLES_NOTE.test(text);
}

/** Whether a line is all floor and numbered piece cells, with at least one of those. */
export function looksLikeDialRow(text: string): boolean {
  return /\d/.test(text) && text.split(/\s+/).every((cell) => /^(\.|[a-z]{1,3}\d+)$/i.test(cell));
}

/** The cells of row `r`, left to right. */
function hexRow(radius: number, r: number): Cell[] {
  const first = 0 - radius - Math.min(0, r);
  return Array.from({ length: 2 * radius + 1 - Math.abs(r) }, (_, i) => [first + i, r]);
}

export function formatDialGrid({ radius, pieces }: DialLevel): string[] {
  const tokens = new Map<string, string>();
  let longest = 0;
  for (const [index, { cells }] of pieces.entries()) {
    for (const [place, cell] of cells.entries()) {
      const token = `${labelFor(index)}${place + 1}`;
      tokens.set(`${cell}`, token);
      longest = Math.max(longest, token.length);
    }
  }
  const halfCell = Math.ceil((longest + 1) / 2);
  const lines: string[] = [];
  for (let r = -radius; r <= radius; r++) {
    const row = hexRow(radius, r).map((cell) =>
      (tokens.get(`${cell}`) ?? '.').padEnd(2 * halfCell),
    );
    lines.push(' '.repeat(Math.abs(r) * halfCell) + row.join('').trimEnd());
  }
  const needles = pieces.map(({ dir }, index) => `${labelFor(index)}=${dir}`);
  while (needles.length > 0) lines.push(`needles: ${needles.splice(0, NEEDLES_IN_LINE).join(' ')}`);
  return lines;
}

export function parseDialGrid(rows: readonly Line[], notes: readonly Line[]): DialLevelJson {
  const radius = (rows.length - 1) / 2;
  if (radius > LIMITS.radius) {
    throw new CodecError('too-large', `a radius is at most ${LIMITS.radius}`, {
      line: rows[0].number,
    });
  }
  if (!Number.isInteger(radius)) {
    throw badGrid(
      rows[0],
      'ragged-row',
      `a dial board has an odd number of rows, but this has ${rows.length}`,
    );
  }
  const drawings = readDrawings(rows, radius);
  const needles = readNeedles(notes, drawings);
  const pieces = [...drawings]
    .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
    .map(([label, drawing]) => toPiece(label, drawing, needles.get(label)));
  return { rules: 'dial', radius, pieces };
}

function readDrawings(rows: readonly Line[], radius: number): Map<string, Drawing> {
  const drawings = new Map<string, Drawing>();
  for (const [y, line] of rows.entries()) {
    const cells = hexRow(radius, y - radius);
    const tokens = line.text.toLowerCase().split(/\s+/);
    if (tokens.length !== cells.length) {
      const cause = `the row has ${tokens.length} cells, but radius ${radius} needs ${cells.length}`;
      throw badGrid(line, 'ragged-row', cause);
    }
    for (const [x, token] of tokens.entries()) {
      if (token === '.') continue;
      const [, label, digits] = PIECE_CELL.exec(token) ?? [];
      if (!label)
        throw badGrid(
          line,
          'bad-piece',
          `expected "." or a cell such as a1, found ${excerpt(token)}`,
        );
      const drawing = drawings.get(label) ?? { cells: new Map(), line };
      const place = Number(digits || 1);
      if (drawing.cells.has(place)) {
        throw badGrid(
          line,
          'bad-piece',
          `${excerpt(token)} is drawn twice: number a piece's cells from 1`,
        );
      }
      drawings.set(label, drawing);
      drawing.cells.set(place, cells[x]);
    }
  }
  return drawings;
}

function readNeedles(notes: readonly Line[], drawings: Map<string, Drawing>): Map<string, number> {
  const needles = new Map<string, number>();
  for (const line of notes) {
    const list = NEEDLES_NOTE.exec(line.text)?.[1] ?? line.text;
    for (const entry of list.toLowerCase().match(/[^\s,=]+(?: ?= ?[^\s,]*)?/g) ?? []) {
      const [, label, dir] = /^([a-z]+) ?= ?([0-5])$/.exec(entry) ?? [];
      if (!label)
        throw badGrid(
          line,
          'bad-needle',
          `expected a needle from a=0 to a=5, found ${excerpt(entry)}`,
        );
      if (!drawings.has(label))
        throw badGrid(line, 'bad-needle', `there is no piece ${excerpt(label)}`);
      if (needles.has(label))
        throw badGrid(line, 'bad-needle', `piece ${excerpt(label)} has two needles`);
      needles.set(label, Number(dir));
    }
  }
  return needles;
}

function toPiece(label: string, { cells, line }: Drawing, dir: number | undefined): Piece {
  if (dir === undefined) {
    throw badGrid(
      line,
      'bad-needle',
      `piece ${excerpt(label)} has no heading in a line such as "needles: a=0"`,
    );
  }
  const path = Array.from({ length: cells.size }, (_, i) => {
    const cell = cells.get(i + 1);
    if (!cell) throw badGrid(line, 'bad-piece', `piece ${excerpt(label)} has no cell ${i + 1}`);
    return cell;
  });
  return { cells: path, dir };
}
