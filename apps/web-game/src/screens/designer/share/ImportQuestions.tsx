import type { PathOptions } from '@arrow-exodus/codec';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { Tick } from '../parts/Tick';
import { useImportText } from './import-text';
import type { Answers, Attempt } from './use-import';

interface ImportQuestionsProps {
  attempt: Attempt;
  onAnswer(answers: Partial<Answers>): void;
}

/** All that a file leaves open, in one form. A proposed answer opens nothing by itself. */
export function ImportQuestions({ attempt, onAnswer }: ImportQuestionsProps) {
  const t = useImportText();
  const { asked, options, fields, found, isProposed } = attempt;
  const { unknownFields = [], likelier } = found ?? {};
  const change = (changed: PathOptions) => onAnswer({ options: { ...options, ...changed } });
  const choices = (['cells', 'head', 'ownBody'] as const).filter((name) => asked.includes(name));
  const ticks = (['yUp', 'turnedHeads'] as const).filter((name) => asked.includes(name));
  return (
    <>
      {asked.length > 0 && <p>{isProposed ? t.proposed : t.paths}</p>}
      {choices.map((name) => (
        <Choice<string>
          key={name}
          label={t.questions[name]}
          value={options[name]}
          options={t.answers[name]}
          onChange={(value) => change({ [name]: value })}
        />
      ))}
      {ticks.map((name) => (
        <Tick
          key={name}
          words={t.ticks[name]}
          checked={options[name] === true}
          onChange={(isOn) => change({ [name]: isOn })}
        />
      ))}
      {likelier && (
        <div className="likelier-reading">
          <p role="alert" className="tone-warning">
            {t.likelier[likelier.cause]}
          </p>
          <Button onClick={() => change(likelier.options)}>{t.readItSo}</Button>
        </div>
      )}
      {unknownFields.length > 0 && (
        <>
          <p className="import-fault">{t.unknownFields(unknownFields.join(', '))}</p>
          <Choice
            label={t.affectPlay}
            value={fields}
            options={t.fieldAnswers}
            onChange={(answer) => onAnswer({ fields: answer })}
          />
          {fields === 'rules' && <p className="soft">{t.noVerdict}</p>}
        </>
      )}
    </>
  );
}
