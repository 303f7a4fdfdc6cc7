import { createStore } from '../../../services/storage/store';
import { toast } from '../../../ui/toast';
import { blankDraft, type Draft, isSame, rulesOf } from '../draft/draft';
import { desk } from '../storage/desk';
import { library } from '../storage/library';
import { designerText } from './text';

type OpenDialog =
  | { readonly kind: 'library' | 'campaign' | 'keys' }
  /** `input` is what was pasted or dropped on the page, to be read at once. */
  | { readonly kind: 'import'; readonly input?: string | File };

export const dialog = createStore<OpenDialog | undefined>(undefined);

export const openDialog = (next: OpenDialog) => dialog.update(() => next);
export const closeDialog = () => dialog.update(() => undefined);

/** Takes up another draft. Nothing asks "are you sure?", since it is one more edit to undo. */
export function takeUp(draft: Draft): void {
  const left = desk.get().draft;
  const isKept = library.get().levels.some((level) => isSame(level, left));
  const isUntouched = isSame(left.sketch, blankDraft(rulesOf(left.sketch)).sketch);
  closeDialog();
  desk.edit(() => draft);
  if (!isKept && !isUntouched) toast(designerText().opened);
}
