import { useEffect, useRef } from 'react';
import { LevelPicture } from '../../play/LevelPicture';
import {
  addressOf,
  type Chapter,
  type Entry,
  findEntry,
  isOpen,
  levelOf,
  nextUncleared,
  type SetName,
  starsOf,
  starsShortOf,
} from '../../services/levels/campaigns';
import { useSet } from '../../services/levels/sets';
import { stardustOf, totalOf } from '../../services/progress/economy';
import { useSave } from '../../services/progress/save';
import type { Save } from '../../services/progress/save-format';
import { useLanguage } from '../../services/settings/language';
import { Icon } from '../../ui/Icon';
import { ProgressBar } from '../../ui/ProgressBar';
import { Screen } from '../../ui/Screen';
import { Stardust } from '../../ui/Stardust';
import { Stars } from '../../ui/Stars';
import { StarTotal } from '../../ui/StarTotal';
import { useCampaignText } from './text';
import { useHasComeNear } from './use-has-come-near';
import './chapter-map.css';

export default function ChapterMap({ set }: { set: SetName }) {
  const campaign = useSet(set);
  const t = useCampaignText();
  const save = useSave();
  const list = useRef<HTMLDivElement>(null);
  const last = findEntry(campaign, save.lastLevel);
  const current = last && !starsOf(last, save) ? last : nextUncleared(campaign, save, last);

  useEffect(() => {
    list.current?.querySelector('[aria-current="step"]')?.scrollIntoView({ block: 'nearest' });
  }, []);

  const totals = (
    <>
      <StarTotal count={totalOf(save.stars[set])} />
      <Stardust amount={stardustOf(save)} />
    </>
  );
  return (
    <Screen className="map" title={t.names[set]} actions={totals}>
      <div className="column" ref={list}>
        <p className="map-about soft">{t.about[set]}</p>
        {campaign.map((chapter) => (
          <ChapterSection key={chapter.number} chapter={chapter} save={save} current={current} />
        ))}
      </div>
    </Screen>
  );
}

interface ChapterSectionProps {
  chapter: Chapter;
  save: Save;
  current: Entry | undefined;
}

function ChapterSection({ chapter, save, current }: ChapterSectionProps) {
  const t = useCampaignText();
  const language = useLanguage();
  const { ref, hasComeNear } = useHasComeNear();
  const open = isOpen(chapter.levels[0], save);
  const short = starsShortOf(chapter, save);
  const earned = chapter.levels.reduce((sum, entry) => sum + starsOf(entry, save), 0);
  return (
    <section ref={ref} className="chapter" data-open={open}>
      <div className="chapter-head">
        <span className="chapter-seal" aria-hidden="true">
          {open ? chapter.number : <Icon name="lock" />}
        </span>
        <h2>
          <small className="soft">{t.chapter(chapter.number)}</small> {chapter.name[language]}
        </h2>
        {open ? (
          <StarTotal count={earned} of={chapter.levels.length * 3} />
        ) : (
          <div className="chapter-gate soft">
            {t.opensAfter(short)}
            <ProgressBar label={t.opensAfter(short)} value={1 - short / chapter.needs} />
          </div>
        )}
      </div>
      {open && (
        <ol className="chapter-levels">
          {chapter.levels.map((entry) => (
            <li key={entry.id}>
              <a
                href={`#${addressOf(entry)}`}
                aria-current={entry === current ? 'step' : undefined}
              >
                <span className="level-picture">
                  {hasComeNear && <LevelPicture level={levelOf(entry)} />}
                </span>
                <span className="level-caption" data-titled={entry.title !== undefined}>
                  <span>{entry.title?.[language] ?? entry.name}</span>{' '}
                  <Stars count={starsOf(entry, save)} />
                </span>
              </a>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
