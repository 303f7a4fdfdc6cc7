import { type FormEvent, useState } from 'react';
import { useStore } from '../../../services/storage/store';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { isComposing } from '../../../ui/key-name';
import { type Draft, freshId, LONGEST_NAME } from '../draft/draft';
import { closeDialog } from '../parts/dialogs';
import { useDesignerText } from '../parts/text';
import { library } from '../storage/library';
import { saveUnder } from './save-draft';
import { useLibraryText } from './text';

/** Saves the draft as a new level or, if it has been renamed, in place of the one that it was. */
export function SaveAsDialog({ draft }: { draft: Draft }) {
  const t = useLibraryText();
  const designer = useDesignerText();
  const saved = useStore(library).levels.find(({ id }) => id === draft.id);
  const isRenamed = saved !== undefined && saved.name !== draft.name;
  const [name, setName] = useState(() =>
    saved && !isRenamed ? library.unusedName((n) => t.copyName(draft.name, n)) : draft.name,
  );

  function saveAsNew(event: FormEvent): void {
    event.preventDefault();
    saveUnder({ id: freshId(), name });
  }

  return (
    <Dialog title={designer.saveAs} onClose={closeDialog}>
      <form className="stack" onSubmit={saveAsNew}>
        {isRenamed && <p>{t.wasSavedAs(saved.name)}</p>}
        <input
          className="field"
          aria-label={t.newName}
          placeholder={designer.untitled(draft)}
          maxLength={LONGEST_NAME}
          data-autofocus
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={(event) =>
            event.key === 'Enter' && isComposing(event.nativeEvent) && event.preventDefault()
          }
        />
        <div className="row row-filled">
          {isRenamed && (
            <Button onClick={() => saveUnder({ id: draft.id, name })}>
              {t.replace(saved.name)}
            </Button>
          )}
          <Button type="submit" variant="primary" icon="save">
            {t.saveAsNew}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
