import { boardId, type PathOptions } from '@arrow-exodus/codec';
import type { LevelInfo, LevelJson } from '@arrow-exodus/core';

/** Where a level stands in a maker's own files. */
export interface FilePlace {
  /** The file's name. Pasted text has none. */
  readonly file?: string;
  /** Its place in that file, from 0. */
  readonly index: number;
  /** Its place in the pack, from 1, which may have many files. */
  readonly number?: number;
  /** How the file is read. */
  readonly options: PathOptions;
}

/** What a draft remembers of the level that it was opened from, to be saved back in its place. */
export interface Origin extends FilePlace {
  readonly info: Pick<LevelInfo, 'id' | 'chapter' | 'tutorial'>;
  /** The `boardId` before any edit. It tells whether the file has changed since. */
  readonly board: string;
}

export function originOf(level: LevelJson, place: FilePlace): Origin {
  const { id, chapter, tutorial } = level;
  return { ...place, info: { id, chapter, tutorial }, board: boardId(level) };
}
