import type { Cell } from './level';

/** What is wrong with a level. New codes may be added; none changes its meaning. */
export type ProblemCode =
  | 'bad-json'
  | 'bad-type'
  | 'bad-format'
  | 'bad-rules'
  | 'misspelt-field'
  | 'too-large'
  | 'empty-terrain'
  | 'ragged-terrain'
  | 'unknown-sign'
  | 'lone-portal'
  | 'crowded-portal'
  | 'no-arrows'
  | 'no-pieces'
  | 'bad-radius'
  | 'bad-cell'
  | 'off-board'
  | 'off-floor'
  | 'cell-used-twice'
  | 'broken-body'
  | 'bad-dir'
  | 'bad-steps'
  | 'bad-lock'
  | 'lone-twin'
  | 'crowded-twin'
  | 'forbidden-mix'
  | 'endless-stepper'
  | 'unknown-field'
  | 'bad-one-use'
  | 'bad-key'
  | 'keyless-gate'
  | 'endless-slider';

/** One fault in a level, and where it is. */
export interface Problem {
  readonly code: ProblemCode;
  /** The place in the JSON, such as `arrows[3].at`. */
  readonly path: string;
  /** The cause in English, such as `cell (4,2) is stone`. */
  readonly message: string;
  /** The cell to mark on the board, when there is one. */
  readonly cell?: Cell;
}

/** Records a problem; reading goes on, so that one pass finds them all. */
export type Report = (code: ProblemCode, path: string, message: string, cell?: Cell) => void;

const LISTED_IN_MESSAGE = 20;

/**
 * Thrown for an invalid level. Test `error.code` rather than `instanceof`: a program that mixes
 * `import` and `require` loads this class twice.
 */
export class LevelError extends Error {
  override readonly name = 'LevelError';
  readonly code = 'invalid-level';
  /** Every problem found. The message lists the first twenty. */
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, LISTED_IN_MESSAGE).map((p) => `${p.path}: ${p.message}`);
    const unlisted = problems.length - lines.length;
    if (unlisted > 0) lines.push(`and ${unlisted} more`);
    super(lines.join('\n'));
    this.problems = problems;
  }
}

/** The message for a value that is not what `expected` describes, such as "a list". */
export function mismatch(expected: string, value: unknown): string {
  return `expected ${expected}, found ${quote(value)}`;
}

/** Reports a value of the wrong type. It gives nothing, for a reader to return in its place. */
export function badType(path: string, expected: string, value: unknown, report: Report): undefined {
  report('bad-type', path, mismatch(expected, value));
}

/** A user's value as a short, quoted piece of a message. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return printable(JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value));
}

/** Spells out control and invisible characters, which a terminal would obey or a reader miss. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (sign) => {
    const hex = (sign.codePointAt(0) as number).toString(16);
    return `\\u${hex.padStart(4, '0')}`;
  });
}
