import type { Level } from '@arrow-exodus/core';
import {
  addressOf,
  type Entry,
  entriesOf,
  findEntry,
  isOpen,
  levelOf,
  nextUncleared,
} from '../../services/levels/campaigns';
import { tryDecode } from '../../services/levels/try-decode';
import type { SavedAttempt } from '../../services/progress/attempt';
import type { Save } from '../../services/progress/save-format';

interface Continuation {
  readonly address: string;
  readonly level: Level;
  /** Present for a campaign level. */
  readonly entry?: Entry;
  readonly attempt?: SavedAttempt;
}

/** The level that was left unfinished last, or else the next of the campaign last played. */
export function whereToContinue(save: Save): Continuation {
  const game = save.games.find(({ address }) => address === save.lastLevel);
  const last = findEntry(save.lastLevel);
  const level = game && !last ? tryDecode(game.code).level : undefined;
  const isStillThere =
    !game?.address.startsWith('/') || save.generated[game.address]?.[0] === game.code;
  if (game && level && isStillThere) return { address: game.address, level, attempt: game };

  const isUnfinished = last && (game || (isOpen(last, save) && !save.stars[last.rules][last.id]));
  const entry =
    (isUnfinished ? last : last && nextUncleared(last.rules, save, last)) ??
    nextUncleared('flight', save) ??
    nextUncleared('dial', save) ??
    entriesOf('flight')[0];
  const address = addressOf(entry);
  const attempt = save.games.find((each) => each.address === address && each.code === entry.code);
  return { address, level: levelOf(entry), entry, attempt };
}
