import { LIMITS } from '@arrow-exodus/core';
import { CodecError, type CodecErrorDetails, type GridFault } from '../error';
import { isKnownSign, signsOf } from './signs';

/** A line of input, with its number from 1. */
export interface Line {
  readonly text: string;
  readonly number: number;
  /** True when a blank line stands just above it. */
  readonly followsGap?: boolean;
  /** True for a row that was saved by a spreadsheet. */
  readonly isFromSheet?: boolean;
}

/** Text that passes twice through a Windows text stream ends its lines in CR CR LF. */
export const LINE_BREAK = /\r\r?\n|\r|\n/;

/** Far more characters than the widest board takes, however it is padded. */
export const LONGEST_ROW = 16 * LIMITS.side;

export const FENCE = '```';
/** Two mirrors can start a row, so words must follow. */
const COMMENT = /^\/\/ +\p{L}{2}/u;

export function badGrid(
  line: Line,
  fault: GridFault,
  cause: string,
  facts?: Pick<CodecErrorDetails, 'cell' | 'found'>,
): CodecError {
  return new CodecError('bad-grid', cause, { line: line.number, fault, ...facts });
}

/**
 * What a line says, without its indentation, the invisible marks that come with pasted text, and
 * the Markdown fences that chat apps put hard against it. A comment or a bare fence says nothing.
 */
export function contentOf(text: string): string {
  const line = text.replace(/^[\s\u200b-\u200f\u2060]+/, '').trimEnd();
  if (COMMENT.test(line) || namesLanguage(line)) return '';
  const opened = line.startsWith(FENCE) ? line.replace(/^`+\s*/, '') : line;
  return opened.endsWith(FENCE) ? opened.slice(0, -FENCE.length).trimEnd() : opened;
}

/** Whether a line is a fence with a word such as `json`, and not with a row such as `vv`. */
function namesLanguage(line: string): boolean {
  const word = /^`{3,} *([a-z]\w{0,40})$/i.exec(line)?.[1];
  return word !== undefined && !signsOf(word).every(isKnownSign);
}
