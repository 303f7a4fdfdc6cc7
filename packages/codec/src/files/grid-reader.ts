import { type Level, LIMITS } from '@arrow-exodus/core';
import { CodecError } from '../error';
import { looksLikeDialRow } from '../grid/dial';
import { isNote, parseGridLines } from '../grid/grid';
import type { Line } from '../grid/lines';
import { excerpt } from '../grid/quoting';
import { isKnownSign, looksLikeRow, signsOf } from '../grid/signs';
import { isNameLine } from '../grid/title';
import { checkEncoding, type Emit, entryAt } from './entry';

/** More lines than any valid grid has, so those after them need not be kept. */
const MOST_LINES = 2 * LIMITS.arrows;

/** Gathers the lines of each grid. It gets every line that is neither JSON nor a share code. */
export class GridReader {
  readonly #emit: Emit;
  #lines: Line[] = [];
  #hasBoard = false;
  #followsGap = false;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** A blank line ends a board, but may stand between it and its title or notes. */
  gap(): void {
    this.#followsGap = true;
  }

  read(line: Line): void {
    if (this.#startsAnother(line.text)) this.end();
    const isDrawn = !isNameLine(line.text) && isPartOfBoard(line.text);
    const mayWait = isDrawn || mayBeRow(line.text);
    if (!this.#hasBoard && (!mayWait || this.#lines.length > LIMITS.side)) this.end();
    if (this.#lines.length < MOST_LINES)
      this.#lines.push({ ...line, followsGap: this.#followsGap });
    this.#hasBoard ||= isDrawn;
    this.#followsGap = false;
  }

  end(): void {
    const lines = this.#lines;
    if (this.#hasBoard) this.#emit(entryAt(lines[0].number, () => parseChecked(lines)));
    else for (const line of lines) this.#reportStray(line);
    this.#lines = [];
    this.#hasBoard = false;
  }

  #startsAnother(text: string): boolean {
    if (isNameLine(text)) return true;
    return this.#hasBoard && this.#followsGap && !isNote(text) && !this.#mayBeDoubleSpaced(text);
  }

  /** Such rows stay together, to be refused, rather than pass as levels of one row each. */
  #mayBeDoubleSpaced(text: string): boolean {
    const last = this.#lines[this.#lines.length - 1];
    const before = this.#lines.at(-2);
    const standsAlone = !before || last.followsGap || !mayBeRow(before.text);
    const isAsWide = signsOf(last.text).length === signsOf(text).length;
    return standsAlone && isAsWide && looksLikeRow(last.text) && looksLikeRow(text);
  }

  #reportStray({ text, number }: Line): void {
    // A heading or a comment is no level that went wrong.
    if (/^#+ /.test(text)) return;
    const cause = `expected level JSON, a share code (AEX1:…) or a grid, found ${excerpt(text)}`;
    const error = checkEncoding(text, number) ?? new CodecError('not-a-level', cause, number);
    this.#emit({ line: number, error });
  }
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
