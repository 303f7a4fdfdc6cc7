import { type Level, LIMITS } from '@arrow-exodus/core';
import { CodecError } from '../error';
import { looksLikeDialRow } from '../grid/dial';
import { isNote, isOverlong, parseGridLines } from '../grid/grid';
import { contentOf, type Line } from '../grid/lines';
import { excerpt, shortened } from '../grid/quoting';
import { SheetReader } from '../grid/sheet';
import { isKnownSign, looksLikeRow, signsOf } from '../grid/signs';
import { isNameLine } from '../grid/title';
import { checkEncoding, type Emit, entryAt } from './entry';

/** More lines than any valid grid has, so those after them need not be kept. */
const MOST_LINES = 2 * LIMITS.arrows;

/** Gathers the lines of each grid. It gets every line that is neither JSON nor a share code. */
export class GridReader {
  readonly #emit: Emit;
  readonly #sheet = new SheetReader();
  #lines: Line[] = [];
  #hasBoard = false;
  #followsGap = false;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** Takes a line as it stands in the file. */
  read(raw: Line): void {
    for (const line of this.#sheet.push(raw)) this.#gather(line);
  }

  end(): void {
    for (const line of this.#sheet.end()) this.#gather(line);
    this.#endBoard();
  }

  #gather({ text: raw, number, isFromSheet }: Line): void {
    const text = contentOf(raw);
    // A blank line ends a board, but may stand between it and its title or notes.
    if (text === '') {
      this.#followsGap = true;
      return;
    }
    if (this.#startsAnother(text, isFromSheet)) this.#endBoard();
    const isDrawn = isOverlong(text) || (!isNameLine(text) && isPartOfBoard(text));
    const mayWait = isDrawn || (!isNameLine(text) && mayBeRow(text));
    if (!this.#hasBoard && (!mayWait || this.#lines.length > LIMITS.side)) this.#endBoard();
    // One overlong line refuses the board, so nothing after it need be kept.
    if (
      this.#lines.length < MOST_LINES &&
      !isOverlong(this.#lines[this.#lines.length - 1]?.text ?? '')
    ) {
      this.#lines.push({ text, number, isFromSheet, followsGap: this.#followsGap });
    }
    this.#hasBoard ||= isDrawn;
    this.#followsGap = false;
  }

  #endBoard(): void {
    const lines = this.#lines;
    if (this.#hasBoard) this.#emit(entryAt(lines[0].number, () => parseChecked(lines)));
    else for (const line of lines) this.#reportStray(line);
    this.#lines = [];
    this.#hasBoard = false;
  }

  #startsAnother(text: string, isFromSheet?: boolean): boolean {
    if (isNameLine(text)) return true;
    if (!this.#hasBoard || !this.#followsGap || isNote(text)) return false;
    // Some programs save a sheet's empty row as an empty line. That could also part two levels, so
    // the rows stay together and are refused.
    const last = this.#lines[this.#lines.length - 1];
    const isInSheet = last.isFromSheet
      ? isFromSheet || looksLikeRow(text)
      : isFromSheet && !isNote(last.text);
    return !isInSheet && !this.#mayBeDoubleSpaced(text);
  }

  /** Such rows stay together, to be refused, rather than pass as levels of one row each. */
  #mayBeDoubleSpaced(text: string): boolean {
    const last = this.#lines[this.#lines.length - 1];
    const before = this.#lines[this.#lines.length - 2];
    if ([text, last.text].some(isOverlong)) return false;
    const standsAlone = !before || last.followsGap || !mayBeRow(before.text);
    const isAsWide = signsOf(last.text).length === signsOf(text).length;
    return standsAlone && isAsWide && looksLikeRow(last.text) && looksLikeRow(text);
  }

  #reportStray({ text, number }: Line): void {
    // A heading or a comment is no level that went wrong.
    if (/^#+ /.test(text)) return;
    const cause = `expected level JSON, a share code (AEX1:…) or a grid, found ${excerpt(text)}`;
    const error =
      checkEncoding(text, number) ??
      new CodecError('not-a-level', cause, { line: number, found: shortened(text) });
    this.#emit({ line: number, error });
  }
}

/** Whether a line could come straight after a grid's title. */
export function mayStartBoard(text: string): boolean {
  return (
    text !== '' && !isOverlong(text) && !isNote(text) && (isPartOfBoard(text) || mayBeRow(text))
  );
}

function isPartOfBoard(text: string): boolean {
  return isNote(text) || looksLikeRow(text) || looksLikeDialRow(text);
}

/** Rows such as `ooo` or `rrd` pass for words, so they wait to see whether a board follows. */
function mayBeRow(text: string): boolean {
  return signsOf(text).every(isKnownSign);
}

function parseChecked(lines: readonly Line[]): Level {
  for (const { text, number } of lines) {
    const error = checkEncoding(text, number);
    if (error) throw error;
  }
  return parseGridLines(lines);
}
