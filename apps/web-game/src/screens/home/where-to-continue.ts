import type { Level } from '@arrow-exodus/core';
import {
  addressOf,
  type Entry,
  entriesOf,
  findEntry,
  isOpen,
  levelOf,
  nextUncleared,
  type Rules,
} from '../../services/levels/campaigns';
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

/** The level that was left unfinished last, or else the next of the campaign last played. */
export function whereToContinue(save: Save): Continuation {
  const game = save.games.find(({ address }) => address === save.lastLevel);
  const level = game && !findEntry(game.address) ? tryDecode(game.code).level : undefined;
  const isStillThere =
    !game?.address.startsWith('/') || save.generated[game.address]?.[0] === game.code;
  if (game && level && isStillThere) return { address: game.address, level, attempt: game };

  const last = findEntry(save.lastLevel) ?? findEntry(save.lastEntry);
  const isUnfinished =
    last && (gameOn(last, save) || (isOpen(last, save) && !save.stars[last.rules][last.id]));
  const entry =
    (isUnfinished ? last : last && nextUncleared(last.rules, save, last)) ??
    favouritesOf(save).flatMap((rules) => nextUncleared(rules, save) ?? [])[0] ??
    entriesOf('flight')[0];
  return { address: addressOf(entry), level: levelOf(entry), entry, attempt: gameOn(entry, save) };
}

function gameOn(entry: Entry, { games }: Save): SavedAttempt | undefined {
  return games.find(({ address, code }) => address === addressOf(entry) && code === entry.code);
}

/** The campaigns by the stars won in them. With none, endless play shows which rules are liked. */
function favouritesOf({ stars, lastLevel }: Save): Rules[] {
  const order: Rules[] = lastLevel?.startsWith('/endless/dial')
    ? ['dial', 'flight']
    : ['flight', 'dial'];
  return order.sort((a, b) => totalOf(stars[b]) - totalOf(stars[a]));
}
