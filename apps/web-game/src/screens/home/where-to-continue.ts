import type { Level } from '@arrow-exodus/core';
import {
  addressOf,
  type Campaign,
  type Entry,
  findEntry,
  isOpen,
  levelOf,
  nextUncleared,
  type SetName,
  starsOf,
} from '../../services/levels/campaigns';
import { FLIGHT } from '../../services/levels/flight-campaign';
import { SETS, setOf } from '../../services/levels/sets';
import { tryDecode } from '../../services/levels/try-decode';
import type { SavedAttempt } from '../../services/progress/attempt';
import { totalOf } from '../../services/progress/economy';
import type { Save } from '../../services/progress/save-format';

interface Continuation {
  readonly address: string;
  readonly level: Level;
  /** Present for a campaign level. */
  readonly entry?: Entry;
  readonly attempt?: SavedAttempt;
}

/** The address of the campaign level that was played last. */
const lastEntryOf = (save: Save) => (setOf(save.lastLevel) ? save.lastLevel : save.lastEntry);

/** The sets that a player has a taste for: the one played last, then others by the stars won. */
export function favouritesOf(save: Save): SetName[] {
  const total = (set: SetName) => totalOf(save.stars[set]);
  const starred = SETS.filter(total).sort((a, b) => total(b) - total(a));
  // The pictures are the set of dense boards.
  const inEndless = setOf(save.lastLevel?.replace('/endless', '').replace('/dense', '/pictures'));
  return [setOf(lastEntryOf(save)), ...starred, inEndless].flatMap((set) => set ?? []);
}

/** The level that was left unfinished last, or else the next of the first campaign that has one. */
export function whereToContinue(save: Save, favourites: readonly Campaign[]): Continuation {
  const game = save.games.find(({ address }) => address === save.lastLevel);
  const level = game && !setOf(game.address) ? tryDecode(game.code).level : undefined;
  const isStillThere =
    !game?.address.startsWith('/') || save.generated[game.address]?.[0] === game.code;
  if (game && level && isStillThere) return { address: game.address, level, attempt: game };

  const last = findEntry(favourites.flat(), lastEntryOf(save));
  const isUnfinished = last && (gameOn(last, save) || (isOpen(last, save) && !starsOf(last, save)));
  const entry =
    (isUnfinished ? last : undefined) ??
    [...favourites, FLIGHT].flatMap((campaign) => nextUncleared(campaign, save, last) ?? [])[0] ??
    FLIGHT[0].levels[0];
  return { address: addressOf(entry), level: levelOf(entry), entry, attempt: gameOn(entry, save) };
}

function gameOn(entry: Entry, { games }: Save): SavedAttempt | undefined {
  return games.find(({ address, code }) => address === addressOf(entry) && code === entry.code);
}
