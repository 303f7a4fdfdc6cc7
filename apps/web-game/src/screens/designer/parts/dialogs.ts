import { createStore } from '../../../services/storage/store';
import { toast } from '../../../ui/toast';
import type { Draft } from '../draft/draft';
import { desk } from '../storage/desk';
import { library } from '../storage/library';
import { designerText } from './text';

type OpenDialog =
  | { readonly kind: 'library' | 'save-as' | 'save-back' | 'campaign' | 'keys' }
  /** `input` is what was pasted or dropped on the page, to be read at once. */
  | { readonly kind: 'import'; readonly input?: string | File };

export const dialog = createStore<OpenDialog | undefined>(undefined);

export const openDialog = (next: OpenDialog) => dialog.update(() => next);
export const closeDialog = () => dialog.update(() => undefined);

/** Takes up another draft. Nothing asks "are you sure?", since the last one can be had back. */
export function takeUp(draft: Draft): void {
  const wasSafe = library.isSafe(desk.get().draft);
  closeDialog();
  const isKept = desk.replace(draft);
  if (!wasSafe) toast(isKept ? designerText().setAside : designerText().notSetAside);
}
