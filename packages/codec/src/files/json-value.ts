import { ignoreFields, type Level, type UnknownField } from '@arrow-exodus/core';
import {
  descriptiveKindOf,
  type Fields,
  isFields,
  metaWith,
  saysSomething,
} from '@arrow-exodus/core/internal';
import { decode } from '../code/share-code';
import { CodecError } from '../error';
import { type PathOptions, statedOrder } from '../path-options';
import { badPaths } from '../paths/field-reader';
import { levelOf, unknownFieldsOf } from '../paths/from-paths';
import { looksLikePaths, readWrittenLevel } from '../paths/written-level';
import { entryAt, type LevelEntry } from './entry';

/** `{"levels": […]}`, with whatever stands beside the list. */
export interface Pack extends Fields {
  readonly levels: readonly unknown[];
}

/** What describes a pack as a whole. Any other field beside `levels` counts for each level. */
export const PACK_NOTES = [
  'id',
  'name',
  'title',
  'description',
  'author',
  'version',
  'meta',
  '$schema',
];

export function isPack(json: unknown): json is Pack {
  const { levels, arrows, pieces } = Object(json);
  return Array.isArray(levels) && !arrows && !pieces;
}

/** The levels in one JSON value: a level, a share code, or a pack. */
export function readJsonValue(json: unknown, line: number, options: PathOptions): LevelEntry[] {
  if (!isPack(json)) return [readOne(json, {}, line, options)];
  if (json.levels.length === 0) {
    return [{ line, error: new CodecError('not-a-level', 'this pack has no levels', { line }) }];
  }
  const order = statedOrder(json);
  const known = ['levels', ...PACK_NOTES, ...Object.keys(order ?? {})];
  const shared = Object.fromEntries(Object.entries(json).filter(([name]) => !known.includes(name)));
  return json.levels.map((item) =>
    readOne(order && looksLikePaths(item) ? { ...order, ...item } : item, shared, line, options),
  );
}

function readOne(json: unknown, shared: Fields, line: number, options: PathOptions): LevelEntry {
  const { ignoreFields: harmless = [] } = options;
  // These are asked about even while the level waits for other options, so that one run asks all.
  let ignored: UnknownField[] = Object.entries(shared)
    .filter(([field, value]) => saysSomething(value) && !descriptiveKindOf(field, value, true))
    .filter(([field]) => !harmless.includes(field))
    .map(([field]) => ({ field, path: field, needsFormat2: false }));

  function read(): Level {
    if (typeof json === 'string') return decode(json);
    if (looksLikePaths(json)) {
      const written = readWrittenLevel(json);
      ignored = [...ignored, ...unknownFieldsOf(written, options)];
      return levelOf(written, options);
    }
    const { terrain, arrows } = Object(json);
    if (terrain === undefined && Array.isArray(arrows) && arrows.length === 0) {
      throw badPaths('arrows', 'a level needs at least one arrow');
    }
    if (hasBoard(json)) return ignoreFields(json, harmless);
    const cause =
      'this JSON is no level: it has neither "terrain" nor a list of "arrows" or "pieces"';
    throw new CodecError('not-a-level', cause);
  }

  const entry = entryAt(line, () => {
    const level = read();
    if (Object.keys(shared).length === 0) return level;
    const unknownFields = [...ignored, ...(level.unknownFields ?? [])];
    return ignoreFields({ ...level, meta: metaWith(level.meta, shared), unknownFields }, []);
  });
  return { ...(entry.error && ignored.length > 0 && { ignored }), ...entry, json };
}

function hasBoard(json: unknown): boolean {
  if (!isFields(json)) return false;
  return json.terrain !== undefined || Array.isArray(json.arrows) || Array.isArray(json.pieces);
}
