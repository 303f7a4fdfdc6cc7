import { parseLevel, unknownFields } from '@arrow-exodus/core';
import { decode } from '../code/share-code';
import { CodecError } from '../error';
import { readPaths } from '../paths/from-paths';
import type { PathOptions } from '../paths/options';
import { looksLikePaths } from '../paths/sketch';
import { entryAt, type LevelEntry, type Reading } from './entry';
import { isPack, readerOf } from './pack';

/** The levels in one JSON value: a level, a share code, or a pack of the form `{"levels": […]}`. */
export function readJsonValue(json: unknown, line: number, options: PathOptions): LevelEntry[] {
  if (!isPack(json)) return [entryAt(line, () => readOne(json, options))];
  if (json.levels.length === 0) {
    return [{ line, error: new CodecError('not-a-level', 'this pack has no levels', line) }];
  }
  const read = readerOf(json, options, readOne);
  return json.levels.map((value) => entryAt(line, () => read(value)));
}

function readOne(json: unknown, options: PathOptions): Reading {
  if (typeof json === 'string') return { level: decode(json) };
  if (looksLikePaths(json)) return readPaths(json, options);
  return { level: parseLevel(json), ignored: unknownFields(json) };
}
