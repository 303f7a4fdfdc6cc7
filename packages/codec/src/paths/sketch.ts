import { DIRECTIONS, type Direction, type LevelInfo, LIMITS } from '@arrow-exodus/core';
import { CodecError } from '../error';
import { badPaths, Fields, isObject, unexpected } from './fields';

/** A cell as it is written. Unless it is a pair, whose order is open, it is `x` and then `y`. */
export interface Spot {
  readonly numbers: readonly [number, number];
  readonly isPair: boolean;
  readonly path: string;
}

export interface ArrowSketch {
  readonly path: string;
  /** When it is given, `spots` are the body in any order. */
  readonly head?: Spot;
  readonly spots: readonly Spot[];
  readonly areCorners?: boolean;
  readonly dir?: Direction;
  readonly rest: Record<string, unknown>;
}

/** All that a level of cell lists says, before the cell order and the head end are applied. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly walls: readonly Spot[];
  readonly arrows: readonly ArrowSketch[];
  readonly info: LevelInfo;
  readonly rest: Record<string, unknown>;
}

type NamePairs = readonly (readonly [x: string, y: string])[];

const SIZE_NAMES: NamePairs = [
  ['width', 'height'],
  ['cols', 'rows'],
  ['columns', 'rows'],
];
const SIZE_HOLDERS = ['gridSize', 'grid', 'size', 'board'];
const CELL_NAMES: NamePairs = [
  ['x', 'y'],
  ['col', 'row'],
  ['column', 'row'],
  ['c', 'r'],
];
const HEAD_FIELDS = ['head', 'cell', 'position', 'pos'];
const LIST_FIELDS = ['path', 'cells', 'points', 'body'];
const DIRECTION_FIELDS = ['direction', 'dir'];
const COMPASS = ['north', 'east', 'south', 'west'];

/** The names that mean something to the reader, on a level or on an arrow. */
export const READ_FIELDS = [
  ...[SIZE_NAMES, CELL_NAMES].flat(2),
  ...[SIZE_HOLDERS, HEAD_FIELDS, LIST_FIELDS, DIRECTION_FIELDS].flat(),
  ...['arrows', 'walls', 'terrain', 'pieces', 'at', 'meta'],
];

export const INFO_FIELDS = {
  id: (value: unknown) => typeof value === 'string' || typeof value === 'number',
  name: (value: unknown) => typeof value === 'string',
  chapter: (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0,
  tutorial: (value: unknown) => typeof value === 'boolean',
};

/** Whether JSON is another game's level, rather than one of ours with a part missing. */
export function looksLikePaths(json: unknown): boolean {
  if (!isObject(json) || json.terrain !== undefined || !Array.isArray(json.arrows)) return false;
  return json.arrows.length > 0 && !json.arrows.some((arrow) => isObject(arrow) && 'at' in arrow);
}

export function readSketch(json: unknown): Sketch {
  if (!isObject(json)) throw unexpected('level', 'an object', json);
  const fields = new Fields(json);
  const arrows = readList(fields.take('arrows'), 'arrows');
  if (arrows.length > LIMITS.arrows) {
    throw new CodecError('too-large', `a level has at most ${LIMITS.arrows} arrows`);
  }
  const info = Object.entries(INFO_FIELDS)
    .filter(([name, fits]) => fits(fields.peek(name)))
    .map(([name]) => [name, fields.take(name)]);
  return {
    ...readBoard(fields),
    arrows: arrows.map((arrow, i) => readArrow(arrow, `arrows[${i}]`)),
    info: Object.fromEntries(info),
    rest: fields.rest(),
  };
}

function readBoard(fields: Fields): Pick<Sketch, 'width' | 'height' | 'walls'> {
  let size = takeSize(fields);
  let walls = takeWalls(fields, 'walls');
  let misfit = misfitIn(fields, [...SIZE_NAMES.flat(), 'size', 'gridSize'], '');
  for (const name of SIZE_HOLDERS) {
    const holder = fields.peek(name);
    if (!isObject(holder)) continue;
    const nested = new Fields(fields.take(name) as object);
    size ??=
      takeSize(nested) ?? (/size/i.test(name) ? takeNumbers(nested, [['x', 'y']]) : undefined);
    misfit ??= misfitIn(nested, [...SIZE_NAMES.flat(), 'size'], `${name}.`);
    walls = walls.concat(takeWalls(nested, `${name}.walls`));
    fields.keep(name, nested);
  }
  if (!size) {
    if (misfit) throw misfit;
    const ways = '"width" and "height", "rows" and "cols", or one number as "size"';
    throw badPaths('level', `there is no size: give ${ways}`);
  }
  if (!size.every((side) => Number.isInteger(side) && side >= 1)) {
    throw unexpected('level', 'a size in whole numbers from 1', size.join('×'));
  }
  if (Math.max(...size) > LIMITS.side) {
    throw new CodecError('too-large', `a board has at most ${LIMITS.side} cells a side`);
  }
  return { width: size[0], height: size[1], walls };
}

function takeSize(fields: Fields): [number, number] | undefined {
  const sides = takeNumbers(fields, SIZE_NAMES);
  if (sides) return sides;
  const name = SIZE_HOLDERS.find((holder) => typeof fields.peek(holder) === 'number');
  const side = name && (fields.take(name) as number);
  return typeof side === 'number' ? [side, side] : undefined;
}

function takeNumbers(fields: Fields, pairs: NamePairs): [number, number] | undefined {
  const names = pairs.find((pair) => pair.every((name) => typeof fields.peek(name) === 'number'));
  return names?.map((name) => fields.take(name)) as [number, number] | undefined;
}

/** A number that was saved as text, such as `"4"`, must not pass for one that is missing. */
function misfitIn(
  fields: Fields,
  names: readonly string[],
  prefix: string,
): CodecError | undefined {
  const name = names.find((each) => typeof fields.peek(each) === 'string');
  if (name === undefined) return undefined;
  return unexpected(prefix + name, 'a number, with no quotes', fields.peek(name));
}

function takeWalls(fields: Fields, path: string): Spot[] {
  return readSpots(fields.take('walls') ?? [], path);
}

function readArrow(json: unknown, path: string): ArrowSketch {
  if (Array.isArray(json)) return { path, spots: readSpots(json, path), rest: {} };
  if (!isObject(json)) throw unexpected(path, 'an arrow', json);
  const fields = new Fields(json);
  const list = fields.find(LIST_FIELDS);
  const spots = list ? readSpots(fields.take(list), `${path}.${list}`) : [];
  // Beside a whole path, a plain `x` and `y` could be either end, or the sprite's corner.
  const head = takeHead(fields, path, !list || list === 'body');
  const misfit =
    !head && (!list || list === 'body') && misfitIn(fields, CELL_NAMES.flat(), `${path}.`);
  if (misfit) throw misfit;
  if (!list && !head) {
    const ways = '"path", "cells", "points", "head" and "body", or one cell such as "x" and "y"';
    throw badPaths(path, `the arrow has no cells: expected ${ways}`);
  }
  const named = fields.find(DIRECTION_FIELDS);
  const dir = named ? readDirection(fields.take(named), `${path}.${named}`) : undefined;
  return { path, head, spots, areCorners: list === 'points', dir, rest: fields.rest() };
}

function takeHead(fields: Fields, path: string, mayBeUnnamed: boolean): Spot | undefined {
  const name = fields.find(mayBeUnnamed ? HEAD_FIELDS : ['head']);
  if (name) return readSpot(fields.take(name), `${path}.${name}`);
  const numbers = mayBeUnnamed ? takeNumbers(fields, CELL_NAMES) : undefined;
  return numbers && readSpot({ x: numbers[0], y: numbers[1] }, path);
}

/** Numbers are refused: games count their headings from different sides, and both ways round. */
function readDirection(json: unknown, path: string): Direction {
  const word = typeof json === 'string' ? json.trim().toLowerCase() : '';
  const dir = DIRECTIONS.find((name, i) => [name, name[0], COMPASS[i]].includes(word));
  if (!dir) throw unexpected(path, 'a direction such as "U", "UP" or "Up"', json);
  return dir;
}

function readList(json: unknown, path: string): unknown[] {
  if (!Array.isArray(json)) throw unexpected(path, 'a list', json);
  return json;
}

function readSpots(json: unknown, path: string): Spot[] {
  return readList(json, path).map((cell, i) => readSpot(cell, `${path}[${i}]`));
}

function readSpot(json: unknown, path: string): Spot {
  const numbers = isObject(json)
    ? CELL_NAMES.find(([x, y]) => x in json && y in json)?.map((name) => json[name])
    : json;
  if (!Array.isArray(numbers) || numbers.length !== 2 || !numbers.every(Number.isInteger)) {
    throw unexpected(path, 'a cell such as [2, 0], {"x": 2, "y": 0} or {"row": 0, "col": 2}', json);
  }
  return { numbers: [numbers[0], numbers[1]], isPair: numbers === json, path };
}
