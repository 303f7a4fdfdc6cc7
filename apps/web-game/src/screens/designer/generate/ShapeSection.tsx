import { STYLES, type Style } from '@arrow-exodus/generator/lite';
import { MEASURES } from '@arrow-exodus/solver/words';
import { useRef, useState } from 'react';
import { useLanguage } from '../../../services/settings/language';
import { useStore } from '../../../services/storage/store';
import { useTask } from '../../../services/workers/use-task';
import { Button } from '../../../ui/Button';
import type { Draft } from '../draft/draft';
import { draftInShape } from '../draft/shape';
import { SHAPE_ICON } from '../draw/ToolIcon';
import { takeUp } from '../parts/dialogs';
import { Section } from '../parts/Section';
import { desk } from '../storage/desk';
import { requested, setRequested } from '../storage/requested-options';
import { lanes } from '../worker/lanes';
import { useEndingText } from './ending-text';
import { JobButton } from './JobButton';
import { OptionSlider } from './OptionSlider';
import { useOptionText } from './option-text';
import { pixelsOf } from './pixels';
import { useGenerateText } from './text';
import type { Generator } from './use-generator';

interface ShapeSectionProps {
  draft: Draft;
  generator: Generator;
  onPaint(): void;
}

/** Dense boards: the shape, painted or from a picture, and what to fill it with. */
export function ShapeSection({ draft, generator, onPaint }: ShapeSectionProps) {
  const t = useGenerateText();
  const words = useOptionText();
  const language = useLanguage();
  const { style } = useStore(requested);
  const { notes } = useEndingText();
  const fileInput = useRef<HTMLInputElement>(null);
  const { run } = useTask(lanes.read);
  const [fault, setFault] = useState<'not-a-picture' | 'no-shape' | 'failed'>();
  const [question, setQuestion] = useState<{ file: File; choices: string[] }>();

  async function openPicture(file: File, background?: string): Promise<void> {
    setFault(undefined);
    setQuestion(undefined);
    const pixels = await pixelsOf(file);
    if (!pixels) return setFault('not-a-picture');
    const size = requested.get().pictureSize;
    const traced = await run(
      async (api) => (await api.trace(pixels, size, background)) ?? ('no-shape' as const),
    ).catch(() => 'failed' as const);
    if (typeof traced !== 'object') setFault(traced);
    else if ('choices' in traced) setQuestion({ file, choices: traced.choices });
    else takeUp(draftInShape(traced, file.name.replace(/\.\w+$/, '')));
  }

  return (
    <Section title={t.shapeTitle} note={t.shapeNote}>
      <div className="button-row">
        <Button icon={SHAPE_ICON} onClick={onPaint}>
          {t.paintShape}
        </Button>
        <Button icon="folder" onClick={() => fileInput.current?.click()}>
          {t.fromPicture}
        </Button>
        {draft.shape && (
          <Button icon="trash" onClick={() => desk.edit(({ shape, ...rest }) => rest)}>
            {t.clearShape}
          </Button>
        )}
      </div>
      <input
        ref={fileInput}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void openPicture(target.files[0]);
          // Or the same picture could not be chosen again at another size.
          target.value = '';
        }}
      />
      {fault && (
        <p role="alert" className="tone-danger">
          {notes[fault]}
        </p>
      )}
      {question && (
        <>
          <p role="alert">{t.whichBackground}</p>
          <div className="button-row">
            {question.choices.map((choice) => (
              <Button key={choice} onClick={() => openPicture(question.file, choice)}>
                {choice !== 'none' && (
                  <svg width="20" height="20" aria-hidden="true">
                    <circle cx="10" cy="10" r="9" fill={choice} stroke="currentColor" />
                  </svg>
                )}
                {choice === 'none' ? t.noBackground : choice}
              </Button>
            ))}
          </div>
        </>
      )}
      <OptionSlider option="pictureSize" label={words.pictureSize} write={words.cells} />
      <OptionSlider option="decoys" label={MEASURES.decoys[language].name} write={words.about} />
      <label className="option-select">
        {words.style}
        <select
          className="field"
          value={style}
          onChange={({ target }) => setRequested({ style: target.value as Style })}
        >
          {STYLES.map((each) => (
            <option key={each} value={each}>
              {words.styles[each]}
            </option>
          ))}
        </select>
      </label>
      <OptionSlider option="traps" label={words.traps} write={words.trapCount} />
      <JobButton
        job="fillShape"
        label={draft.shape ? t.fillShape : t.fillBoard}
        note={t.fillShapeNote}
        generator={generator}
      />
    </Section>
  );
}
