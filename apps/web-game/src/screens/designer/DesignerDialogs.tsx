import { useEffect } from 'react';
import { useStore } from '../../services/storage/store';
import { Dialog } from '../../ui/Dialog';
import { type Draft, rulesOf } from './draft/draft';
import { LibraryDialog } from './library/LibraryDialog';
import { SaveAsDialog } from './library/SaveAsDialog';
import { closeDialog, dialog } from './parts/dialogs';
import { useDesignerText } from './parts/text';
import { CampaignDialog } from './share/CampaignDialog';
import { ImportDialog } from './share/ImportDialog';
import { SaveBackDialog } from './share/SaveBackDialog';

/** Whichever dialog is open. */
export function DesignerDialogs({ draft }: { draft: Draft }) {
  const open = useStore(dialog);
  useEffect(() => closeDialog, []);
  switch (open?.kind) {
    case 'library':
      return <LibraryDialog draftId={draft.id} />;
    case 'save-as':
      return <SaveAsDialog draft={draft} />;
    case 'save-back':
      return draft.origin && <SaveBackDialog draft={draft} origin={draft.origin} />;
    case 'campaign':
      return <CampaignDialog firstRules={rulesOf(draft.sketch)} />;
    case 'import':
      return <ImportDialog input={open.input} />;
    case 'keys':
      return <KeysDialog />;
    default:
      return null;
  }
}

function KeysDialog() {
  const t = useDesignerText();
  return (
    <Dialog title={t.keys} className="designer-dialog" onClose={closeDialog}>
      <dl className="designer-keys">
        {t.keyList.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
