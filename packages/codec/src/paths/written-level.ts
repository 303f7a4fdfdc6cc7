// The first step in reading a level of cell lists: find its parts under the names that games use,
// and leave the cells as they are written. `placement.ts` then lays them on the board.
import {
  DIRECTIONS,
  type Direction,
  type LevelInfo,
  LIMITS,
  tileOf,
  type UnknownField,
} from '@arrow-exodus/core';
import {
  descriptiveKindOf,
  type Fields,
  isFields,
  metaWith,
  saysSomething,
} from '@arrow-exodus/core/internal';
import { CodecError } from '../error';
import { type PathOptions, statedOptions } from '../path-options';
import { badPaths, FieldReader, unexpected } from './field-reader';

/** A cell as it is written. Unless it is a pair, whose order is open, it is `x` and then `y`. */
export interface WrittenCell {
  readonly numbers: readonly [number, number];
  /** The fields that hold `x` and `y`. A pair has none. */
  readonly names?: NamePair;
  readonly path: string;
  /** Its other fields, if it has any. */
  readonly others?: FieldReader;
}

export interface WrittenArrow {
  readonly path: string;
  /** When it is given, `cells` are the body in any order. */
  readonly head?: WrittenCell;
  readonly cells: readonly WrittenCell[];
  readonly dir?: Direction;
  /** The fields that hold these parts. A head in the arrow's own `x` and `y` has none. */
  readonly fields: { readonly list?: string; readonly head?: string; readonly dir?: string };
  /** In an export, `spin` and the like. */
  readonly rules?: Fields;
  readonly meta?: unknown;
}

export interface WrittenLevel {
  readonly width: number;
  readonly height: number;
  /** The paths of the fields that hold the width and the height. A square may have one for both. */
  readonly sizePaths: NamePair;
  readonly walls: readonly WrittenCell[];
  /** The path of the list of walls, if there is one, even an empty one. */
  readonly wallsPath?: string;
  readonly arrows: readonly WrittenArrow[];
  /** Present if the level is in the format that `export` writes. */
  readonly exported?: Exported;
  /** The options that it states for itself. */
  readonly stated: PathOptions;
  readonly info: LevelInfo;
  readonly unknownFields: readonly UnknownField[];
}

/** What only the format of `export` can hold. In another game's file these names mean nothing. */
export interface Exported {
  readonly tiles: readonly { cell: WrittenCell; sign: string; oneUse: boolean }[];
  readonly gates: readonly { cell: WrittenCell; rest: Fields }[];
  readonly variant?: unknown;
  readonly solvable?: unknown;
  readonly solution?: unknown;
}

export type NamePair = readonly [x: string, y: string];

const SIZE_NAMES: readonly NamePair[] = [
  ['width', 'height'],
  ['cols', 'rows'],
  ['columns', 'rows'],
];
const SIZE_HOLDERS = ['gridSize', 'grid', 'size', 'board'];
const CELL_NAMES: readonly NamePair[] = [
  ['x', 'y'],
  ['col', 'row'],
  ['column', 'row'],
  ['c', 'r'],
];
const HEAD_FIELDS = ['head', 'cell', 'position', 'pos'];
const LIST_FIELDS = ['path', 'cells', 'points', 'body'];
const DIRECTION_FIELDS = ['direction', 'dir'];
export const COMPASS = ['north', 'east', 'south', 'west'];

const INFO_FIELDS = {
  id: (value: unknown) => typeof value === 'string' || typeof value === 'number',
  name: (value: unknown) => typeof value === 'string',
  chapter: (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0,
  tutorial: (value: unknown) => typeof value === 'boolean',
  unknownFields: Array.isArray,
};

/** The type of each rule that `export` writes on an arrow. */
const ARROW_RULES = {
  spin: 'boolean',
  steps: 'number',
  twin: 'string',
  lock: 'number',
  key: 'string',
  slide: 'boolean',
};

/** What `export` works out from the board. It is dropped on reading, as the board may change. */
const RESULT_FIELDS = ['solvable', 'losable', 'solution', 'minMoves', 'measures', 'estimate'];

/** The names that mean something to the reader. Own data under one of them must stay in `meta`. */
export function reservedNames(isOfLevel: boolean): string[] {
  const shared = [
    ...[SIZE_NAMES, CELL_NAMES].flat(2),
    ...[SIZE_HOLDERS, HEAD_FIELDS, LIST_FIELDS, DIRECTION_FIELDS].flat(),
    ...['arrows', 'walls', 'terrain', 'pieces', 'at', 'meta'],
  ];
  if (!isOfLevel) return [...shared, ...Object.keys(ARROW_RULES)];
  const options = ['yUp', 'ownBody', 'turnedHeads', 'ignoreFields'];
  const rules = ['tiles', 'gates', 'variant'];
  return [...shared, ...Object.keys(INFO_FIELDS), ...options, ...rules, ...RESULT_FIELDS];
}

export const NO_DIAGONALS = 'diagonal arrows need custom rules, from @arrow-exodus/solver/custom';

/** Whether JSON is another game's level, rather than one of ours with a part missing. */
export function looksLikePaths(json: unknown): json is Fields & { arrows: unknown[] } {
  if (!isFields(json) || json.terrain !== undefined || !Array.isArray(json.arrows)) return false;
  return json.arrows.length > 0 && !json.arrows.some((arrow) => isFields(arrow) && 'at' in arrow);
}

export function readWrittenLevel(json: unknown): WrittenLevel {
  if (!isFields(json)) throw unexpected('level', 'an object', json);
  const fields = new FieldReader(json);
  const items = readList(fields.take('arrows'), 'arrows');
  if (items.length > LIMITS.arrows) {
    throw new CodecError('too-large', `a level has at most ${LIMITS.arrows} arrows`);
  }
  const stated = statedOptions(json);
  for (const name of Object.keys(stated)) fields.take(name);
  const info = Object.entries(INFO_FIELDS)
    .filter(([name, fits]) => fits(fields.peek(name)))
    .map(([name]) => [name, fields.take(name)]);
  // The first release's `export --json` stated no order, but its measures give it away.
  const hasResults = typeof Object(json.measures).arrows === 'number' && 'width' in json;
  const exported = stated.cells || hasResults ? takeExported(fields, hasResults) : undefined;
  const board = takeBoard(fields);

  const unknown = new Map<string, UnknownField>();
  function metaOf(reader: FieldReader): unknown {
    const { meta } = reader.rest();
    reader.take('meta');
    for (const { field, path, value } of reader.unread()) {
      const isOfLevel = !path.includes('[');
      if (unknown.has(field) || field === '$schema' || !saysSomething(value)) continue;
      if (descriptiveKindOf(field, value, isOfLevel)) continue;
      unknown.set(field, { field, path, needsFormat2: false });
    }
    return metaWith(meta, reader.rest());
  }
  const meta = metaOf(fields);
  const arrows = items.map((item, i) =>
    namingArrow(item, () => readArrow(item, `arrows[${i}]`, exported !== undefined, metaOf)),
  );
  return {
    ...board,
    arrows,
    exported,
    stated,
    info: { ...Object.fromEntries(info), meta },
    unknownFields: [...unknown.values()],
  };
}

/** Adds the maker's own id for an arrow to any refusal of it. `holder` has that id. */
export function namingArrow<Result>(holder: unknown, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    const id = ownIdIn(holder);
    if (id) (thrown as Error).message += ` (arrow ${id})`;
    throw thrown;
  }
}

/** An arrow's own id as it would be written in a message, from its JSON or its `meta`. */
export function ownIdIn(holder: unknown): string | undefined {
  const isId = ([field, value]: [string, unknown]) =>
    descriptiveKindOf(field, value, false) === 'id' && value !== null;
  const id = isFields(holder) ? Object.entries(holder).find(isId) : undefined;
  return id && `id ${JSON.stringify(id[1])}`;
}

function takeExported(fields: FieldReader, hasResults: boolean): Exported {
  function takeObjects<Item>(name: string, read: (item: FieldReader, cell: WrittenCell) => Item) {
    const list = fields.peek(name);
    if (!Array.isArray(list) || !list.every((item) => isFields(item) && 'cell' in item)) return [];
    fields.take(name);
    const readers = list.map((item, i) => new FieldReader(item, `${name}[${i}].`));
    const items = readers.map((reader) => read(reader, takeCell(reader, 'cell')));
    fields.keep(name, readers);
    return items;
  }
  const tiles = takeObjects('tiles', (tile, cell) => {
    const sign = tile.take('sign') as string;
    if (!tileOf(sign)) throw unexpected(`${tile.prefix}sign`, 'a terrain sign', sign);
    tile.take('kind');
    return { cell, sign, oneUse: tile.take('oneUse') === true };
  });
  const gates = takeObjects('gates', (gate, cell) => ({
    cell,
    rest: { key: gate.take('key'), shuts: gate.take('shuts') },
  }));
  const variant = isFields(fields.peek('variant')) ? fields.take('variant') : undefined;
  const results = hasResults ? RESULT_FIELDS.map((name) => [name, fields.take(name)]) : [];
  const { solvable, solution } = Object.fromEntries(results);
  return { tiles, gates, variant, solvable, solution };
}

function takeBoard(fields: FieldReader) {
  let size = takeSize(fields);
  let wallsPath = fields.find(['walls']);
  let walls = takeCells(fields, 'walls');
  let misfit = misfitIn(fields, [...SIZE_NAMES.flat(), 'size', 'gridSize']);
  for (const name of SIZE_HOLDERS) {
    if (!isFields(fields.peek(name))) continue;
    const nested = new FieldReader(fields.take(name) as object, `${name}.`);
    size ??= takeSize(nested, /size/i.test(name) ? [['x', 'y']] : []);
    misfit ??= misfitIn(nested, [...SIZE_NAMES.flat(), 'size']);
    if (nested.find(['walls'])) wallsPath = `${name}.walls`;
    walls = walls.concat(takeCells(nested, 'walls'));
    fields.keep(name, nested);
  }
  if (!size) {
    if (misfit) throw misfit;
    const ways = '"width" and "height", "rows" and "cols", or one number as "size"';
    throw badPaths('level', `there is no size: give ${ways}`);
  }
  const sides = [size.width, size.height];
  if (!sides.every((side) => Number.isInteger(side) && side >= 1)) {
    throw unexpected('level', 'a size in whole numbers from 1', sides.join('×'));
  }
  if (Math.max(...sides) > LIMITS.side) {
    throw new CodecError('too-large', `a board has at most ${LIMITS.side} cells a side`);
  }
  return { ...size, walls, wallsPath };
}

function takeSize(fields: FieldReader, moreNames: readonly NamePair[] = []) {
  const squares = SIZE_HOLDERS.map((name): NamePair => [name, name]);
  const names = findNumbers(fields, [...SIZE_NAMES, ...squares, ...moreNames]);
  if (!names) return undefined;
  const [width, height] = names.map((name) => fields.peek(name) as number);
  for (const name of names) fields.take(name);
  const sizePaths: NamePair = [fields.prefix + names[0], fields.prefix + names[1]];
  return { width, height, sizePaths };
}

function findNumbers(fields: FieldReader, pairs: readonly NamePair[]): NamePair | undefined {
  return pairs.find((pair) => pair.every((name) => typeof fields.peek(name) === 'number'));
}

/** A number that was saved as text, such as `"4"`, must not pass for one that is missing. */
function misfitIn(fields: FieldReader, names: readonly string[]): CodecError | undefined {
  const name = names.find((each) => typeof fields.peek(each) === 'string');
  if (name === undefined) return undefined;
  return unexpected(fields.prefix + name, 'a number, with no quotes', fields.peek(name));
}

function readArrow(
  json: unknown,
  path: string,
  isExported: boolean,
  metaOf: (fields: FieldReader) => unknown,
): WrittenArrow {
  if (Array.isArray(json)) {
    const fields = new FieldReader({});
    const cells = readCells(json, path);
    fields.keep('path', othersOf(cells));
    return { path, cells, fields: {}, meta: metaOf(fields) };
  }
  if (!isFields(json)) throw unexpected(path, 'an arrow', json);
  const fields = new FieldReader(json, `${path}.`);
  const list = fields.find(LIST_FIELDS);
  const cells = list ? takeCells(fields, list) : [];
  // Beside a whole path, a plain `x` and `y` could be either end, or the sprite's corner.
  const needsHead = !list || list === 'body';
  const headField = fields.find(needsHead ? HEAD_FIELDS : ['head']);
  let head = headField === undefined ? undefined : takeCell(fields, headField);
  if (!head && needsHead) head = takeOwnCell(fields, path);
  if (!list && !head) {
    const ways = '"path", "cells", "points", "head" and "body", or one cell such as "x" and "y"';
    throw badPaths(path, `the arrow has no cells: expected ${ways}`);
  }
  const dirField = fields.find(DIRECTION_FIELDS);
  const dir = dirField ? readDirection(fields.take(dirField), `${path}.${dirField}`) : undefined;
  const rules = isExported ? takeRules(fields, Object.keys(json)) : undefined;
  const names = { list, head: headField, dir: dirField };
  return { path, head, cells, dir, fields: names, rules, meta: metaOf(fields) };
}

/**
 * The first release wrote own data before `path` and `direction`, even under a rule's name, and
 * real rules after them. A file whose fields have since been reordered cannot tell.
 */
function takeRules(fields: FieldReader, order: readonly string[]): Fields {
  const start = order.indexOf('path');
  const ownData = order[start + 1] === 'direction' ? order.slice(0, Math.max(start, 0)) : [];
  const rules = Object.entries(ARROW_RULES)
    .filter(([name, type]) => typeof fields.peek(name) === type && !ownData.includes(name))
    .map(([name]) => [name, fields.take(name)]);
  return Object.fromEntries(rules);
}

function takeOwnCell(fields: FieldReader, path: string): WrittenCell | undefined {
  const names = findNumbers(fields, CELL_NAMES);
  if (names) {
    return readCell(Object.fromEntries(names.map((name) => [name, fields.take(name)])), path);
  }
  const misfit = misfitIn(fields, CELL_NAMES.flat());
  if (misfit) throw misfit;
  return undefined;
}

/** Numbers are refused: games count their headings from different sides, and both ways round. */
function readDirection(json: unknown, path: string): Direction {
  const word = typeof json === 'string' ? json.trim().toLowerCase() : '';
  const dir = DIRECTIONS.find((name, i) =>
    [name, name[0], COMPASS[i], COMPASS[i][0]].includes(word),
  );
  if (dir) return dir;
  const isDiagonal = /^(up|down|north|south|[udns])[\s_-]?(left|right|east|west|[lrew])$/.test(
    word,
  );
  if (isDiagonal) throw badPaths(path, NO_DIAGONALS);
  throw unexpected(path, 'a direction such as "U", "UP" or "Up"', json);
}

function readList(json: unknown, path: string): unknown[] {
  if (!Array.isArray(json)) throw unexpected(path, 'a list', json);
  return json;
}

const othersOf = (cells: readonly WrittenCell[]) => cells.map(({ others }) => others);

function takeCells(fields: FieldReader, name: string): WrittenCell[] {
  const cells = readCells(fields.take(name) ?? [], fields.prefix + name);
  fields.keep(name, othersOf(cells));
  return cells;
}

function takeCell(fields: FieldReader, name: string): WrittenCell {
  const cell = readCell(fields.take(name), fields.prefix + name);
  if (cell.others) fields.keep(name, cell.others);
  return cell;
}

function readCells(json: unknown, path: string): WrittenCell[] {
  return readList(json, path).map((cell, i) => readCell(cell, `${path}[${i}]`));
}

function readCell(json: unknown, path: string): WrittenCell {
  const names = isFields(json) ? CELL_NAMES.find(([x, y]) => x in json && y in json) : undefined;
  const numbers = names ? names.map((name) => (json as Fields)[name]) : json;
  if (!Array.isArray(numbers) || numbers.length !== 2 || !numbers.every(Number.isInteger)) {
    throw unexpected(path, 'a cell such as [2, 0], {"x": 2, "y": 0} or {"row": 0, "col": 2}', json);
  }
  const cell: WrittenCell = { numbers: [numbers[0], numbers[1]], names, path };
  if (!names || Object.keys(json as Fields).length === 2) return cell;
  const others = new FieldReader(json as Fields, `${path}.`);
  for (const name of names) others.take(name);
  return { ...cell, others };
}
