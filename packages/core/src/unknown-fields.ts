// A field that play does not read may be a rule of another game, so a level that has one gets no
// verdict. The level carries the list itself, as plain data. The rule therefore holds however the
// level travels: parsed or not, copied, saved as JSON or sent to a worker.
import type { DialLevel, DialLevelJson } from './dial/level';
import type { FlightLevel, FlightLevelJson } from './flight/level';
import type { UnknownField } from './level';
import { arrayOf, aString } from './options';
import { type Level, parseIgnoring, readLevelWithProblems } from './parse';
import { LevelError, printable, quote } from './problem';

/** The fields of a level, valid or not, that keep it from getting a verdict, each name once. */
export function unknownFields(json: unknown): UnknownField[] {
  return [...(readLevelWithProblems(json).level?.unknownFields ?? [])];
}

/**
 * Parses a level and records that these fields of it do not affect play. Their values stay in
 * `meta`, and no call asks about them again.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function ignoreFields(json: FlightLevelJson, fields: readonly string[]): FlightLevel;
/** The same for a dial level. */
export function ignoreFields(json: DialLevelJson, fields: readonly string[]): DialLevel;
/** The same for a level of either rule set. */
export function ignoreFields(json: unknown, fields: readonly string[]): Level;
export function ignoreFields(json: unknown, fields: readonly string[]): Level {
  arrayOf(aString)(fields, 'fields');
  return parseIgnoring(json, fields);
}

/**
 * Reads the level of a call that gives a verdict or a measure, or that writes a form with no room
 * for `unknownFields`. It refuses any unknown field that `ignoreFields` does not name.
 */
export function parseForVerdict(json: unknown, ignoreFields: readonly string[] = []): Level {
  const level = parseIgnoring(json, ignoreFields);
  if (!level.unknownFields) return level;
  throw new LevelError(
    level.unknownFields.map(({ field, path, needsFormat2 }) => ({
      code: 'unknown-field',
      path: printable(path),
      message:
        `unknown field ${quote(field)}: ${needsFormat2 ? 'add "format": 2 if it is a rule, or ' : ''}` +
        'name it in ignoreFields if it does not affect play',
    })),
  );
}
