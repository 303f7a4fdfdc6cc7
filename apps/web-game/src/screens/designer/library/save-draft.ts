import { toast } from '../../../ui/toast';
import { designerText } from '../parts/text';
import { desk } from '../storage/desk';
import { library } from '../storage/library';

/** Saves the draft in hand to My Levels at once, naming it if it has no name. */
export function saveDraft(): void {
  const t = designerText();
  desk.edit((draft) =>
    draft.name.trim() ? draft : { ...draft, name: library.unusedName(t.defaultName) },
  );
  const { draft } = desk.get();
  toast(library.save(draft) ? t.savedAs(draft.name) : t.notKept);
}
