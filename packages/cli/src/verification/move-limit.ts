import type { Level } from '@arrow-exodus/core';
import { type Command, Option } from 'commander';
import type { Fault } from '../input/input';

/** The field that it names is understood, so it need not be in `--ignore-fields` too. */
export function moveLimitOption(): Option {
  return new Option(
    '--move-limit <field>',
    "the field of your files that holds each level's move limit",
  );
}

/** A typed field that no level has is a typo. A plan's field may be absent from the levels named. */
export function isMoveLimitTyped(command: Command): boolean {
  return command.getOptionValueSource('moveLimit') === 'cli';
}

/**
 * The limit in a level's own field, which may be nested as in `rules.moves`. Games mark a level
 * with no limit by leaving the field out, or with `null`, 0 or -1.
 */
export function moveLimitOf(level: Pick<Level, 'meta'>, field: string): number | Fault | undefined {
  const names = field.replace(/^meta\./, '').split('.');
  const value = names.reduce((holder, name) => Object(holder)[name], level.meta) ?? 0;
  if (!/^-?\d+$/.test(String(value)) || Array.isArray(value)) {
    const message = `${field}: expected a whole number of moves, found ${JSON.stringify(value)}`;
    return { code: 'bad-move-limit', message };
  }
  return Number(value) > 0 ? Number(value) : undefined;
}
