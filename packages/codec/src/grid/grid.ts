import { type Level, type LevelJson, parseLevel } from '@arrow-exodus/core';
import { CodecError } from '../error';
import { formatDialGrid, isNeedlesNote, parseDialGrid } from './dial';
import { formatFlightGrid } from './format-flight';
import { badGrid, contentOf, LINE_BREAK, type Line } from './lines';
import { isFlightNote } from './notes';
import { parseFlightGrid } from './parse-flight';
import { formatTitle, isDialTitle, isFlightTitle, isNameLine, readTitle } from './title';

/** Settings for `formatGrid`. */
export interface GridOptions {
  /** Draws a flight board with `↑→↓←`, line-drawn tails and spaces between cells. */
  readonly unicode?: boolean;
}

/**
 * A level as a text grid that `parseGrid` reads back. It keeps the board, the order of the arrows
 * or pieces, labels and the name, which is quoted if it has control characters.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function formatGrid(level: LevelJson, { unicode = false }: GridOptions = {}): string {
  const valid = parseLevel(level);
  const title = valid.name === undefined ? [] : [formatTitle(valid.name)];
  const board = valid.rules === 'dial' ? formatDialGrid(valid) : formatFlightGrid(valid, unicode);
  return [...title, ...board].join('\n');
}

/**
 * The level in a text grid: at its simplest, `^>v<` on rows of terrain. A title may stand above it,
 * and notes such as `2,1: spin` below. For a text with several grids, use `readLevels`.
 *
 * @throws {CodecError} if the grid cannot be read, with the line at fault.
 * @throws {LevelError} if it draws an invalid level.
 */
export function parseGrid(text: string): Level {
  const lines = text
    .split(LINE_BREAK)
    .map(contentOf)
    .map((line, i, all) => ({ text: line, number: i + 1, followsGap: all[i - 1] === '' }))
    .filter((line) => line.text !== '');
  if (lines.length === 0)
    throw new CodecError('bad-grid', 'the grid is empty', { fault: 'no-rows' });
  return parseGridLines(lines);
}

export function isNote(text: string): boolean {
  return isFlightNote(text) || isNeedlesNote(text);
}

export function parseGridLines(lines: readonly Line[]): Level {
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
    const advice = 'remove it or, if another level starts here, put a "name:" line above that';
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
