import { createStored } from '../../../services/storage/stored';
import { USUAL_WISHES, type Wishes, wishesSchema } from '../draft/wishes';

export const wishes = createStored<Wishes>({
  key: 'designer-wishes',
  version: 2,
  // Version 1 had a search effort from 2 to 15. The slider stays where it was on its new scale.
  migrate: ({ searchEffort, ...rest }) => ({ ...rest, decoys: 3 * Number(searchEffort) - 5 }),
  schema: wishesSchema,
  empty: USUAL_WISHES,
});

export const wishFor = (change: Partial<Wishes>) => wishes.update((now) => ({ ...now, ...change }));
