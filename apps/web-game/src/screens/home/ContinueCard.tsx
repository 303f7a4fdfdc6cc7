import { Thumbnail } from '../../board/Thumbnail';
import { chapterOf } from '../../services/levels/campaigns';
import { Attempt } from '../../services/progress/attempt';
import type { Save } from '../../services/progress/save-format';
import { useLanguage } from '../../services/settings/language';
import { Icon } from '../../ui/Icon';
import { useCampaignText } from '../campaign/text';
import { useGeneratedText } from '../generated/text';
import { useHomeText } from './text';
import { whereToContinue } from './where-to-continue';

/** The board as the player left it, as one large link. */
export function ContinueCard({ save }: { save: Save }) {
  const t = useHomeText();
  const campaign = useCampaignText();
  const generated = useGeneratedText();
  const language = useLanguage();
  const { address, level, entry, attempt } = whereToContinue(save);
  const { state } = new Attempt(level, Number.POSITIVE_INFINITY, attempt).game;

  function name(): string {
    if (entry) return `${entry.name} · ${chapterOf(entry).name[language]}`;
    if (address.startsWith('/daily')) return generated.daily;
    if (address.startsWith('/endless'))
      return `${generated.endless} · ${campaign.names[level.rules]}`;
    return level.name || t.shared;
  }

  return (
    <a className="continue" href={`#${address}`}>
      <span className="continue-board">
        <Thumbnail level={level} state={state} />
      </span>
      <span className="button button-primary">
        <Icon name="play" filled />
        <strong>{save.lastLevel ? t.continue : t.play}</strong> <small>{name()}</small>
      </span>
    </a>
  );
}
