import { unknownFields } from './known-fields';
import { type Level, parseLevel } from './parse';
import { LevelError, quote } from './problem';

/**
 * Reads the level of a call that gives a verdict or a measure. An unknown field may be a rule of
 * another game, so it is an error unless `ignoreFields` names it.
 */
export function parseForVerdict(json: unknown, ignoreFields: readonly string[] = []): Level {
  const level = parseLevel(json);
  if (level === json) return level;
  const problems = unknownFields(typeof json === 'string' ? JSON.parse(json.trim()) : json)
    .filter(({ field }) => !ignoreFields.includes(field))
    .map(({ field, path }) => ({
      code: 'unknown-field' as const,
      path,
      message: `unknown field ${quote(field)}: name it in ignoreFields if it does not affect play`,
    }));
  if (problems.length > 0) throw new LevelError(problems);
  return level;
}
