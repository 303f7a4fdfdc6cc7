import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { closeDialog } from '../parts/dialogs';
import { useDesignerText } from '../parts/text';
import { ImportedLevels } from './ImportedLevels';
import { ImportFaults } from './ImportFaults';
import { ImportQuestions } from './ImportQuestions';
import { useImportText } from './import-text';
import { levelsOnOffer, openLevel, useImport } from './use-import';

export function ImportDialog({ input }: { input?: string | File }) {
  const t = useImportText();
  const title = useDesignerText().import;
  const [text, setText] = useState(typeof input === 'string' ? input : '');
  const { read, answer, busy, attempt } = useImport();
  const levels = attempt ? levelsOnOffer(attempt) : [];
  // Once something has been read, the next step is below, until other text is typed.
  const hasNewText = text.trim() !== '' && text !== attempt?.source;
  const isNextStep = !attempt?.found || hasNewText;
  const fileInput = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (input !== undefined) void read(input);
  }, [input, read]);

  return (
    <Dialog title={title} className="designer-dialog" onClose={closeDialog}>
      <label className="stack">
        {t.pasteLabel}
        <textarea
          className="field paste-box"
          rows={attempt?.found ? 2 : 6}
          spellCheck={false}
          data-autofocus
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      <div className="button-row">
        <Button icon="folder" onClick={() => fileInput.current?.click()}>
          {t.chooseFile}
        </Button>
        {(isNextStep || text !== '') && (
          <Button
            variant={isNextStep ? 'primary' : 'plain'}
            disabled={text.trim() === ''}
            onClick={() => read(text)}
          >
            {t.open}
          </Button>
        )}
      </div>
      <input
        ref={fileInput}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void read(target.files[0]);
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
        }}
      />
      {attempt && <ImportQuestions attempt={attempt} onAnswer={answer} />}
      <div role="status" className="stack">
        {attempt?.hasFailed && <p className="tone-danger">{t.failed}</p>}
        {attempt?.found && <ImportFaults faults={attempt.found.faults} />}
        {busy ? (
          <p className="soft">{t.reading}</p>
        ) : (
          levels.length > 0 && <p>{levels.length > 1 ? t.choose : t.check}</p>
        )}
      </div>
      {attempt && levels.length > 0 && (
        <div className="stack" inert={busy}>
          <ImportedLevels levels={levels} onChoose={(level) => openLevel(attempt, level)} />
        </div>
      )}
    </Dialog>
  );
}
