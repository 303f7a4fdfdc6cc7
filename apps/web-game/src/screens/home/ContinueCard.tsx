import { useCallback } from 'react';
import { LevelPicture } from '../../play/LevelPicture';
import { ENDLESS_KINDS } from '../../services/levels/recipes';
import { loadSet } from '../../services/levels/sets';
import { Attempt } from '../../services/progress/attempt';
import type { Save } from '../../services/progress/save-format';
import { useLanguage } from '../../services/settings/language';
import { useAnswer } from '../../services/workers/use-answer';
import { Icon } from '../../ui/Icon';
import { useCampaignText } from '../campaign/text';
import { useHomeText } from './text';
import { favouritesOf, whereToContinue } from './where-to-continue';

/** The board as the player left it, as one large link. */
export function ContinueCard({ save }: { save: Save }) {
  const t = useHomeText();
  const campaign = useCampaignText();
  const language = useLanguage();
  const favourites = useAnswer(
    useCallback(() => Promise.all(favouritesOf(save).map(loadSet)), [save]),
  );
  if (favourites === undefined) return <div className="continue" aria-busy="true" />;
  // A set that fails to load must not take the home page with it.
  const { address, level, entry, attempt } = whereToContinue(save, favourites ?? []);
  const { state } = new Attempt(level, Number.POSITIVE_INFINITY, attempt).game;

  function name(): string {
    if (entry) return `${entry.name} · ${(entry.title ?? entry.chapter.name)[language]}`;
    if (address.startsWith('/daily')) return t.daily;
    const kind = ENDLESS_KINDS.find((each) => address.startsWith(`/endless/${each}/`));
    if (kind) return `${t.endless} · ${campaign.names[kind]}`;
    return level.name || t.shared;
  }

  return (
    <a className="continue" href={`#${address}`}>
      <span className="continue-board">
        <LevelPicture level={level} state={state} />
      </span>
      <span className="button button-primary">
        <Icon name="play" filled />
        <strong>{save.lastLevel ? t.continue : t.play}</strong> <small>{name()}</small>
      </span>
    </a>
  );
}
