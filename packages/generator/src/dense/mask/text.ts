// Masks as people type them, or save them from a spreadsheet:
//
//   Crown                  Crown,,,,,
//   rr..rr                 r,r,,,r,r
//   yyyyyy                 y,y,y,y,y,y
//   r = #e5484d            r = #e5484d,,,,,
import { badValue } from '@arrow-exodus/core/internal';
import { checkMask, type Mask, maskError, OUTSIDE_SIGN, signsOf } from './mask';

interface Line {
  readonly number: number;
  readonly text: string;
  /** The line as a spreadsheet's row, without quotes. A plain line has one field. */
  readonly fields: readonly string[];
  /** The fields that are not empty. */
  readonly filled: readonly string[];
}

const SEPARATOR = /[\t,;]/;
const FIELD = /[\t,;](?: *"((?:[^"]|"")*)" *(?=$|[\t,;])|([^\t,;]*))/g;
const PALETTE_ENTRY = /^(\S)\s*(?:[=:]\s*(\S.*)|\t(#[\da-f]{3,8}))$/iu;
const NAME_ENTRY = /^(?:name|title)\s*[=:]\s*(.+)$/i;
/** Excel's own way to name the separator, and the fence of a Markdown block. */
const MARKUP = /^("?sep=.?"?|```\w*)$/;
/** Cells with a space after each. */
const SPACED_ROW = /^(. )*.?$/u;
/** What people draw the outside with, in a drawing that has no dots or gaps. */
const FILLER_SIGNS = ['-', '_', '·', '░', '□', '⬜'];
/** A spreadsheet saves its tick boxes as words. */
const TICK_BOXES = new Map([
  ['TRUE', '1'],
  ['FALSE', '0'],
]);
/** Ample for the largest board, saved from a spreadsheet. */
const LONGEST_TEXT = 5_000_000;

/**
 * Reads a mask from text: its rows, and a line such as `r = #e5484d` for each sign with a colour.
 * A title above the rows becomes its name. Cells may be parted by spaces, or come from a
 * spreadsheet. In a drawing made of digits, 0 is outside. So is `-`, `_`, `░` or `⬜` in a drawing
 * that has no other outside, unless that sign has a colour.
 *
 * @throws {OptionError} naming the line that is wrong.
 */
export function parseMask(text: string): Mask {
  if (typeof text !== 'string') throw badValue('mask', 'text', text);
  if (text.length > LONGEST_TEXT) throw maskError('this text is too long to be a drawing');
  const palette: Record<string, string> = {};
  const names: string[] = [];
  const others = linesOf(text).filter((line) => {
    const [, sign, colour, colourInOwnCell] = PALETTE_ENTRY.exec(line.filled.join('\t')) ?? [];
    const [, name] = NAME_ENTRY.exec(line.filled.join(' ')) ?? [];
    // The commas of `rgb(9, 0, 0)` were taken for separators.
    if (sign) palette[sign] = (colour ?? colourInOwnCell).replaceAll('\t', ', ');
    if (name) names.push(name);
    return !sign && !name && !MARKUP.test(line.text);
  });
  const { title, drawing } = splitOffProse(others, Object.keys(palette));
  const rows = signsOf(checkMask(rowsOf(drawing, palette))).map((row) => row.join(''));
  const name = names[0] ?? title;
  return { rows, ...(Object.keys(palette).length > 0 && { palette }), ...(name && { name }) };
}

function linesOf(text: string): Line[] {
  const visible = text
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/[\p{Zs}０-９，．＃＝：]/gu, (sign) => sign.normalize('NFKC'));
  return visible.split(/\r*\n|\r/).map((line, index) => {
    // With a separator in front, the first field is matched like any other.
    const fields = Array.from(`,${line}`.matchAll(FIELD), ([, quoted, bare]) =>
      (quoted?.replaceAll('""', '"') ?? bare).trim(),
    ).map((field) => TICK_BOXES.get(field) ?? field);
    return { number: index + 1, text: line.trimEnd(), fields, filled: fields.filter(Boolean) };
  });
}

/** Takes the title and any notes off the top and the bottom of the drawing. */
function splitOffProse(lines: readonly Line[], paletteSigns: readonly string[]) {
  const plainRows = lines.filter((line) => !readsLikeWords(line));
  const drawnSigns = new Set([...plainRows.flatMap(signsIn), ...paletteSigns]);
  const hasPlainRow = plainRows.some(({ filled }) => filled.length > 0);
  const isProse = (line: Line) => {
    // A line with = is a colour that was mistyped, and is refused later.
    if (!hasPlainRow || !readsLikeWords(line) || line.text.includes('=')) return false;
    const signs = [...new Set(signsIn(line))];
    const strangers = signs.filter((sign) => !drawnSigns.has(sign));
    return strangers.length * 2 > signs.length || (strangers.length > 0 && isCapitalised(line));
  };
  const isRow = lines.map((line) => line.filled.length > 0 && !isProse(line));
  const [first, last] = [isRow.indexOf(true), isRow.lastIndexOf(true)];
  for (const line of [lines[first - 1], lines[last + 1]]) {
    if (line && /^[a-z]+$/.test(line.text) && line.text.length === lines[first].text.length) {
      const remedy = `write "name: ${line.text}", or give its signs colours`;
      throw maskError(`line ${line.number} could be a title or a row; ${remedy}`);
    }
  }
  const heading = lines.slice(0, first).find(({ filled }) => filled.length > 0);
  const title = heading?.filled.length === 1 ? heading.filled[0] : undefined;
  return { title: title?.replace(/^(#+|\/\/)\s*/, ''), drawing: lines.slice(first, last + 1) };
}

const signsIn = ({ filled }: Line) => Array.from(filled.join('').replaceAll(' ', ''));

const isCapitalised = ({ text }: Line) => /^\W*\p{Lu}\p{Ll}/u.test(text);

/** A row of a drawing repeats its signs in runs, and a word seldom repeats a letter. */
function readsLikeWords(line: Line): boolean {
  const signs = signsIn(line);
  if (line.filled.filter((field) => field.length === 1).length > 2) return false;
  const runs = signs.filter((sign, i) => sign !== signs[i - 1]).length;
  return (
    runs > signs.length * 0.6 && line.filled.some((field) => /\p{L}[\p{L}\d]|\p{Lo}/u.test(field))
  );
}

/** The rows with one sign to a cell, and nothing between. */
function rowsOf(drawing: readonly Line[], palette: object): string[] {
  for (const { number, text } of drawing) {
    const fault = /[^\P{Cc}\t]|[\uFFFD=:]/u.exec(text);
    if (!fault) continue;
    const place = `line ${number}, column ${fault.index + 1}`;
    throw maskError(`${place}: ${JSON.stringify(fault[0])} cannot be a cell`);
  }
  const isDoubleSpaced =
    drawing.length > 4 && drawing.every(({ text }, i) => !text === (i % 2 === 1));
  const lines = isDoubleSpaced ? drawing.filter(({ text }) => text) : drawing;
  const cells = isSheet(lines) ? sheetCells(lines) : typedCells(lines);
  const outside = otherSignForOutside(new Set(cells.flat()), palette);
  return cells.map((row) =>
    row.map((sign) => (sign && sign !== outside ? sign : OUTSIDE_SIGN)).join(''),
  );
}

function otherSignForOutside(used: ReadonlySet<string>, palette: object): string | undefined {
  const signs = [...used].join('').replaceAll(' ', '');
  if (/^[01]+$/.test(signs) || (/^\d+$/.test(signs) && !('0' in palette))) return '0';
  if (used.size < 2 || ['', ' ', OUTSIDE_SIGN].some((sign) => used.has(sign))) return undefined;
  return FILLER_SIGNS.find((sign) => used.has(sign) && !(sign in palette));
}

/** Whole rows that are indented by a tab, or pasted into one column, are no sheet of cells. */
function isSheet(lines: readonly Line[]): boolean {
  if (lines.some(({ filled }) => filled.length > 1)) return true;
  const hasSeparator = lines.some(({ fields }) => fields.length > 1);
  return hasSeparator && lines.every((line) => signsIn(line).length <= 1);
}

function typedCells(lines: readonly Line[]): string[][] {
  const rows = lines.map(({ text }) =>
    text
      .split(SEPARATOR)
      .join('')
      .replace(/^"(.*)"$/, '$1')
      .trimEnd(),
  );
  const isSpaced = [rows, rows.map((row) => row.trimStart())].find((each) =>
    each.every((row) => SPACED_ROW.test(row)),
  );
  if (!isSpaced) return rows.map((row) => Array.from(row));
  return isSpaced.map((row) => Array.from(row).filter((_, x) => x % 2 === 0));
}

function sheetCells(lines: readonly Line[]): string[][] {
  // A data frame is saved with its columns numbered, and often with its rows numbered too.
  const hasHeader = countsUp(lines[0].filled, 4);
  // An empty row is a gap in the shape only where empty cells are the way to draw the outside.
  const hasSignForOutside = lines.some(
    ({ filled }) => filled.includes('0') || filled.includes('.'),
  );
  const isGap = ({ fields }: Line) => fields.length > 1 && !hasSignForOutside;
  const body = lines
    .slice(hasHeader ? 1 : 0)
    .filter((line) => line.filled.length > 0 || isGap(line));
  const hasIndex =
    hasHeader &&
    countsUp(
      body.map(({ fields }) => fields[0]),
      2,
    );
  const cells = body.map(({ number, fields }) =>
    fields.map((field, x) => {
      const sign = hasIndex && x === 0 ? '' : field.replace(/^(\d)\.0+$/, '$1');
      if (Array.from(sign).length <= 1) return sign;
      throw maskError(`line ${number}, cell ${x + 1}: expected one sign, found "${sign}"`);
    }),
  );
  const used = cells.flatMap((row) => row.flatMap((sign, x) => (sign ? [x] : [])));
  const left = used.reduce((least, x) => Math.min(least, x), Infinity);
  const right = used.reduce((most, x) => Math.max(most, x), 0);
  return cells.map((row) => row.slice(left, right + 1));
}

/** Whether these are labels such as `0 1 2` or `A B C`. */
function countsUp(labels: readonly string[], least: number): boolean {
  const from = (start: number) => labels.every((label, i) => label === String(start + i));
  const isAlphabet = labels.slice(0, 26).every((label, i) => label === String.fromCharCode(65 + i));
  return labels.length >= least && (from(0) || from(1) || isAlphabet);
}
