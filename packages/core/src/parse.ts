import type { DialLevel, DialLevelJson } from './dial/level';
import { readDialLevel } from './dial/read-level';
import { isFields } from './fields';
import type { FlightLevel, FlightLevelJson } from './flight/level';
import { readFlightLevel } from './flight/read-level';
import { OwnFields, statedFormat, statedRules } from './known-fields';
import type { UnknownField } from './level';
import {
  badType,
  LevelError,
  mismatch,
  type Problem,
  printable,
  quote,
  type Report,
} from './problem';

/** A valid level of either rule set; `rules` tells which. */
export type Level = FlightLevel | DialLevel;

/** A level of either rule set as it is written, valid or not. */
export type LevelJson = FlightLevelJson | DialLevelJson;

const parsed = new WeakSet<object>();

/**
 * Validates level JSON (an object or its text) and returns it in standard form. A level that has
 * been parsed already comes back as it is, at no cost. Fields of the maker's own are moved to
 * `meta`, and those that may be rules are listed as `unknownFields`.
 *
 * @throws {LevelError} with every problem found.
 */
export function parseLevel(json: FlightLevelJson): FlightLevel;
/** Validates a dial level. */
export function parseLevel(json: DialLevelJson): DialLevel;
/** Validates a level of either rule set. */
export function parseLevel(json: unknown): Level;
export function parseLevel(json: unknown): Level {
  return parseIgnoring(json, []);
}

/** `parseLevel`, with these fields taken as harmless. */
export function parseIgnoring(json: unknown, ignoreFields: readonly string[]): Level {
  const isIgnored = ({ field }: UnknownField) => ignoreFields.includes(field);
  if (parsed.has(json as object) && !(json as Level).unknownFields?.some(isIgnored)) {
    return json as Level;
  }
  const { level, problems } = readLevelWithProblems(json, ignoreFields);
  if (!level || problems.length > 0) throw new LevelError(problems);
  parsed.add(level);
  return Object.freeze(level) as Level;
}

/** Every problem that `parseLevel` would throw; none for a valid level. */
export function checkLevel(json: unknown): Problem[] {
  return readLevelWithProblems(json).problems;
}

/** As much of a level as can be read. It is whole only if there are no problems. */
export function readLevelWithProblems(json: unknown, ignoreFields: readonly string[] = []) {
  const problems: Problem[] = [];
  const level = readLevel(json, ignoreFields, (code, path, message, cell) =>
    problems.push({ code, path, message, ...(cell && { cell }) }),
  );
  return { level, problems };
}

function readLevel(
  input: unknown,
  ignoreFields: readonly string[],
  report: Report,
): LevelJson | undefined {
  let json = input;
  try {
    if (typeof input === 'string') json = JSON.parse(input.trim());
  } catch (error) {
    report('bad-json', 'level', `the text is not JSON (${printable((error as Error).message)})`);
    return undefined;
  }
  if (!isFields(json)) return badType('level', 'an object', json, report);
  const format = statedFormat(json);
  if (!format) {
    report(
      'bad-format',
      'format',
      `this release reads formats 1 and 2, found ${quote(json.format)}`,
    );
    return undefined;
  }
  const rules = statedRules(json);
  if (rules !== 'flight' && rules !== 'dial') {
    report('bad-rules', 'rules', mismatch('"flight" or "dial"', json.rules));
    return undefined;
  }
  const own = new OwnFields(format, ignoreFields);
  const level = (rules === 'flight' ? readFlightLevel : readDialLevel)(json, own, report);
  return Object.assign(level, own.unknownIn(json, report));
}
