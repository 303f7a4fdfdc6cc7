import { parseLevel, unknownFields } from '@arrow-exodus/core';
import { decode } from '../code/share-code';
import { CodecError } from '../error';
import { readPaths } from '../paths/from-paths';
import type { PathOptions } from '../paths/options';
import { looksLikePaths } from '../paths/sketch';
import { entryAt, type LevelEntry, type Reading } from './entry';

/** The levels in one JSON value: a level, a share code, or a pack of the form `{"levels": […]}`. */
export function readJsonValue(json: unknown, line: number, options: PathOptions): LevelEntry[] {
  const values = isPack(json) ? json.levels : [json];
  if (values.length === 0) {
    return [{ line, error: new CodecError('not-a-level', 'this pack has no levels', line) }];
  }
  return values.map((value) => entryAt(line, () => readOne(value, options)));
}

function readOne(json: unknown, options: PathOptions): Reading {
  if (typeof json === 'string') return { level: decode(json) };
  if (looksLikePaths(json)) return readPaths(json, options);
  return { level: parseLevel(json), ignored: unknownFields(json) };
}

function isPack(json: unknown): json is { levels: unknown[] } {
  const { levels, arrows, pieces } = Object(json);
  return Array.isArray(levels) && !arrows && !pieces;
}
