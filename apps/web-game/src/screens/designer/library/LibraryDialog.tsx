import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { createStore, useStore } from '../../../services/storage/store';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { Draft } from '../draft/draft';
import { closeDialog } from '../parts/dialogs';
import { NewLevelButtons } from '../parts/NewLevelButtons';
import { useDesignerText } from '../parts/text';
import { library } from '../storage/library';
import { SavedLevel } from './SavedLevel';
import { useLibraryText } from './text';
import './library.css';

/** Deleted levels and where they stood, the latest last. They can be had back until the tab closes. */
const bin = createStore<readonly { level: Draft; place: number }[]>([]);

export function LibraryDialog({ draftId }: { draftId: string }) {
  const t = useLibraryText();
  const { myLevels } = useDesignerText();
  const { levels } = useStore(library);
  const deleted = useStore(bin).at(-1);
  const list = useRef<HTMLUListElement>(null);
  const undoButton = useRef<HTMLButtonElement>(null);

  // Each of these takes away the button that was pressed, so each says where the focus goes.
  function remove(level: Draft, place: number): void {
    flushSync(() => {
      bin.update((all) => [...all, { level, place }]);
      library.remove(level.id);
    });
    undoButton.current?.focus();
  }

  function restore(): void {
    if (!deleted) return;
    flushSync(() => {
      bin.update((all) => all.slice(0, -1));
      // A level that has been saved again since is newer than the one in the bin.
      if (!levels.some(({ id }) => id === deleted.level.id))
        library.save(deleted.level, deleted.place);
    });
    (undoButton.current ?? list.current?.querySelector('button'))?.focus();
  }

  return (
    <Dialog title={myLevels} className="designer-dialog" onClose={closeDialog}>
      <NewLevelButtons />
      {deleted && (
        <div className="library-deleted">
          <span id="library-deleted">{t.removed(deleted.level.name)}</span>
          <Button ref={undoButton} icon="undo" aria-describedby="library-deleted" onClick={restore}>
            {t.undo}
          </Button>
        </div>
      )}
      {levels.length === 0 ? (
        <p className="soft">{t.empty}</p>
      ) : (
        <ul className="saved-levels" ref={list}>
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
    </Dialog>
  );
}
