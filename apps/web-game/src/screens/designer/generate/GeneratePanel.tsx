import { useRef } from 'react';
import { CAMPAIGNS } from '../../../services/levels/by-rules';
import type { Rules } from '../../../services/levels/campaigns';
import { useLanguage } from '../../../services/settings/language';
import { useStore } from '../../../services/storage/store';
import { Button } from '../../../ui/Button';
import { type Draft, rulesOf } from '../draft/draft';
import type { Tool } from '../draw/brush';
import { PIN_ICON } from '../draw/ToolIcon';
import type { Exhibit, Show } from '../parts/exhibit';
import { Section } from '../parts/Section';
import { requested } from '../storage/requested-options';
import { FlightOptions } from './FlightOptions';
import { JobButton } from './JobButton';
import { Offers } from './Offers';
import { OptionSlider } from './OptionSlider';
import { useOptionText } from './option-text';
import { ShapeSection } from './ShapeSection';
import { useGenerateText } from './text';
import type { Generator } from './use-generator';
import './generate.css';

interface GeneratePanelProps {
  draft: Draft;
  generator: Generator;
  exhibit: Exhibit | undefined;
  show: Show;
  onPick(tool: Tool): void;
}

export function GeneratePanel({ draft, generator, exhibit, show, onPick }: GeneratePanelProps) {
  const t = useGenerateText();
  const rules = rulesOf(draft.sketch);
  const harder = useRef<HTMLDivElement>(null);
  const { ending } = generator;

  return (
    <>
      {rules === 'flight' && <FlightOptions draft={draft} />}
      <div ref={harder}>
        <Section title={t.improve} note={t.harderNote}>
          <JobButton job="harden" label={t.harder} generator={generator}>
            <Button icon={PIN_ICON} onClick={() => onPick('pin')}>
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
        <Difficulty rules={rules} />
        <JobButton
          job="fill"
          label={t.fill[rules]}
          note={t.fillNote[rules]}
          generator={generator}
        />
        <JobButton job="invent" label={t.invent} note={t.inventNote} generator={generator} />
      </Section>
      {rules === 'flight' && (
        <ShapeSection draft={draft} generator={generator} onPaint={() => onPick('shape')} />
      )}
    </>
  );
}

/** How hard a level to make, by the measure that is aimed at. */
function Difficulty({ rules }: { rules: Rules }) {
  const t = useOptionText();
  const language = useLanguage();
  const { aim } = useStore(requested);
  if (rules === 'flight' && aim === 'grade')
    return <OptionSlider option="grade" label={t.difficulty} write={t.grade} />;
  if (rules === 'flight' && aim === 'reasonerWin')
    return <OptionSlider option="winPercent" label={t.difficulty} step={5} write={t.winsAtMost} />;
  const chapter = (number: number) =>
    t.chapter(number, CAMPAIGNS[rules][number - 1].name[language]);
  return <OptionSlider option={`${rules}Chapter`} label={t.difficulty} write={chapter} />;
}
