import { useEffect } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import type { Reward } from '../../play/WinCard';
import {
  addressOf,
  type Campaign,
  type Entry,
  entriesOf,
  isOpen,
  levelOf,
  nextUncleared,
  starsOf,
  starsShortOf,
} from '../../services/levels/campaigns';
import { navigate } from '../../services/navigation';
import type { PlayResult } from '../../services/progress/attempt';
import { STARDUST_PER_STAR, withStars } from '../../services/progress/economy';
import { changeSave, save, useSave } from '../../services/progress/save';
import { useLanguage } from '../../services/settings/language';
import { LinkButton } from '../../ui/Button';
import { useCampaignText } from './text';

const LAST_CHAPTER_WITH_PREVIEW = 2;

export function CampaignLevel({ campaign, entry }: { campaign: Campaign; entry: Entry }) {
  const t = useCampaignText();
  const language = useLanguage();
  const progress = useSave();
  const { chapter, id } = entry;
  const { set } = chapter;
  const address = addressOf(entry);
  // A link or the console can open any level, but only stars open a chapter to records.
  const isEarned = starsShortOf(chapter, progress) === 0;

  useEffect(() => {
    if (isEarned) changeSave(() => ({ lastLevel: address, lastEntry: address }));
  }, [address, isEarned]);

  function record({ stars, cheated }: PlayResult): Reward {
    if (cheated) return {};
    if (!isEarned) return { message: t.noStarsYet };
    const closed = campaign.filter((each) => starsShortOf(each, save.get()) > 0);
    const gained = Math.max(0, stars - starsOf(entry, save.get()));
    changeSave((now) => ({ stars: { ...now.stars, [set]: withStars(now.stars[set], id, stars) } }));
    const opened = closed.find((each) => starsShortOf(each, save.get()) === 0);
    return {
      stardust: gained * STARDUST_PER_STAR,
      message: opened && t.opened(opened.name[language]),
    };
  }

  const entries = entriesOf(campaign);
  const following = entries[entries.indexOf(entry) + 1];
  const next =
    following && isOpen(following, progress) ? following : nextUncleared(campaign, progress, entry);
  const picture = entry.title?.[language];
  const place = picture ? `${t.names[set]} ${entry.name}` : chapter.name[language];
  return (
    <TrackedPlay
      level={levelOf(entry)}
      code={entry.code}
      address={address}
      title={picture ?? (set === 'masters' ? `${t.names[set]} ${entry.name}` : t.level(entry.name))}
      subtitle={isEarned ? place : t.notOpen}
      picture={picture}
      id={id}
      inEconomy={isEarned}
      earnsNothing={!isEarned}
      solvability={{ par: entry.par }}
      teaches={entry.teaches ?? (set === 'dial' && entry === entries[0] ? 'dial' : undefined)}
      routePreview={set === 'flight' && chapter.number <= LAST_CHAPTER_WITH_PREVIEW}
      onExit={() => navigate(`#/${set}`)}
      onWin={record}
      winActions={
        <LinkButton variant="primary" icon="play" href={next ? `#${addressOf(next)}` : `#/${set}`}>
          {next ? t.next : t.toMap}
        </LinkButton>
      }
    />
  );
}
