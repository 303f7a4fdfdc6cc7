import { type Campaign, entriesOf, starsOf } from '../../services/levels/campaigns';
import { tryDecode } from '../../services/levels/try-decode';
import { Attempt } from '../../services/progress/attempt';
import { bestKeyOf, betterOf } from '../../services/progress/bests';
import { priceOfReceipt, purchaseKey, totalOf } from '../../services/progress/economy';
import { fingerprint } from '../../services/progress/fingerprint';
import { gameKey } from '../../services/progress/games';
import type { GameInHand, Save } from '../../services/progress/save-format';

/** What a merge must know that neither save holds. */
export interface MergeFacts {
  /** Every set, to find the stars of the level that a game is on. */
  readonly campaigns: readonly Campaign[];
  /** The index of the move that lost a game, if the solver found one. */
  losingMoveOf(game: GameInHand): number | undefined;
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

/** The stars that a save has won on the level that a game is played on. */
function starsOn({ address, code }: GameInHand, save: Save, { campaigns }: MergeFacts): number {
  const [, mode, date] = address.split('/');
  if (mode === 'daily') return save.dailyStars[date] ?? 0;
  if (mode === 'endless') return save.endlessStars[fingerprint(code)] ?? 0;
  if (mode === undefined) {
    const { level } = tryDecode(code);
    return save.bests[(level && bestKeyOf(level)) ?? '']?.stars ?? 0;
  }
  const entry = campaigns.flatMap(entriesOf).find((each) => each.code === code);
  return entry ? starsOf(entry, save) : 0;
}

/** Of two games on one level, a live one beats a lost one, and then the longer wins. */
function betterGame(ours: GameInHand, theirs: GameInHand, facts: MergeFacts): GameInHand {
  const { level } = tryDecode(ours.code);
  if (!level) return ours;
  const [our, their] = [ours, theirs].map((saved) => {
    const { status, moves } = new Attempt(level, 3, saved).game;
    const losingMove = facts.losingMoveOf(saved);
    const isLive = status === 'playing' && losingMove === undefined;
    // Undo still leads out of a dead position, but not out of a game with no lives left.
    const hope = isLive ? 2 : Number(status !== 'lost');
    return { hope, length: moves.length, losingMove };
  });
  if ((their.hope - our.hope || their.length - our.length) <= 0) return ours;
  // Our own game, rewound to before its mistake, may still have come further than theirs.
  const { losingMove = 0 } = our;
  if (our.hope === 0 || losingMove <= their.length) return theirs;
  return { ...ours, moves: ours.moves.slice(0, losingMove), undone: true };
}

function mergeGame(ours: GameInHand, theirs: GameInHand, facts: MergeFacts): GameInHand {
  return {
    ...betterGame(ours, theirs, facts),
    // As after a restart, the player still knows what they saw in the other game.
    hinted: ours.hinted || theirs.hinted,
    cheated: ours.cheated || theirs.cheated,
    receipts: [...new Set([...ours.receipts, ...theirs.receipts])],
  };
}

/** The unfinished games of both saves, less those that a win in the other save has overtaken. */
function mergeGames(ours: Save, theirs: Save, facts: MergeFacts): GameInHand[] {
  const games = new Map(ours.games.map((game) => [gameKey(game), game]));
  const theirKeys = new Set(theirs.games.map(gameKey));
  const starsOfBoth = (game: GameInHand) =>
    [ours, theirs].map((save) => starsOn(game, save, facts));
  for (const [key, game] of games) {
    const [our, their] = starsOfBoth(game);
    if (their === 3 && our < 3 && !theirKeys.has(key)) games.delete(key);
  }
  for (const game of theirs.games) {
    const own = games.get(gameKey(game));
    const [our, their] = starsOfBoth(game);
    if (own) games.set(gameKey(game), mergeGame(own, game, facts));
    else if (our <= their && our < 3) games.set(gameKey(game), game);
  }
  return [...games.values()];
}

/** A save's purchases, and at no price the hints in its games that were bought before the list. */
function purchasesOf({ games, purchases }: Save): Save['purchases'] {
  const keys = games.flatMap(({ code, receipts }) => receipts.map((one) => purchaseKey(code, one)));
  return { ...Object.fromEntries(keys.map((key) => [key, 0])), ...purchases };
}

/**
 * Each hint of either save is paid for once. Stardust that was spent before purchases were listed
 * may be the same spending in both saves, so of that only what a game's receipts prove new is added.
 */
function mergeSpending(ours: Save, theirs: Save, games: readonly GameInHand[]) {
  const known = purchasesOf(ours);
  const purchases = mergeTables(known, purchasesOf(theirs), Math.max);
  const [our, their] = [ours, theirs].map((save) => save.spent - totalOf(save.purchases));
  let provedNew = 0;
  for (const { code, receipts } of games) {
    for (const receipt of receipts) {
      const key = purchaseKey(code, receipt);
      if (!(key in known || key in theirs.purchases)) provedNew += priceOfReceipt(receipt);
    }
  }
  const unlisted = Math.max(0, their, our + Math.min(their, provedNew));
  return { purchases, spent: unlisted + totalOf(purchases) };
}

/** The best of both saves. Nothing earned or bought is lost, and merging again changes nothing. */
export function mergeSaves(ours: Save, theirs: Save, facts: MergeFacts): Save {
  const games = mergeGames(ours, theirs, facts);
  const endlessStars = mergeTables(ours.endlessStars, theirs.endlessStars, Math.max);
  const starsOfSet = (set: keyof Save['stars']) =>
    mergeTables(ours.stars[set], theirs.stars[set], Math.max);

  /** Levels that were begun come first, and the others go if either save has won them. */
  function mergeQueues(own: string[], other: string[]): string[] {
    const codes = [...new Set([...own, ...other])];
    const isBegun = (code: string) => games.some((game) => game.code === code);
    const unplayed = codes.filter((code) => !isBegun(code) && !endlessStars[fingerprint(code)]);
    return [...codes.filter(isBegun), ...unplayed];
  }

  return {
    stars: {
      flight: starsOfSet('flight'),
      dial: starsOfSet('dial'),
      masters: starsOfSet('masters'),
      pictures: starsOfSet('pictures'),
    },
    dailyStars: mergeTables(ours.dailyStars, theirs.dailyStars, Math.max),
    endlessStars,
    ...mergeSpending(ours, theirs, games),
    bests: mergeTables(ours.bests, theirs.bests, betterOf),
    games,
    generated: mergeTables(
      { ...theirs.generated, ...ours.generated },
      theirs.generated,
      mergeQueues,
    ),
    lastLevel: ours.lastLevel ?? theirs.lastLevel,
    lastEntry: ours.lastEntry ?? theirs.lastEntry,
    taught: [...new Set([...ours.taught, ...theirs.taught])],
    cheats: {
      unlocked: ours.cheats.unlocked || theirs.cheats.unlocked,
      stardust: Math.max(ours.cheats.stardust, theirs.cheats.stardust),
    },
  };
}
