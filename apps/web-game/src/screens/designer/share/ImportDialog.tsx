import { useCallback, useEffect, useRef, useState } from 'react';
import { useTask } from '../../../services/workers/use-task';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useSharedText } from '../../linked/text';
import { draftOf } from '../draft/draft';
import { closeDialog, takeUp } from '../parts/dialogs';
import { useDesignerText } from '../parts/text';
import { lanes } from '../worker/lanes';
import type { Imported, ImportFault } from '../worker/read-import';
import { Gallery } from './Gallery';
import { useShareText } from './text';

const UNREADABLE: Imported = { levels: [], total: 0, faults: [{ code: 'unreadable' }] };

/** Reads pasted text or a file. A single clean level opens at once; a failure changes nothing. */
export function ImportDialog({ input }: { input?: string | File }) {
  const t = useShareText();
  const title = useDesignerText().import;
  const [text, setText] = useState(typeof input === 'string' ? input : '');
  const [found, setFound] = useState<Imported>();
  const { run, busy } = useTask(lanes.read);
  const fileInput = useRef<HTMLInputElement>(null);

  const read = useCallback(
    async (source: string | File) => {
      setFound(undefined);
      const imported = await run(async (api) =>
        api.readImport(
          typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()),
        ),
      ).catch(() => UNREADABLE);
      if (imported?.total === 1 && imported.faults.length === 0)
        takeUp(draftOf(imported.levels[0]));
      else setFound(imported);
    },
    [run],
  );

  useEffect(() => {
    if (input !== undefined) void read(input);
  }, [input, read]);

  return (
    <Dialog title={title} className="designer-dialog" onClose={closeDialog}>
      <label className="stack">
        {t.pasteLabel}
        <textarea
          className="field paste-box"
          rows={6}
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
      <div role="status" className="stack">
        {busy && <p className="soft">{t.reading}</p>}
        {found?.faults.map((fault) => (
          <Fault key={`${fault.line} ${fault.detail}`} {...fault} />
        ))}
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

function Fault({ code, line, detail }: ImportFault) {
  const t = useShareText();
  const { causes, python } = useSharedText();
  const isBrokenCode = code === 'cut-off' || code === 'damaged-code';
  return (
    <div className="import-fault">
      <p className="tone-danger">
        {line !== undefined && t.line(line)}
        {t.faults[code] ?? causes[code] ?? t.faults.unreadable}
      </p>
      {isBrokenCode ? (
        <p className="soft">{python}</p>
      ) : (
        detail && (
          <p className="soft" lang="en">
            {detail}
          </p>
        )
      )}
    </div>
  );
}
