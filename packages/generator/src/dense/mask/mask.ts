import { badOption, refuse } from '../../option-checks';

/** A shape to fill with arrows, and its colours. */
export interface Mask {
  /**
   * One string a row. `.` and space are outside, and any other sign is inside. No arrow crosses
   * from one sign to another.
   */
  readonly rows: readonly string[];
  /** By sign, the colour that goes to `meta.color` of the arrows there. */
  readonly palette?: Readonly<Record<string, string>>;
  /** Becomes the level's name. */
  readonly name?: string;
}

export const OUTSIDE_SIGN = '.';

/** How a message names a mask. */
export function labelOf({ name }: Pick<Mask, 'name'>): string {
  return name === undefined ? 'mask' : `mask ${JSON.stringify(name)}`;
}

const PALETTE_LINE = /^\s*(\S)\s*[=:]\s*(\S.*)$/u;

/**
 * Reads a mask from text: its rows, and a line such as `r = #e5484d` for each sign with a colour.
 * Cells may be parted by spaces, or come from a spreadsheet. Among only 0 and 1, 0 is outside.
 *
 * @throws {RangeError} with the code `bad-option`, naming the line that is wrong.
 */
export function parseMask(text: string): Mask {
  const rows: string[] = [];
  const palette: Record<string, string> = {};
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  for (const [index, line] of lines.map((each) => each.trimEnd()).entries()) {
    const [, sign, colour] = PALETTE_LINE.exec(line) ?? [];
    const fault = sign ? undefined : /[^\P{Cc}\t]|[\uFFFD=:]/u.exec(line);
    if (fault) {
      const place = `line ${index + 1}, column ${fault.index + 1}`;
      badOption(`mask: ${place}: ${JSON.stringify(fault[0])} cannot be a cell`);
    }
    if (sign) palette[sign] = colour;
    else rows.push(line);
  }
  const drawn = closedUp(rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1));
  const mask = { rows: drawn, ...(Object.keys(palette).length > 0 && { palette }) };
  return { ...mask, rows: signsOf(readMask(mask)).map((row) => row.join('')) };
}

/** The rows with one sign to a cell, and nothing between. */
function closedUp(rows: string[]): string[] {
  const parting = /[\t,;]/.exec(rows.join(''))?.[0];
  const isSpaced = rows.every((row) => /^(. )*.?$/u.test(row));
  const cellsOf = (row: string, y: number) => {
    if (!parting) return Array.from(row).filter((_, x) => !isSpaced || x % 2 === 0);
    return row.split(parting).map((field, x) => {
      const sign = field.trim().replace(/^"(.*)"$/, '$1') || OUTSIDE_SIGN;
      if (Array.from(sign).length === 1) return sign;
      return refuse(`mask: row ${y + 1}, cell ${x + 1}`, 'one sign', sign);
    });
  };
  const closed = rows.map((row, y) => cellsOf(row, y).join(''));
  const isBinary = closed.every((row) => /^[01]*$/.test(row));
  return isBinary ? closed.map((row) => row.replaceAll('0', OUTSIDE_SIGN)) : closed;
}

/** Checks a mask in either of its forms. */
export function readMask(given: Mask | readonly string[]): Mask {
  const mask = (Array.isArray(given) ? { rows: given } : given) as Mask;
  const isText = (value: unknown) => typeof value === 'string';
  if (!Array.isArray(mask?.rows) || !mask.rows.every(isText)) {
    badOption('mask: expected rows of text, or { rows, palette }');
  }
  if (!mask.rows.some((row) => /[^. ]/.test(row))) {
    badOption(`${labelOf(mask)}: no cell is inside the shape; draw it with #`);
  }
  if (!Object.values(mask.palette ?? {}).every(isText)) {
    refuse('mask.palette', 'a colour, as text, for each sign', mask.palette);
  }
  return mask;
}

/** The signs as a rectangle: editors drop the spaces that end a row. */
export function signsOf({ rows }: Mask): string[][] {
  const signs = rows.map((row) => Array.from(row.replaceAll(' ', OUTSIDE_SIGN)));
  const width = signs.reduce((most, row) => Math.max(most, row.length), 0);
  return signs.map((row) => row.concat(new Array(width - row.length).fill(OUTSIDE_SIGN)));
}
