import { type Cell, LIMITS } from './level';
import { badType, quote, type Report } from './problem';

/** A JSON object whose fields have not been checked. */
export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Many JSON writers put `null` where a field has no value. */
export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** In format 2, `false` and an empty list say nothing either. */
export function isUsed(value: unknown): boolean {
  return isGiven(value) && value !== false && !(Array.isArray(value) && value.length === 0);
}

export function isIntegerFrom(least: number, value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least;
}

export function readCell(value: unknown, path: string, report: Report): Cell | undefined {
  if (Array.isArray(value) && value.length === 2) {
    const a = value[0];
    const b = value[1];
    // Adding 0 turns -0 into 0, so that equal cells compare equal.
    if (Number.isInteger(a) && Number.isInteger(b)) return Object.freeze([a + 0, b + 0] as const);
  }
  const found = Array.isArray(value) ? '' : `, found ${quote(value)}`;
  report('bad-cell', path, `expected two whole numbers such as [2, 0]${found}`);
  return undefined;
}

/** A level's arrows or pieces, yet to be read. There are none if the list itself is refused. */
export function listOf(noun: 'arrow' | 'piece', json: unknown, report: Report): unknown[] {
  const field = `${noun}s` as const;
  if (!Array.isArray(json)) {
    badType(field, `a list of ${field}`, json, report);
  } else if (json.length === 0) {
    report(`no-${field}`, field, `a level needs at least one ${noun}`);
  } else if (json.length > LIMITS.arrows) {
    report('too-large', field, `a level has at most ${LIMITS.arrows} ${field}`);
  } else return [...json];
  return [];
}
