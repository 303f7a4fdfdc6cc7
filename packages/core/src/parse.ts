import type { DialLevel, DialLevelJson } from './dial/level';
import { readDialLevel } from './dial/read-level';
import { isFields } from './fields';
import type { FlightLevel, FlightLevelJson } from './flight/level';
import { readFlightLevel } from './flight/read-level';
import { statedFormat, statedRules } from './known-fields';
import { LevelError, type Problem, printable, quote, type Report } from './problem';

/** A valid level of either rule set; `rules` tells which. */
export type Level = FlightLevel | DialLevel;

/** A level of either rule set as it is written, valid or not. */
export type LevelJson = FlightLevelJson | DialLevelJson;

const parsed = new WeakSet<object>();

/**
 * Validates level JSON (an object or its text) and returns it in standard form. A level that has
 * been parsed already comes back as it is, at no cost.
 *
 * @throws {LevelError} with every problem found.
 */
export function parseLevel(json: FlightLevelJson): FlightLevel;
/** Validates a dial level. */
export function parseLevel(json: DialLevelJson): DialLevel;
/** Validates a level of either rule set. */
export function parseLevel(json: unknown): Level;
export function parseLevel(json: unknown): Level {
  if (parsed.has(json as object)) return json as Level;
  const { level, problems } = readLevelWithProblems(json);
  if (!level || problems.length > 0) throw new LevelError(problems);
  parsed.add(level);
  return Object.freeze(level) as Level;
}

/** Every problem that `parseLevel` would throw; none for a valid level. */
export function checkLevel(json: unknown): Problem[] {
  return readLevelWithProblems(json).problems;
}

/** As much of a level as can be read. It is whole only if there are no problems. */
export function readLevelWithProblems(json: unknown) {
  const problems: Problem[] = [];
  const level = readLevel(json, (code, path, message, cell) =>
    problems.push({ code, path, message, ...(cell && { cell }) }),
  );
  return { level, problems };
}

function readLevel(input: unknown, report: Report): LevelJson | undefined {
  let json = input;
  try {
    if (typeof input === 'string') json = JSON.parse(input.trim());
  } catch (error) {
    report('bad-json', 'level', `the text is not JSON (${printable((error as Error).message)})`);
    return undefined;
  }
  if (!isFields(json)) {
    report('bad-type', 'level', `expected an object, found ${quote(json)}`);
    return undefined;
  }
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
  if (rules === 'flight') return readFlightLevel(json, format, report);
  if (rules === 'dial') return readDialLevel(json, format, report);
  report('bad-rules', 'rules', `expected "flight" or "dial", found ${quote(json.rules)}`);
  return undefined;
}
