import {
  type Cell,
  type Direction,
  type FlightLevel,
  type FlightLevelJson,
  ignoreFields,
  type LevelInfo,
  mechanicsOf,
  tileOf,
} from '@arrow-exodus/core';
import {
  aBoolean,
  anyValue,
  checkOptions,
  descriptiveKindOf,
  type Fields,
  isFields,
} from '@arrow-exodus/core/internal';
import { type PathOptions, pathChecks } from '../path-options';
import { badPaths } from './field-reader';
import { FLOOR, findOwnBodyCrossing, findTurnedHead, STONE } from './placement';
import { reservedNames } from './written-level';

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

/** Settings for `exportLevel`. */
export interface ExportOptions extends PathOptions {
  /** Writes cells as objects, for loaders that cannot read a list of lists. */
  readonly named?: boolean;
  /** What to write after the board, such as `solution` and `measures`. */
  readonly results?: Readonly<Record<string, unknown>>;
}

/**
 * A level as lists of cells, by default `[x, y]` and head first. `fromPaths` reads it back with the
 * same options.
 *
 * @throws {CodecError} `bad-paths` if the level has more than long arrows and stones, as that would
 * be lost. `exportLevel` writes every mechanic.
 * @throws {LevelError} if the level is invalid.
 */
export function toPaths(level: FlightLevelJson, options?: PathOptions): PathsJson {
  const given = checkOptions(options, pathChecks());
  const valid = flightLevelOf(level, given);
  const blocks = given.ownBody === 'blocks';
  const lost = rulesBeyondPaths(valid).filter((rule) => !(blocks && rule === 'ownBodyBlocks'));
  if (lost.length > 0) {
    const cause = `lists of cells hold only arrows and stones, but this has: ${lost.join(', ')}`;
    throw badPaths('level', cause);
  }
  const ownBody = valid.variant?.ownBodyBlocks ? 'blocks' : 'passes';
  return {
    ...(findOwnBodyCrossing(valid) >= 0 && { ownBody }),
    ...(findTurnedHead(valid) >= 0 && { turnedHeads: true }),
    ...cellListsOf(valid, given),
  } as PathsJson;
}

/**
 * A flight level as the `export` command writes it: lists of cells as from `toPaths`, with `tiles`,
 * `gates`, `variant` and each arrow's rules. It states its own `cells`, `head` and `yUp`, so
 * `fromPaths` and `readLevels` read it back as the same level with no options.
 *
 * @throws {CodecError} `bad-paths` for a dial level.
 * @throws {LevelError} if the level is invalid.
 */
export function exportLevel(
  level: FlightLevelJson,
  options?: ExportOptions,
): Record<string, unknown> {
  const given = checkOptions(options, { ...pathChecks(), named: aBoolean, results: anyValue });
  const { cells = 'x-y', head = 'first', yUp = false, results } = given;
  const valid = flightLevelOf(level, given);
  const { terrain, oneUse = [], gates, variant } = valid;
  const spell = cellSpeller(terrain.length, given);
  const usedUp = new Set(oneUse.map(String));
  const lasting = cellsWith(terrain, (sign) => sign !== FLOOR && sign !== STONE).filter(
    (cell) => !usedUp.has(`${cell}`),
  );
  // The order of the one-use tiles is part of the level's share code, so it is kept.
  const tiles = [...lasting, ...oneUse].map(([x, y], i) => ({
    cell: spell([x, y]),
    kind: tileOf(terrain[y][x])?.kind,
    sign: terrain[y][x],
    ...(i >= lasting.length && { oneUse: true }),
  }));
  return {
    cells,
    head,
    yUp,
    ...cellListsOf(valid, given),
    ...(tiles.length > 0 && { tiles }),
    ...(gates && { gates: gates.map(({ at, ...gate }) => ({ cell: spell(at), ...gate })) }),
    ...(variant && { variant }),
    ...results,
  };
}

function flightLevelOf(json: unknown, options: PathOptions): FlightLevel {
  const level = ignoreFields(json, options.ignoreFields ?? []);
  if (level.rules === 'flight') return level;
  throw badPaths('level', 'a dial level cannot be written as lists of cells');
}

/** The mechanics and variants of a level that plain lists of cells have no place for. */
function rulesBeyondPaths(level: FlightLevelJson): string[] {
  const mechanics = mechanicsOf(level).filter((name) => name !== 'tail');
  const hasKeys = level.arrows.some(({ key }) => key) && !level.gates;
  return [...mechanics, ...(hasKeys ? ['key'] : []), ...Object.keys(level.variant ?? {})];
}

export function cellsWith(terrain: readonly string[], isWanted: (sign: string) => boolean): Cell[] {
  return terrain.flatMap((row, y) =>
    [...row].flatMap((sign, x): Cell[] => (isWanted(sign) ? [[x, y]] : [])),
  );
}

function cellSpeller(height: number, { cells, yUp, named }: ExportOptions) {
  return ([x, fromTop]: Cell) => {
    const y = yUp ? height - 1 - fromTop : fromTop;
    if (cells === 'row-col') return named ? { row: y, col: x } : [y, x];
    return named ? { x, y } : [x, y];
  };
}

function cellListsOf(level: FlightLevel, options: ExportOptions): Fields {
  const { format, rules, terrain, arrows, oneUse, gates, variant, meta, ...info } = level;
  const spell = cellSpeller(terrain.length, options);
  const reserved = { level: reservedNames(true), arrow: reservedNames(false) };
  const harmless = new Set<string>();

  /** Own data stands beside the board's fields, unless the reader would take it for one of them. */
  function spread(meta: unknown, of: 'level' | 'arrow'): Fields {
    if (meta === undefined) return {};
    const entries = isFields(meta) ? Object.entries(meta) : [];
    const free = entries.filter(([name]) => !reserved[of].includes(name));
    if (free.length === 0) return { meta };
    for (const [name, value] of free) {
      if (!descriptiveKindOf(name, value, of === 'level')) harmless.add(name);
    }
    const clashing = entries.filter((entry) => !free.includes(entry));
    if (clashing.length > 0) free.push(['meta', Object.fromEntries(clashing)]);
    return Object.fromEntries(free);
  }

  const walls = cellsWith(terrain, (sign) => sign === STONE).map(spell);
  const json = {
    ...info,
    width: terrain[0].length,
    height: terrain.length,
    ...spread(meta, 'level'),
    ...(walls.length > 0 && { walls }),
    arrows: arrows.map(({ at, dir, tail = [], meta, ...rules }) => {
      const path = [at, ...tail].map(spell);
      if (options.head === 'last') path.reverse();
      return { ...spread(meta, 'arrow'), path, direction: dir, ...rules };
    }),
  };
  // The file says which of its fields are own data, so that its reader does not have to ask.
  for (const { field } of info.unknownFields ?? []) harmless.delete(field);
  return harmless.size > 0 ? { ...json, ignoreFields: [...harmless] } : json;
}
