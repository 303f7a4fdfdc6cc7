import { LIMITS } from '@arrow-exodus/core';
import { type Line, LONGEST_ROW } from './lines';
import { isHead, signsOf } from './signs';

const DELIMITER = /[\t,;]/;
/** Text in the first column and nothing in the others: a title or a note. */
const LONE_TEXT = /^(?:"((?:[^"]|"")+)" *|([^\t,;"][^\t;"]*?)(?=[\t,;]))(?:[\t,;] *(?:"" *)?)*$/;
/** Excel's own way to name the delimiter. */
const DELIMITER_LINE = /^\ufeff?sep=[\t,;]$/;

interface Row {
  readonly line: Line;
  /** One sign each, or none for floor. */
  readonly cells: readonly string[];
}

/**
 * Rewrites a grid that was saved or copied from a spreadsheet as a plain one, and lets all other
 * lines through. A lone row says too little, as a tab may also be indentation, so rows wait for
 * the end of their board.
 */
export class SheetReader {
  #rows: Row[] = [];
  /** A title, until it is known whether a spreadsheet's rows follow. */
  #title: Line | undefined;
  #followsSheet = false;

  /** Takes a line as it stands in the file, and gives those that are ready. */
  push(line: Line): Line[] {
    if (DELIMITER_LINE.test(line.text)) return this.end();
    const cells = cellsOf(line.text, this.#rows.length > 0);
    if (cells) {
      this.#rows.push({ line, cells });
      return this.#rows.length > LIMITS.side ? this.end() : [];
    }
    const ready = this.end();
    const text = loneTextOf(line);
    this.#followsSheet &&= text !== undefined;
    if (text && !this.#followsSheet) this.#title = line;
    else ready.push(text ?? line);
    return ready;
  }

  end(): Line[] {
    const rows = this.#rows.splice(0);
    const title = this.#title ? [this.#title] : [];
    this.#title = undefined;
    if (!isSheet(rows)) return [...title, ...rows.map(asItStands)];
    this.#followsSheet = true;
    return [...title.map((line) => loneTextOf(line) as Line), ...drawn(rows)];
  }
}

function cellsOf(text: string, isInBoard: boolean): string[] | undefined {
  if (text.length > LONGEST_ROW) return undefined;
  const delimiter = DELIMITER.exec(text)?.[0];
  // An editor that trims lines leaves no tab after a row's only cell.
  if (!delimiter) return isInBoard && signsOf(text).length === 1 ? signsOf(text) : undefined;
  const cells = text.split(delimiter).map((cell) => signsOf(cell.replace(/^\s*"(.*)"\s*$/, '$1')));
  return cells.every((signs) => signs.length <= 1)
    ? cells.map((signs) => signs[0] ?? '')
    : undefined;
}

function loneTextOf(line: Line): Line | undefined {
  if (line.text.length > LIMITS.side) return undefined;
  const [, inQuotes, bare] = LONE_TEXT.exec(line.text.replace(/^\ufeff/, '')) ?? [];
  const text = inQuotes?.replaceAll('""', '"') ?? bare;
  return text === undefined ? undefined : { ...line, text };
}

function isSheet(rows: readonly Row[]): boolean {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  if (filled.some(({ line }) => /[,;]/.test(line.text))) return true;
  // Tabs also part the floor cells of a dial grid, and indent a board of one column.
  const isIndented = ({ cells }: Row) => cells.findIndex(Boolean) === filled[0].cells.length - 1;
  return filled.some(({ cells }) => cells.some(isHead)) && !filled.every(isIndented);
}

/** An empty row that belongs to no board is a blank line. */
function asItStands({ line, cells }: Row): Line {
  return cells.some(Boolean) ? line : { ...line, text: '' };
}

function drawn(rows: readonly Row[]): Line[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  return rows.map(({ line, cells }, y) => {
    // A short first row may have lost its tabs at either end, so it stays short and is refused.
    const length = y === 0 && line.text.includes('\t') && cells[0] ? cells.length : width;
    const text = Array.from({ length }, (_, x) => cells[x] || '.').join(' ');
    return { ...line, text, isFromSheet: true };
  });
}
