import {
  anyValue,
  badValue,
  checkOptions,
  isFields,
  OptionError,
} from '@arrow-exodus/core/internal';

/** A shape to fill with arrows, and its colours. */
export interface Mask {
  /**
   * One string for each row. A `.` or a space is outside, and any other sign is inside. No arrow
   * crosses from one sign to another.
   */
  readonly rows: readonly string[];
  /** For each sign, the colour that the arrows there get as `meta.color`. */
  readonly palette?: Readonly<Record<string, string>>;
  /** Becomes the level's name. */
  readonly name?: string;
}

export const OUTSIDE_SIGN = '.';

/** The error for a mask that cannot be used. It names the mask, as a pack may have many. */
export function maskError(cause: string, name?: string): OptionError {
  return new OptionError('mask', name === undefined ? cause : `${JSON.stringify(name)}: ${cause}`);
}

/** Checks a mask in either of its forms. */
export function checkMask(given: Mask | readonly string[]): Mask {
  const mask = (Array.isArray(given) ? { rows: given } : given) as Mask;
  if (isFields(mask))
    checkOptions(mask, { rows: anyValue, palette: anyValue, name: anyValue }, 'mask');
  const isText = (value: unknown) => typeof value === 'string';
  if (!Array.isArray(mask?.rows) || !mask.rows.every(isText)) {
    throw badValue('mask', 'rows of text, or { rows, palette }', given);
  }
  if (!mask.rows.some((row) => /[^. ]/.test(row))) {
    throw maskError('no cell is inside the shape; draw it with #', mask.name);
  }
  if (!Object.values(mask.palette ?? {}).every(isText)) {
    throw badValue('mask.palette', 'a colour, as text, for each sign', mask.palette);
  }
  return mask;
}

/** The signs as a rectangle. Rows may be short, because editors drop the spaces that end them. */
export function signsOf({ rows }: Mask): string[][] {
  const signs = rows.map((row) => Array.from(row.replaceAll(' ', OUTSIDE_SIGN)));
  const width = signs.reduce((most, row) => Math.max(most, row.length), 0);
  return signs.map((row) => row.concat(new Array(width - row.length).fill(OUTSIDE_SIGN)));
}
