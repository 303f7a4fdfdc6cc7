import { parseLevel } from '@arrow-exodus/core';
import { decode } from '../code/share-code';
import { CodecError } from '../error';
import { entryAt, type LevelEntry } from './entry';

/** The levels in one JSON value: a level, a share code, or a pack of the form `{"levels": […]}`. */
export function readJsonValue(text: string, line: number): LevelEntry[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (thrown) {
    const cause = (thrown as Error).message;
    const position = Number(/position (\d+)/.exec(cause)?.[1] ?? 0);
    const faultLine = line + text.slice(0, position).split('\n').length - 1;
    const error = new CodecError('bad-json', `this is not valid JSON (${cause})`, faultLine);
    return [{ line: faultLine, error }];
  }
  return (isPack(json) ? json.levels : [json]).map((value) =>
    entryAt(line, () => (typeof value === 'string' ? decode(value) : parseLevel(value))),
  );
}

function isPack(json: unknown): json is { levels: unknown[] } {
  const { levels, arrows, pieces } = Object(json);
  return Array.isArray(levels) && levels.length > 0 && !arrows && !pieces;
}
