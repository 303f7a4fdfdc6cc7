import { looksLikeDialRow } from './dial';
import type { Line } from './lines';
import { quotedIfNeeded, unquoted } from './quoting';
import { isBoardMark, isHead, isKnownSign, looksLikeRow, signsOf } from './signs';

const NAME_LINE = /^(?:name|title) *:(.*)$/is;
/** What people type by mistake for a pit, stone or floor. */
const STAND_INS = 'O0Xx*_';
/** What people type by mistake for a head or a tail. */
const HEADING_LETTERS = 'URDL';
/** Two letters in a row, or one of a script in which that is a word. */
const WORD = /\p{L}{2}|\p{Lo}/u;

export function formatTitle(name: string): string {
  return `name: ${quotedIfNeeded(name)}`;
}

export function isNameLine(text: string): boolean {
  return NAME_LINE.test(text);
}

export function readTitle(line: Line): string {
  const name = NAME_LINE.exec(line.text)?.[1];
  return name === undefined ? line.text.replace(/^#+ +/, '') : unquoted(name.trim(), line);
}

/**
 * Whether a grid's first line is its title. In doubt it is a row: a title taken for a row gives an
 * error, but a mistyped row taken for a title would quietly give another level.
 */
export function isFlightTitle(first: Line, second: Line): boolean {
  if (looksLikeRow(first.text)) return false;
  const signs = signsOf(first.text);
  const hasWord = WORD.test(first.text);
  // `v` is left out, as words have it too.
  const hasHead = signs.some((sign) => sign !== 'v' && isHead(sign));
  if (signs.length !== signsOf(second.text).length) return hasWord || !hasHead;
  const slips = signs.filter((sign) => !isKnownSign(sign) && !STAND_INS.includes(sign));
  if (!hasWord || hasHead || slips.every((sign) => HEADING_LETTERS.includes(sign))) return false;
  return slips.length > (signs.some(isBoardMark) ? 1 : 0);
}

/** A hex board has an odd number of rows, so a line over that is a title unless it is drawn. */
export function isDialTitle(first: Line, lineCount: number): boolean {
  return lineCount % 2 === 0 && !looksLikeDialRow(first.text) && !looksLikeRow(first.text);
}
