import { CodecError } from '../error';

/** A line of input, with its number from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** True when a blank line stands just above it. */
  readonly followsGap?: boolean;
}

/** Text that passes twice through a Windows text stream ends its lines in CR CR LF. */
export const LINE_BREAK = /\r\r?\n|\r|\n/;

export function badGrid(line: Line, cause: string): CodecError {
  return new CodecError('bad-grid', cause, line.number);
}

/** A line without its indentation and the invisible marks that come with pasted text. */
export function tidy(text: string): string {
  return text.replace(/^[\s\u200b-\u200f\u2060]+/, '').trimEnd();
}

/** A `//` comment or a Markdown code fence. Two mirrors can start a row, so words must follow. */
export function isRemark(text: string): boolean {
  return text.startsWith('```') || /^\/\/ +\p{L}{2}/u.test(text);
}
