import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { draftOf } from '../draft/draft';
import { closeDialog, takeUp } from '../parts/dialogs';
import { useDesignerText } from '../parts/text';
import { Gallery } from './Gallery';
import { ImportFaults } from './ImportFaults';
import { useImportText } from './import-text';
import { PathQuestions } from './PathQuestions';
import { useImport } from './use-import';

export function ImportDialog({ input }: { input?: string | File }) {
  const t = useImportText();
  const title = useDesignerText().import;
  const [text, setText] = useState(typeof input === 'string' ? input : '');
  const { read, busy, attempt } = useImport();
  const found = attempt?.found === 'failed' ? undefined : attempt?.found;
  const isAsking = attempt !== undefined && attempt.asked.length > 0;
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
          rows={isAsking ? 2 : 6}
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
        <Button variant="primary" disabled={text.trim() === ''} onClick={() => read(text)}>
          {t.open}
        </Button>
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
      {isAsking && (
        <PathQuestions
          asked={attempt.asked}
          options={attempt.options}
          onChange={(options) => read(attempt.source, options, attempt.asked)}
        />
      )}
      <div role="status" className="stack">
        {busy && <p className="soft">{t.reading}</p>}
        {attempt?.found === 'failed' && <p className="tone-danger">{t.failed}</p>}
        {found && <ImportFaults faults={found.faults} />}
        {found?.looksMisread && <p className="tone-warning">{t.misread}</p>}
        {found?.ignored[0] && (
          <p className="import-fault tone-warning">{t.ignored(found.ignored.join(', '))}</p>
        )}
        {found && found.total > 0 && <p>{t.choose(found.levels.length, found.total)}</p>}
      </div>
      {found && found.total > 0 && (
        <Gallery
          levels={found.levels}
          captionOf={(index) => found.levels[index].name ?? t.numbered(index + 1)}
          onChoose={(index) => takeUp(draftOf(found.levels[index]))}
        />
      )}
    </Dialog>
  );
}
