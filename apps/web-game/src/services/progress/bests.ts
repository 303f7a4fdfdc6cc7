import { encode } from '@arrow-exodus/codec';
import type { LevelJson } from '@arrow-exodus/core';
import { useMemo } from 'react';
import type { PlayResult } from './attempt';
import { type Best, betterOf } from './merge';
import { changeSave, useSave } from './save';

/** A board keeps its best when it is renamed. An invalid draft has none. */
function keyOf(level: LevelJson): string | undefined {
  try {
    return encode({ ...level, name: undefined });
  } catch {
    return undefined;
  }
}

/** All that a shared or custom level keeps: it earns no stardust and opens no chapter. */
export function recordBest(level: LevelJson, { stars, turns, cheated }: PlayResult): void {
  const key = keyOf(level);
  if (!key || cheated) return;
  const result = { stars, turns };
  changeSave(({ bests }) => ({
    bests: { ...bests, [key]: betterOf(bests[key] ?? result, result) },
  }));
}

export function useBest(level: LevelJson): Best | undefined {
  const key = useMemo(() => keyOf(level), [level]);
  return useSave().bests[key ?? ''];
}
