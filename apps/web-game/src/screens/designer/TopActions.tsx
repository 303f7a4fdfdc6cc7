import { useStore } from '../../services/storage/store';
import { Button } from '../../ui/Button';
import { isSame } from './draft/draft';
import { saveDraft } from './library/save-draft';
import { openDialog } from './parts/dialogs';
import { useDesignerText } from './parts/text';
import { desk } from './storage/desk';
import { library } from './storage/library';

const KEYBOARD_ICON = { path: 'M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8' };

/** The top bar's buttons. Only a wide screen has room for their words. */
export function TopActions({ isWide }: { isWide: boolean }) {
  const t = useDesignerText();
  const { past, draft, future } = useStore(desk);
  const saved = useStore(library).levels.find(({ id }) => id === draft.id);
  const isSaved = isSame(saved, draft);
  const look = isWide ? 'plain' : 'quiet';
  return (
    <>
      {isWide && (
        <Button
          variant="quiet"
          icon={KEYBOARD_ICON}
          label={t.keys}
          onClick={() => openDialog({ kind: 'keys' })}
        />
      )}
      <Button
        variant="quiet"
        icon="undo"
        label={t.undo}
        aria-keyshortcuts="Control+Z"
        aria-disabled={past.length === 0}
        onClick={desk.undo}
      />
      <Button
        variant="quiet"
        icon="redo"
        label={t.redo}
        aria-keyshortcuts="Control+Y"
        aria-disabled={future.length === 0}
        onClick={desk.redo}
      />
      <Button
        variant={look}
        icon="folder"
        label={t.myLevels}
        aria-keyshortcuts="Control+O"
        onClick={() => openDialog({ kind: 'library' })}
      >
        {isWide && t.myLevels}
      </Button>
      <Button
        variant={look}
        icon={isSaved && isWide ? 'check' : 'save'}
        data-unsaved={!isSaved && !isWide && past.length > 0}
        label={isSaved ? t.saved : t.save}
        aria-keyshortcuts="Control+S"
        onClick={saveDraft}
      >
        {isWide && (
          <>
            {isSaved ? t.saved : t.save} <kbd>Ctrl+S</kbd>
          </>
        )}
      </Button>
      {isWide && (
        <Button aria-keyshortcuts="Control+Shift+S" onClick={() => openDialog({ kind: 'save-as' })}>
          {t.saveAs}
        </Button>
      )}
    </>
  );
}
