import { LIMITS } from '@arrow-exodus/core';
import { parse } from '@humanwhocodes/momoa';
import { CodecError } from './error';
import { excerpt, shortened } from './grid/quoting';

const EXCERPT_LENGTH = 20;
/** Finding a fault builds a syntax tree, which takes about a hundred times the text's memory. */
const LONGEST_TO_SEARCH = 2_000_000;
/** No list in a level is longer than its board has cells, and parsing one could fill the memory. */
const LONGEST_LIST = LIMITS.side * LIMITS.side;

export function tooLargeJson(line: number): CodecError {
  const cause = `this JSON is too large or too deeply nested: a level has at most ${LIMITS.arrows} arrows`;
  return new CodecError('too-large', cause, { line });
}

/** `JSON.parse`, whose error has the same words and place on every engine. */
export function parseJson(text: string, line = 1, column = 1): unknown {
  if (text.length > LONGEST_LIST && hasOverlongList(text)) throw tooLargeJson(line);
  try {
    return JSON.parse(text);
  } catch {
    const at = findFault(text);
    if (at === undefined) throw new CodecError('bad-json', 'this is not valid JSON', { line });
    const before = text.slice(0, at).split('\n');
    const found = text.slice(at, at + EXCERPT_LENGTH).split('\n')[0];
    const place = {
      line: line + before.length - 1,
      column: before[before.length - 1].length + (before.length > 1 ? 1 : column),
      found: shortened(found),
    };
    const what = found ? excerpt(found) : `end of the ${at < text.length ? 'line' : 'text'}`;
    // The mirror sign is a backslash, so this slip is common in terrain.
    const advice = text[at] === '\\' ? '; write two backslashes for one' : '';
    const cause = `unexpected ${what} in column ${place.column}${advice}`;
    throw new CodecError('bad-json', `this is not valid JSON: ${cause}`, place);
  }
}

function hasOverlongList(text: string): boolean {
  /** For each bracket that is open, the commas inside it so far. */
  const commas: number[] = [];
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += sign === '\\' ? 1 : 0;
    else if (sign === '{' || sign === '[') commas.push(0);
    else if (sign === '}' || sign === ']') commas.pop();
    else if (sign === ',' && ++commas[commas.length - 1] > LONGEST_LIST) return true;
  }
  return false;
}

function findFault(text: string): number | undefined {
  if (text.length > LONGEST_TO_SEARCH) return undefined;
  try {
    parse(text);
    return undefined;
  } catch (error) {
    const { message, offset } = error as Error & { offset?: number };
    return message.includes('end of input') ? text.length : offset;
  }
}
