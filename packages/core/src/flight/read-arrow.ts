import { isFields, isGiven, isIntegerFrom, isUsed, readCell } from '../fields';
import type { OwnFields } from '../known-fields';
import type { Cell, Writable } from '../level';
import { badType, mismatch, type ProblemCode, type Report } from '../problem';
import { type Arrow, DIRECTIONS, type Direction } from './level';

/**
 * Reads one arrow's own fields, leaving out those that say nothing (`lock: 0`, `spin: false`).
 * Gives nothing when the arrow has no place.
 */
export function readArrow(
  json: unknown,
  path: string,
  own: OwnFields,
  report: Report,
): Arrow | undefined {
  if (!isFields(json)) return badType(path, 'an arrow', json, report);
  const meta = own.metaOf(json, 'arrow', `${path}.`, report);
  const at = readCell(json.at, `${path}.at`, report);
  const refuse = (code: ProblemCode, field: string, expected: string) =>
    report(code, `${path}.${field}`, mismatch(expected, json[field]), at);

  const dir = readDirection(json.dir);
  if (!dir) refuse('bad-dir', 'dir', 'up, right, down or left');
  const arrow: Writable<Arrow> = { at: at ?? [0, 0], dir: dir ?? 'up' };

  if (json.spin === true) arrow.spin = true;
  else if (isGiven(json.spin) && json.spin !== false) refuse('bad-type', 'spin', 'true or false');

  if (isIntegerFrom(1, json.steps)) arrow.steps = json.steps;
  else if (isGiven(json.steps)) refuse('bad-steps', 'steps', 'a whole number from 1');

  if (Array.isArray(json.tail)) {
    const tail = readTail(json.tail, path, report);
    if (tail) arrow.tail = tail;
  } else if (isGiven(json.tail)) refuse('bad-type', 'tail', 'a list of cells');

  if (isKey(json.twin) || typeof json.twin === 'number') arrow.twin = String(json.twin);
  else if (isGiven(json.twin)) refuse('bad-type', 'twin', 'a label');

  if (isIntegerFrom(1, json.lock)) arrow.lock = json.lock;
  else if (isGiven(json.lock) && json.lock !== 0)
    refuse('bad-lock', 'lock', 'a whole number from 0');

  if (own.format === 2) {
    if (isKey(json.key)) arrow.key = json.key;
    else if (isUsed(json.key)) refuse('bad-key', 'key', 'a label in text');

    if (json.slide === true) arrow.slide = true;
    else if (isUsed(json.slide)) refuse('bad-type', 'slide', 'true or false');
  }

  if (meta !== undefined) arrow.meta = meta;

  const mix = forbiddenMix(arrow);
  if (mix) report('forbidden-mix', path, `an arrow cannot have both ${mix}`, at);
  return at && Object.freeze(arrow);
}

export function readDirection(value: unknown): Direction | undefined {
  if (DIRECTIONS.includes(value as Direction)) return value as Direction;
  const word = typeof value === 'string' && value.trim().toLowerCase();
  return DIRECTIONS.find((dir) => dir === word);
}

export function isKey(value: unknown): value is string {
  return typeof value === 'string' && value !== '';
}

function readTail(json: unknown[], path: string, report: Report): readonly Cell[] | undefined {
  const cells = [...json].map((cell, i) => readCell(cell, `${path}.tail[${i}]`, report));
  const isWhole = cells.length > 0 && cells.every(Boolean);
  return isWhole ? Object.freeze(cells as Cell[]) : undefined;
}

/** Two parts that exclude each other. Of the ways to move, only spinning goes with a twin. */
function forbiddenMix({ spin, steps, tail, twin, slide }: Arrow): string | undefined {
  const motion = slide ? 'slide' : spin ? 'spin' : steps && 'steps';
  if (slide && spin) return 'slide and spin';
  if (steps && motion !== 'steps') return `${motion} and steps`;
  if (motion && tail) return `${motion} and a tail`;
  return (slide || steps) && twin ? `${motion} and a twin` : undefined;
}
