import { askToPersist } from '../storage/persistence';
import { useStore } from '../storage/store';
import { createStored } from '../storage/stored';
import { earnedStarsOf } from './economy';
import { SAVE_FORMAT, type Save } from './save-format';

export const save = createStored({ key: 'save', ...SAVE_FORMAT });

save.subscribe(() => {
  if (earnedStarsOf(save.get()) > 0) askToPersist();
});

export const useSave = () => useStore(save);

/** Replaces some fields, worked out from the save as it is stored at this moment. */
export function changeSave(change: (current: Save) => Partial<Save>): void {
  save.update((current) => ({ ...current, ...change(current) }));
}
