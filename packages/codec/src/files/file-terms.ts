// The tools work on a level in one standard form. These calls go back to the form that its maker wrote.
import type { Level } from '@arrow-exodus/core';
import { checkOptions, type Fields, isFields } from '@arrow-exodus/core/internal';
import { type PathOptions, pathChecks } from '../path-options';
import { optionsFor } from '../paths/from-paths';
import { looksLikePaths, ownIdIn, readWrittenLevel } from '../paths/written-level';

/** A level that `readLevels` gave, with the JSON that it was read from. */
export interface LevelWithSource {
  readonly level: Level;
  readonly json?: unknown;
}

/**
 * Rewrites a message about a level for the maker of its file. Each cell `(x,y)` is given in the
 * file's order and counted from the file's side, and an arrow's cell is followed by its own id.
 *
 * @param options the options with which the file was read.
 */
export function inFileTerms(
  message: string,
  { level, json }: LevelWithSource,
  options?: PathOptions,
): string {
  const given = checkOptions(options, pathChecks());
  if (level.rules === 'dial' || !/\(\d+,\d+\)/.test(message)) return message;
  const { isRowFirst, yUp } = cellOrderOf(json, given) ?? {};
  // A cell names an arrow only while arrows stay where they start.
  const hasMovers = level.arrows.some(({ steps, slide }) => steps || slide);
  const ids = new Map(
    hasMovers ? [] : level.arrows.map(({ at, meta }) => [`${at}`, ownIdIn(meta)]),
  );
  return message.replace(/\((\d+),(\d+)\)/g, (_, x, y) => {
    const row = yUp ? level.terrain.length - 1 - y : y;
    const id = ids.get(`${x},${y}`);
    return (isRowFirst ? `(${row},${x})` : `(${x},${row})`) + (id ? ` [${id}]` : '');
  });
}

/** How a file writes a cell. */
export interface CellOrder {
  /** Whether the row comes before the column. */
  readonly isRowFirst: boolean;
  /** Whether rows count from the bottom. */
  readonly yUp: boolean;
}

/**
 * The order in which `inFileTerms` gives cells, for an entry's `json` that is lists of cells. Any
 * other level has none of its own: its cells are `(x,y)` from the top left.
 *
 * @param options the options with which the file was read.
 */
export function cellOrderOf(json: unknown, options?: PathOptions): CellOrder | undefined {
  const given = checkOptions(options, pathChecks());
  if (!looksLikePaths(json)) return undefined;
  const written = readWrittenLevel(json);
  const { cells, yUp = false } = optionsFor(written, given);
  const [{ head, cells: body }] = written.arrows;
  const { names } = head ?? body[0];
  return { yUp, isRowFirst: names ? names[0] !== 'x' : cells === 'row-col' };
}

/**
 * A level as level JSON, with the maker's own fields back where the file had them. Reading moves
 * them to `meta`, and turns a numeric `id` into text.
 */
export function withOwnFields({ level, json }: LevelWithSource): Fields {
  if (looksLikePaths(json) || !isFields(json)) return { ...level };
  const list = level.rules === 'dial' ? 'pieces' : 'arrows';
  const parts = level.rules === 'dial' ? level.pieces : level.arrows;
  return {
    ...movedOutOfMeta(level, json),
    ...(typeof json.id === 'number' && { id: json.id }),
    [list]: parts.map((part, i) => movedOutOfMeta(part, (json[list] as Fields[])[i])),
  };
}

function movedOutOfMeta(parsed: { readonly meta?: unknown }, json: Fields): Fields {
  if (parsed.meta === json.meta) return { ...parsed };
  const entries = Object.entries(parsed.meta as Fields);
  const isMoved = ([name, value]: [string, unknown]) =>
    name !== 'meta' && !(name in parsed) && json[name] === value;
  const rest = Object.fromEntries(entries.filter((entry) => !isMoved(entry)));
  const wasNested = json.meta !== undefined && rest.meta === json.meta;
  const meta = Object.keys(rest).length > (wasNested ? 1 : 0) ? rest : json.meta;
  return { ...parsed, meta, ...Object.fromEntries(entries.filter(isMoved)) };
}
