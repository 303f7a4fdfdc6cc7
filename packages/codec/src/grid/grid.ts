import { type Level, type LevelJson, LIMITS, parseLevel } from '@arrow-exodus/core';
import {
  aBoolean,
  arrayOf,
  aString,
  checkOptions,
  parseForVerdict,
} from '@arrow-exodus/core/internal';
import type { EncodeOptions } from '../code/share-code';
import { CodecError } from '../error';
import { formatDialGrid, isNeedlesNote, parseDialGrid } from './dial';
import { formatFlightGrid } from './format-flight';
import { badGrid, contentOf, LINE_BREAK, type Line, LONGEST_ROW } from './lines';
import { isFlightNote } from './notes';
import { parseFlightGrid } from './parse-flight';
import { SheetReader } from './sheet';
import { formatTitle, isDialTitle, isFlightTitle, isNameLine, readTitle } from './title';

/** Enough for an `order:` line that names every arrow. */
const LONGEST_NOTE = 16 * LIMITS.arrows;

/** Settings for `formatGrid`. */
export interface GridOptions extends EncodeOptions {
  /** Draws a flight board with `↑→↓←`, line-drawn tails and spaces between cells. */
  readonly unicode?: boolean;
}

/**
 * A level as a text grid that `parseGrid` reads back. It keeps the board, the order of the arrows
 * or pieces, labels and the name, which is quoted if it has control characters.
 *
 * @throws {LevelError} if the level is invalid or has an unknown field, as `encode` does.
 */
export function formatGrid(level: LevelJson, options?: GridOptions | number): string {
  // `levels.map(formatGrid)` passes an index.
  const given = typeof options === 'number' ? undefined : options;
  const { unicode = false, ignoreFields } = checkOptions(given, {
    unicode: aBoolean,
    ignoreFields: arrayOf(aString),
  });
  const valid = parseForVerdict(level, ignoreFields);
  const title = valid.name === undefined ? [] : [formatTitle(valid.name)];
  const board = valid.rules === 'dial' ? formatDialGrid(valid) : formatFlightGrid(valid, unicode);
  return [...title, ...board].join('\n');
}

/**
 * The level in a text grid: at its simplest, `^>v<` on rows of terrain. A title may stand above it,
 * and notes such as `2,1: spin` below. Cells may be parted by tabs, commas or semicolons, as a
 * spreadsheet saves them; an empty one is floor. For a text with several grids, use `readLevels`.
 *
 * @throws {CodecError} if the grid cannot be read, with the line at fault.
 * @throws {LevelError} if it draws an invalid level.
 */
export function parseGrid(text: string): Level {
  if (typeof text !== 'string')
    throw new CodecError('bad-grid', 'a grid is text', { fault: 'no-rows' });
  const sheet = new SheetReader();
  const lines = text
    .split(LINE_BREAK)
    .flatMap((line, i) => sheet.push({ text: line, number: i + 1 }))
    .concat(sheet.end())
    .map((line) => ({ ...line, text: contentOf(line.text) }))
    .map((line, i, all) => ({ ...line, followsGap: all[i - 1]?.text === '' }))
    .filter((line) => line.text !== '');
  if (lines.length === 0)
    throw new CodecError('bad-grid', 'the grid is empty', { fault: 'no-rows' });
  return parseGridLines(lines);
}

export function isNote(text: string): boolean {
  return isFlightNote(text) || isNeedlesNote(text);
}

/** Whether a line is too long to be looked at more closely. */
export function isOverlong(text: string): boolean {
  return text.length > (isNameLine(text) || isNote(text) ? LONGEST_NOTE : LONGEST_ROW);
}

export function parseGridLines(lines: readonly Line[]): Level {
  const overlong = lines.find((line) => isOverlong(line.text));
  if (overlong) {
    const cause = `this line is too long: a board has at most ${LIMITS.side} cells a side`;
    throw new CodecError('too-large', cause, { line: overlong.number });
  }
  const firstNote = lines.findIndex((line) => isNote(line.text));
  const rows = lines.slice(0, firstNote < 0 ? undefined : firstNote);
  const notes = lines.slice(rows.length);
  const isDial =
    notes.some((line) => isNeedlesNote(line.text)) ||
    (notes.length === 0 && rows.slice(1).some((line) => /(^|\s)a1(\s|$)/.test(line.text)));
  const title = hasTitle(rows, isDial) ? rows.shift() : undefined;
  if (rows.length === 0) throw badGrid(lines[0], 'no-rows', 'the grid has no rows');
  const parted = rows.slice(1).find((row) => row.followsGap);
  if (parted) {
    const advice =
      'remove it, write "." in it if it is a row of floor, or put a "name:" line here if another level starts';
    throw badGrid(
      parted,
      'blank-line',
      `a blank line parts this row from the one above: ${advice}`,
    );
  }
  const board = isDial ? parseDialGrid(rows, notes) : parseFlightGrid(rows, notes);
  return parseLevel({ ...board, name: title && readTitle(title) });
}

function hasTitle(lines: readonly Line[], isDial: boolean): boolean {
  const [first, second] = lines;
  if (first && isNameLine(first.text)) return true;
  if (!second) return false;
  return isDial ? isDialTitle(first, lines.length) : isFlightTitle(first, second);
}
