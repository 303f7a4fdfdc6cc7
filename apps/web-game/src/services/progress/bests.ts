import { encode } from '@arrow-exodus/codec';
import type { LevelJson } from '@arrow-exodus/core';
import { useMemo } from 'react';
import type { PlayResult } from './attempt';
import { changeSave, useSave } from './save';
import type { Save } from './save-format';

type Best = Save['bests'][string];

export function betterOf(a: Best, b: Best): Best {
  if (a.stars !== b.stars) return a.stars > b.stars ? a : b;
  return (b.turns ?? 0) < (a.turns ?? 0) ? b : a;
}

/** A board keeps its best when it is renamed. An invalid draft has none. */
export function bestKeyOf(level: LevelJson): string | undefined {
  try {
    return encode({ ...level, name: undefined });
  } catch {
    return undefined;
  }
}

/** All that a shared or custom level keeps: it earns no stardust and opens no chapter. */
export function recordBest(level: LevelJson, { stars, turns, cheated }: PlayResult): void {
  const key = bestKeyOf(level);
  if (!key || cheated) return;
  const result = { stars, turns };
  changeSave(({ bests }) => ({
    bests: { ...bests, [key]: betterOf(bests[key] ?? result, result) },
  }));
}

export function useBest(level: LevelJson): Best | undefined {
  const key = useMemo(() => bestKeyOf(level), [level]);
  return useSave().bests[key ?? ''];
}
