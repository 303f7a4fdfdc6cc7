import { fingerprint } from './fingerprint';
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

/** Every game of both. Of two on the same level, the one that has come further. */
function mergeGames(ours: Save['games'], theirs: Save['games']): Save['games'] {
  const games = new Map<string, Save['games'][number]>();
  for (const game of [...ours, ...theirs]) {
    const key = `${game.address} ${game.code}`;
    if (game.moves.length > (games.get(key)?.moves.length ?? -1)) games.set(key, game);
  }
  return [...games.values()];
}

/** The best of both saves. Importing loses nothing, and importing twice gains nothing. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const games = mergeGames(ours.games, theirs.games);
  const endlessStars = mergeTables(ours.endlessStars, theirs.endlessStars, Math.max);
  const starsOf = (set: keyof Save['stars']) =>
    mergeTables(ours.stars[set], theirs.stars[set], Math.max);

  /** Levels that were begun come first, and those that the other save has won are dropped. */
  function mergeQueues(own: string[], other: string[]): string[] {
    const codes = [...new Set([...own, ...other])].filter(
      (code) => !endlessStars[fingerprint(code)],
    );
    const isBegun = (code: string) => games.some((game) => game.code === code);
    return [...codes.filter(isBegun), ...codes.filter((code) => !isBegun(code))];
  }

  return {
    stars: {
      flight: starsOf('flight'),
      dial: starsOf('dial'),
      masters: starsOf('masters'),
      pictures: starsOf('pictures'),
    },
    dailyStars: mergeTables(ours.dailyStars, theirs.dailyStars, Math.max),
    endlessStars,
    spent: Math.max(ours.spent, theirs.spent),
    bests: mergeTables(ours.bests, theirs.bests, betterOf),
    games,
    generated: mergeTables(ours.generated, theirs.generated, mergeQueues),
    lastLevel: ours.lastLevel ?? theirs.lastLevel,
    lastEntry: ours.lastEntry ?? theirs.lastEntry,
    taught: [...new Set([...ours.taught, ...theirs.taught])],
    cheats: {
      unlocked: ours.cheats.unlocked || theirs.cheats.unlocked,
      stardust: Math.max(ours.cheats.stardust, theirs.cheats.stardust),
    },
  };
}
