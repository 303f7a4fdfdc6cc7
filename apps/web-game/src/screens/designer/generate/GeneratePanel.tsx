import { type ReactNode, useEffect, useRef, useState } from 'react';
import { CAMPAIGNS } from '../../../services/levels/campaigns';
import { useLanguage } from '../../../services/settings/language';
import { Button } from '../../../ui/Button';
import { ProgressBar } from '../../../ui/ProgressBar';
import { useUiText } from '../../../ui/text';
import { type Draft, rulesOf } from '../draft/draft';
import { changeBrush } from '../draw/brush';
import { PIN_ICON } from '../draw/ToolIcon';
import type { Exhibit, Show } from '../parts/exhibit';
import { Section } from '../parts/Section';
import { desk } from '../storage/desk';
import { Offers } from './Offers';
import { useGenerateText } from './text';
import type { Ending, Generator, Job } from './use-generator';
import './generate.css';

interface GeneratePanelProps {
  draft: Draft;
  generator: Generator;
  exhibit: Exhibit | undefined;
  show: Show;
}

export function GeneratePanel({ draft, generator, exhibit, show }: GeneratePanelProps) {
  const t = useGenerateText();
  const language = useLanguage();
  const rules = rulesOf(draft.sketch);
  const [chapters, setChapters] = useState({ flight: 3, dial: 2 });
  const chapter = chapters[rules];
  const chapterName = t.chapter(chapter, CAMPAIGNS[rules][chapter - 1].name[language]);
  const harder = useRef<HTMLDivElement>(null);
  const { ending } = generator;
  const shared = { generator, chapter };

  function takePins(): void {
    show(undefined);
    changeBrush(rules, { tool: 'pin' });
  }

  return (
    <>
      <div ref={harder}>
        <Section title={t.improve} note={t.harderNote}>
          <JobButton job="harden" label={t.harder} {...shared}>
            <Button icon={PIN_ICON} onClick={takePins}>
              {t.pinTool(draft.pins.length)}
            </Button>
          </JobButton>
          {ending?.kind === 'offers' && (
            <Offers
              sketch={draft.sketch}
              offers={ending.offers}
              exhibit={exhibit}
              show={show}
              onApplied={() => harder.current?.querySelector('button')?.focus()}
            />
          )}
        </Section>
      </div>
      <Section title={t.build}>
        <label className="difficulty">
          <span>{t.difficulty}</span>
          <b aria-hidden="true">{chapterName}</b>
          <input
            type="range"
            min={1}
            max={CAMPAIGNS[rules].length}
            value={chapter}
            aria-valuetext={chapterName}
            onChange={(event) => setChapters({ ...chapters, [rules]: event.target.valueAsNumber })}
          />
        </label>
        <JobButton job="fill" label={t.fill[rules]} note={t.fillNote[rules]} {...shared} />
        <JobButton job="invent" label={t.invent} note={t.inventNote} {...shared} />
      </Section>
    </>
  );
}

function wordsFor(ending: Ending, t: typeof useGenerateText.en): string {
  if (ending.kind === 'level') return ending.asWished ? t.made : t.nearest;
  if (ending.kind === 'offers') return t.offers;
  return t.notes[ending.kind === 'refused' ? ending.why : ending.kind];
}

interface JobButtonProps {
  job: Job;
  label: string;
  note?: string;
  chapter: number;
  generator: Generator;
  children?: ReactNode;
}

/** Starts a job, becomes its Cancel button while it runs, and says how it ended. */
function JobButton({ job, label, note, chapter, generator, children }: JobButtonProps) {
  const t = useGenerateText();
  const ui = useUiText();
  const ref = useRef<HTMLDivElement>(null);
  const isMine = generator.job === job;
  const progress = isMine ? generator.progress : undefined;
  const ending = isMine ? generator.ending : undefined;

  // On a phone the answer would otherwise land below the fold.
  useEffect(() => {
    if (ending)
      ref.current?.scrollIntoView({ block: ending.kind === 'offers' ? 'start' : 'nearest' });
  }, [ending]);

  return (
    <div className="job" ref={ref}>
      <div className="job-buttons">
        <Button
          variant={job === 'harden' && !progress ? 'primary' : 'plain'}
          icon={progress ? 'close' : 'dust'}
          disabled={!isMine && generator.progress !== undefined}
          onClick={progress ? generator.cancel : () => generator.start(job, chapter)}
        >
          {progress ? ui.cancel : label}
        </Button>
        {ending?.kind === 'level' && <Button icon="undo" label={t.undo} onClick={desk.undo} />}
        {children}
      </div>
      {progress && <ProgressBar label={t.working[job]} value={Math.max(0.03, progress.spent)} />}
      <p role="status" className={ending ? undefined : 'soft'}>
        {progress ? t.working[job] : ending ? wordsFor(ending, t) : note}
      </p>
    </div>
  );
}
