import type { PathOptions } from '@arrow-exodus/codec';
import { Choice } from '../../../ui/Choice';
import { Tick } from '../parts/Tick';
import { useImportText } from './import-text';

export type Question = 'cells' | 'head';

interface PathQuestionsProps {
  asked: readonly Question[];
  options: PathOptions;
  onChange(options: PathOptions): void;
}

/** How to read another game's lists of cells. No answer is chosen: a guess gives another level. */
export function PathQuestions({ asked, options, onChange }: PathQuestionsProps) {
  const t = useImportText();
  return (
    <div className="stack">
      <p>{t.paths}</p>
      {asked.includes('cells') && (
        <Choice
          label={t.cells}
          value={options.cells}
          options={t.cellOrders}
          onChange={(cells) => onChange({ ...options, cells })}
        />
      )}
      {asked.includes('head') && (
        <Choice
          label={t.head}
          value={options.head}
          options={t.headEnds}
          onChange={(head) => onChange({ ...options, head })}
        />
      )}
      <Tick
        words={t.yUp}
        checked={options.yUp === true}
        onChange={(yUp) => onChange({ ...options, yUp })}
      />
    </div>
  );
}
