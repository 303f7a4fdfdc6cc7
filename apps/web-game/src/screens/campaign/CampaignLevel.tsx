import { useEffect } from 'react';
import { TrackedPlay } from '../../play/TrackedPlay';
import type { Reward } from '../../play/WinCard';
import {
  addressOf,
  CAMPAIGNS,
  chapterOf,
  type Entry,
  entriesOf,
  isOpen,
  levelOf,
  nextUncleared,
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

export function CampaignLevel({ entry }: { entry: Entry }) {
  const t = useCampaignText();
  const language = useLanguage();
  const progress = useSave();
  const { rules, id } = entry;
  const address = addressOf(entry);
  const chapter = chapterOf(entry);
  // A link or the console can open any level, but only stars open a chapter to records.
  const isEarned = starsShortOf(chapter, rules, progress) === 0;

  useEffect(() => {
    if (isEarned) changeSave(() => ({ lastLevel: address, lastEntry: address }));
  }, [address, isEarned]);

  function record({ stars, cheated }: PlayResult): Reward {
    if (cheated) return {};
    if (!isEarned) return { message: t.noStarsYet };
    const closed = CAMPAIGNS[rules].filter((each) => starsShortOf(each, rules, save.get()) > 0);
    const gained = Math.max(0, stars - (save.get().stars[rules][id] ?? 0));
    changeSave((now) => ({
      stars: { ...now.stars, [rules]: withStars(now.stars[rules], id, stars) },
    }));
    const opened = closed.find((each) => starsShortOf(each, rules, save.get()) === 0);
    return {
      stardust: gained * STARDUST_PER_STAR,
      message: opened && t.opened(opened.name[language]),
    };
  }

  const entries = entriesOf(rules);
  const following = entries[entries.indexOf(entry) + 1];
  const next =
    following && isOpen(following, progress) ? following : nextUncleared(rules, progress, entry);
  return (
    <TrackedPlay
      level={levelOf(entry)}
      code={entry.code}
      address={address}
      title={t.level(entry.name)}
      subtitle={isEarned ? chapter.name[language] : t.notOpen}
      id={id}
      inEconomy={isEarned}
      survey={{ par: entry.par }}
      teaches={entry.teaches ?? (entry === entriesOf('dial')[0] ? 'dial' : undefined)}
      routePreview={rules === 'flight' && entry.chapter <= LAST_CHAPTER_WITH_PREVIEW}
      onExit={() => navigate(`#/${rules}`)}
      onWin={record}
      winActions={
        <LinkButton
          variant="primary"
          icon="play"
          href={next ? `#${addressOf(next)}` : `#/${rules}`}
        >
          {next ? t.next : t.toMap}
        </LinkButton>
      }
    />
  );
}
