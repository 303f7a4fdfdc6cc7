import { decode, levelIds } from '@arrow-exodus/codec';
import { canonicalKey, type Level } from '@arrow-exodus/core';
import type { Play } from './play';

export interface Matched {
  /** The times of each level, in the pack's order. */
  readonly times: readonly (readonly number[])[];
  /** The plays that fit no level, or several. */
  readonly strays: readonly Play[];
}

/**
 * A play with a share code belongs to that board alone: if the level has since been changed, its
 * old times say nothing of it. Other plays go by id, as `export` writes it, or else by name.
 */
export function matchPlays(levels: readonly Level[], plays: readonly Play[]): Matched {
  const hasCodes = plays.some(({ code }) => code);
  const byBoard = indexBy(hasCodes ? levels : [], canonicalKey);
  const ids = levelIds(levels);
  const byId = indexBy(levels, (_, i) => ids[i]);
  const byName = indexBy(levels, ({ name }) => name);
  const byCode = new Map<string, readonly number[]>();

  function candidatesFor({ level, code }: Play): readonly number[] {
    // A spreadsheet marks text with an apostrophe, and so does `report --csv`.
    const labels = [level, level.replace(/^'/, '')];
    const named =
      [byId, byName].flatMap((index) => labels.map((label) => index.get(label))).find(Boolean) ??
      [];
    if (!code) return named;
    const boards = byCode.get(code) ?? byBoard.get(boardOf(code)) ?? [];
    byCode.set(code, boards);
    return boards.length > 1
      ? [boards.find((index) => named.includes(index)) ?? boards[0]]
      : boards;
  }

  const times = levels.map((): number[] => []);
  const strays: Play[] = [];
  for (const play of plays) {
    const candidates = candidatesFor(play);
    if (candidates.length === 1) times[candidates[0]].push(play.seconds);
    else strays.push(play);
  }
  return { times, strays };
}

function indexBy(levels: readonly Level[], keyOf: (level: Level, i: number) => string | undefined) {
  const index = new Map<string | undefined, number[]>();
  for (const [i, level] of levels.entries()) {
    const key = keyOf(level, i);
    if (key !== undefined) index.get(key)?.push(i) ?? index.set(key, [i]);
  }
  return index;
}

function boardOf(code: string): string | undefined {
  try {
    return canonicalKey(decode(code));
  } catch {
    return undefined;
  }
}
