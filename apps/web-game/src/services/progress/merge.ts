import type { Save } from './save-format';

export type Best = Save['bests'][string];

export function betterOf(a: Best, b: Best): Best {
  if (a.stars !== b.stars) return a.stars > b.stars ? a : b;
  return (b.turns ?? 0) < (a.turns ?? 0) ? b : a;
}

function mergeTables<T>(
  ours: Record<string, T>,
  theirs: Record<string, T>,
  pick: (ours: T, theirs: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(theirs));
  for (const [key, value] of Object.entries(ours))
    merged.set(key, pick(value, merged.get(key) ?? value));
  return Object.fromEntries(merged);
}

/** The best of both saves. Importing loses nothing, and importing twice gains nothing. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const isNew = ({ address }: { address: string }) =>
    ours.games.every((game) => game.address !== address);
  return {
    stars: {
      flight: mergeTables(ours.stars.flight, theirs.stars.flight, Math.max),
      dial: mergeTables(ours.stars.dial, theirs.stars.dial, Math.max),
    },
    dailyStars: mergeTables(ours.dailyStars, theirs.dailyStars, Math.max),
    endlessStars: Math.max(ours.endlessStars, theirs.endlessStars),
    spent: Math.max(ours.spent, theirs.spent),
    bests: mergeTables(ours.bests, theirs.bests, betterOf),
    games: [...ours.games, ...theirs.games.filter(isNew)],
    generated: { ...theirs.generated, ...ours.generated },
    lastLevel: ours.lastLevel ?? theirs.lastLevel,
    taught: [...new Set([...ours.taught, ...theirs.taught])],
    cheats: {
      unlocked: ours.cheats.unlocked || theirs.cheats.unlocked,
      stardust: Math.max(ours.cheats.stardust, theirs.cheats.stardust),
    },
  };
}
