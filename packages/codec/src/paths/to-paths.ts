import {
  type Cell,
  type Direction,
  type FlightLevelJson,
  type LevelInfo,
  mechanicsOf,
  parseLevel,
} from '@arrow-exodus/core';
import { badPaths, isObject } from './fields';
import { checkOptions, type PathOptions } from './options';
import { STONE } from './placing';
import { INFO_FIELDS, READ_FIELDS } from './sketch';

/** A level as lists of cells. The fields of its `meta`, and of each arrow's, stand beside these. */
export interface PathsJson extends Omit<LevelInfo, 'meta'> {
  readonly width: number;
  readonly height: number;
  /** The stones, when there are any. */
  readonly walls?: readonly Cell[];
  readonly arrows: readonly {
    readonly path: readonly Cell[];
    readonly direction: Direction;
    readonly [field: string]: unknown;
  }[];
  readonly [field: string]: unknown;
}

/**
 * A level as lists of cells, by default `[x, y]` and head first. `fromPaths` reads it back with the
 * same options.
 *
 * @throws {CodecError} `bad-paths` if the level has more than long arrows and stones, as that would
 * be lost.
 * @throws {LevelError} if the level is invalid.
 */
export function toPaths(level: FlightLevelJson, options: PathOptions = {}): PathsJson {
  checkOptions(options);
  const valid = parseLevel(level);
  const lost = valid.rules === 'flight' ? beyondPaths(valid) : ['dial pieces'];
  if (lost.length > 0) {
    const cause = `lists of cells hold only arrows and stones, but this has: ${lost.join(', ')}`;
    throw badPaths('level', cause);
  }
  const { format, rules, terrain, arrows, meta, ...info } = valid;
  const spell = ([x, y]: Cell): Cell => {
    const row = options.yUp ? terrain.length - 1 - y : y;
    return options.cells === 'row-col' ? [row, x] : [x, row];
  };
  const walls = terrain.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === STONE ? [spell([x, y])] : [])),
  );
  return {
    ...info,
    width: terrain[0].length,
    height: terrain.length,
    ...spread(meta, [...READ_FIELDS, ...Object.keys(INFO_FIELDS)]),
    ...(walls.length > 0 && { walls }),
    arrows: arrows.map(({ at, dir, tail = [], meta }) => {
      const path = [at, ...tail].map(spell);
      if (options.head === 'last') path.reverse();
      return { ...spread(meta, READ_FIELDS), path, direction: dir };
    }),
  };
}

function beyondPaths(level: FlightLevelJson): string[] {
  const mechanics = mechanicsOf(level).filter((name) => name !== 'tail');
  const hasKeys = level.arrows.some(({ key }) => key) && !level.gates;
  return [...mechanics, ...(hasKeys ? ['key'] : []), ...Object.keys(level.variant ?? {})];
}

function spread(meta: unknown, taken: readonly string[]): object {
  if (meta === undefined) return {};
  const names = isObject(meta) ? Object.keys(meta) : [];
  const maySpread = names.length > 0 && !names.some((name) => taken.includes(name));
  return maySpread ? (meta as object) : { meta };
}
