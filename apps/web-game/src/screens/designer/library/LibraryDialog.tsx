import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from '../../../services/storage/store';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { Draft } from '../draft/draft';
import { closeDialog, openDialog } from '../parts/dialogs';
import { NewLevelButtons } from '../parts/NewLevelButtons';
import { useDesignerText } from '../parts/text';
import { library } from '../storage/library';
import { Bin } from './Bin';
import { SavedLevel } from './SavedLevel';
import { confirmStored } from './save-draft';
import { useLibraryText } from './text';
import './library.css';

export function LibraryDialog({ draftId }: { draftId: string }) {
  const t = useLibraryText();
  const { myLevels, saveAs } = useDesignerText();
  const { levels, bin } = useStore(library);
  const [lastDeleted, setLastDeleted] = useState<{ id: string; place: number }>();
  const deleted = bin.find(({ id }) => id === lastDeleted?.id);
  const saveAsButton = useRef<HTMLButtonElement>(null);
  const undoButton = useRef<HTMLButtonElement>(null);
  const takeFocus = () => saveAsButton.current?.focus();

  // Each of these takes away the button that was pressed, so each says where the focus goes.
  function remove({ id }: Draft, place: number): void {
    flushSync(() => confirmStored(library.remove(id)) && setLastDeleted({ id, place }));
    undoButton.current?.focus();
  }

  function restore(level: Draft): void {
    if (confirmStored(library.restore(level, lastDeleted?.place))) takeFocus();
  }

  return (
    <Dialog title={myLevels} className="designer-dialog" onClose={closeDialog}>
      <NewLevelButtons />
      <Button ref={saveAsButton} icon="save" onClick={() => openDialog({ kind: 'save-as' })}>
        {saveAs}
      </Button>
      {deleted && (
        <div className="library-deleted">
          <span id="library-deleted">{t.removed(deleted.name)}</span>
          <Button
            ref={undoButton}
            icon="undo"
            aria-describedby="library-deleted"
            onClick={() => restore(deleted)}
          >
            {t.undo}
          </Button>
        </div>
      )}
      {levels.length === 0 ? (
        <p className="soft">{t.empty}</p>
      ) : (
        <ul className="saved-levels">
          {levels.map((level, place) => (
            <SavedLevel
              key={level.id}
              level={level}
              isInHand={level.id === draftId}
              onRemove={() => remove(level, place)}
            />
          ))}
        </ul>
      )}
      {bin.length > 0 && <Bin drafts={bin} onGone={takeFocus} />}
    </Dialog>
  );
}
