import { useEffect, useRef } from 'react';
import { Thumbnail } from '../../board/Thumbnail';
import {
  addressOf,
  CAMPAIGNS,
  type Chapter,
  type Entry,
  findEntry,
  isOpen,
  levelOf,
  nextUncleared,
  type Rules,
  starsShortOf,
} from '../../services/levels/campaigns';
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

export function ChapterMap({ rules }: { rules: Rules }) {
  const t = useCampaignText();
  const save = useSave();
  const list = useRef<HTMLDivElement>(null);
  const last = findEntry(save.lastLevel);
  const lastHere = last?.rules === rules ? last : undefined;
  const current =
    lastHere && !save.stars[rules][lastHere.id] ? lastHere : nextUncleared(rules, save, lastHere);

  useEffect(() => {
    list.current?.querySelector('[aria-current="step"]')?.scrollIntoView({ block: 'nearest' });
  }, []);

  const totals = (
    <>
      <StarTotal count={totalOf(save.stars[rules])} />
      <Stardust amount={stardustOf(save)} />
    </>
  );
  return (
    <Screen className="map" title={t.names[rules]} actions={totals}>
      <div className="column" ref={list}>
        {CAMPAIGNS[rules].map((chapter) => (
          <ChapterSection
            key={chapter.number}
            chapter={chapter}
            rules={rules}
            save={save}
            current={current}
          />
        ))}
      </div>
    </Screen>
  );
}

interface ChapterSectionProps {
  chapter: Chapter;
  rules: Rules;
  save: Save;
  current: Entry | undefined;
}

function ChapterSection({ chapter, rules, save, current }: ChapterSectionProps) {
  const t = useCampaignText();
  const language = useLanguage();
  const { ref, hasComeNear } = useHasComeNear();
  const open = isOpen(chapter.levels[0], save);
  const short = starsShortOf(chapter, rules, save);
  const starsOf = ({ id }: Entry) => save.stars[rules][id] ?? 0;
  const earned = chapter.levels.reduce((sum, entry) => sum + starsOf(entry), 0);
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
                  {hasComeNear && <Thumbnail level={levelOf(entry)} />}
                </span>
                <span className="level-caption">
                  {entry.name} <Stars count={starsOf(entry)} />
                </span>
              </a>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
