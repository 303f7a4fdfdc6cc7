import { useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import type { Draft } from '../draft/draft';
import { useDesignerText } from '../parts/text';
import { library } from '../storage/library';
import { Summary } from './Summary';
import { confirmStored } from './save-draft';
import { useLibraryText } from './text';

/** Deleted levels and replaced drafts. Emptying it is the one step with no undo, so it asks. */
export function Bin({ drafts, onGone }: { drafts: readonly Draft[]; onGone(): void }) {
  const t = useLibraryText();
  const { defaultName, untitled } = useDesignerText();
  const [isOpen, setOpen] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const summary = useRef<HTMLElement>(null);

  function restore(draft: Draft): void {
    const name = draft.name.trim() ? draft.name : library.unusedName(defaultName);
    if (!confirmStored(library.restore({ ...draft, name }))) return;
    if (drafts.length > 1) summary.current?.focus();
    else onGone();
  }

  return (
    <details className="bin" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary ref={summary}>{t.bin(drafts.length)}</summary>
      <p className="soft">{t.binNote}</p>
      <ul>
        {(isOpen ? drafts : []).map((draft) => (
          <li key={draft.id} className="saved-level">
            <div className="level-summary">
              <Summary draft={draft} />
            </div>
            <Button
              label={t.restoreNamed(draft.name.trim() || untitled(draft))}
              onClick={() => restore(draft)}
            >
              {t.restore}
            </Button>
          </li>
        ))}
      </ul>
      <div className="row">
        <Button
          icon={isAsking ? 'close' : 'trash'}
          data-cancels={isAsking}
          onClick={() => setAsking(!isAsking)}
        >
          {isAsking ? t.keepThem : t.emptyBin}
        </Button>
        {isAsking && (
          <Button
            className="tone-danger"
            onClick={() => confirmStored(library.emptyBin()) && onGone()}
          >
            {t.deleteForGood(drafts.length)}
          </Button>
        )}
      </div>
    </details>
  );
}
