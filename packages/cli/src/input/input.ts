import type { LevelEntry } from '@arrow-exodus/codec';
import type { Level, Problem } from '@arrow-exodus/core';

/** Why an input is no level. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly problems?: readonly Problem[];
  /** True if the level waits for an answer from its maker. All are asked for at the end, at once. */
  readonly isQuestion?: boolean;
  /** For a file that holds no level, the value of `--exclude` that would skip it. */
  readonly exclude?: string;
}

/** Where a level came from. A code given as an argument has no line, nor has an adapter's level. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  /** Its number in the file, from 1, when no line tells it from the level before. */
  readonly nth?: number;
}

export type Input = Place &
  Pick<LevelEntry, 'json' | 'ignored'> &
  (
    | { readonly level: Level; readonly error?: undefined }
    | { readonly level?: undefined; readonly id?: Level['id']; readonly error: Fault }
  );

export function describePlace({ file, line, nth }: Place): string {
  const start = line === undefined ? file : `${file}:${line}`;
  return nth === undefined ? start : `${start}, level ${nth}`;
}
