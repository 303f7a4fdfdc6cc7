import { boardId, type CellOrder, type PathOptions } from '@arrow-exodus/codec';
import { type LevelInfo, type LevelJson, lintLevel, type Mechanic } from '@arrow-exodus/core';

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
  /** Present if the file has lists of cells. */
  readonly order?: CellOrder;
  /** With `order`, the mechanics that the file can hold. */
  readonly mechanics?: readonly Mechanic[];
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

function withOwnBodyRule(level: LevelJson, ownBodyBlocks: boolean): LevelJson {
  if (level.rules === 'dial') return level;
  const changed = { ...level, format: 2, variant: { ...level.variant, ownBodyBlocks } } as const;
  const mattersIn = (each: LevelJson) =>
    lintLevel(each).some(({ code }) => code === 'crosses-own-tail');
  return mattersIn(ownBodyBlocks ? level : changed) ? level : changed;
}

/**
 * Reading gives a level its game's own-body rule only if one of its routes meets it. A draft needs
 * the rule from the start, as any edit may draw such a route.
 */
export function underItsGamesRules(level: LevelJson, { options, order }: FilePlace): LevelJson {
  return order && options.ownBody === 'blocks' ? withOwnBodyRule(level, true) : level;
}

/** The reverse, so that a board that was not edited is the same board as in its file. */
export function asItsFileReads(level: LevelJson, { options, order }: FilePlace): LevelJson {
  return order && options.ownBody === 'blocks' ? withOwnBodyRule(level, false) : level;
}
