import { askToPersist } from '../../../services/storage/persistence';
import { toast } from '../../../ui/toast';
import type { Label } from '../draft/draft';
import { closeDialog, dialog, openDialog } from '../parts/dialogs';
import { designerText } from '../parts/text';
import { desk } from '../storage/desk';
import { library } from '../storage/library';

/** Gives back whether a change to My Levels was stored, and tells the user if it was not. */
export function confirmStored(isStored: boolean): boolean {
  if (!isStored) toast(designerText().notKept(library.get().bin.length > 0));
  return isStored;
}

/** Saves the draft in hand under a label, which it keeps. Without a name it gets one. */
export function saveUnder({ id, name }: Label): void {
  const t = designerText();
  const { draft } = desk.get();
  const label = { id, name: name.trim() ? name : library.unusedName(t.defaultName) };
  if (!confirmStored(library.save({ ...draft, ...label }))) return;
  desk.relabel(draft, label);
  askToPersist();
  if (dialog.get()?.kind === 'save-as') closeDialog();
  toast(t.savedAs(label.name));
}

/** Saves at once, unless that would replace a level of another name: then it asks, and gives false. */
export function saveDraft(): boolean {
  const { draft } = desk.get();
  const saved = library.find(draft.id);
  const mustAsk = saved !== undefined && saved.name.trim() !== draft.name.trim();
  if (mustAsk) openDialog({ kind: 'save-as' });
  else saveUnder(draft);
  return !mustAsk;
}
