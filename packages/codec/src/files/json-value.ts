import { parseLevel } from '@arrow-exodus/core';
import { decode } from '../code/share-code';
import { CodecError } from '../error';
import { excerpt } from '../grid/quoting';
import { entryAt, type LevelEntry } from './entry';

const EXCERPT_LENGTH = 20;

/** The levels in one JSON value: a level, a share code, or a pack of the form `{"levels": […]}`. */
export function readJsonValue(text: string, line: number): LevelEntry[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    const error = syntaxError((thrown as Error).message, text, line);
    return [{ line: error.line ?? line, error }];
  }
  return (isPack(json) ? json.levels : [json]).map((value) =>
    entryAt(line, () => (typeof value === 'string' ? decode(value) : parseLevel(value))),
  );
}

function isPack(json: unknown): json is { levels: unknown[] } {
  const { levels, arrows, pieces } = Object(json);
  return Array.isArray(levels) && levels.length > 0 && !arrows && !pieces;
}

/** Engines word the cause as they like. Where it has an offset, that becomes a line and an excerpt. */
function syntaxError(engineMessage: string, text: string, line: number): CodecError {
  const [, words = engineMessage, offset] =
    /^(.*?)(?: in JSON)? at position (\d+)/.exec(engineMessage) ?? [];
  const before = text.slice(0, Number(offset ?? 0));
  const place = before ? `, after ${excerpt(before.slice(-EXCERPT_LENGTH).trim())}` : '';
  const cause = words.replace(/[\s\p{Cc}]+/gu, ' ').replace(/ is not valid JSON$/, '');
  const faultLine = line + before.split('\n').length - 1;
  return new CodecError('bad-json', `this is not valid JSON: ${cause}${place}`, faultLine);
}
