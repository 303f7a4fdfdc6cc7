import { createStored } from '../../../services/storage/stored';
import { USUAL_WISHES, type Wishes, wishesSchema } from '../draft/wishes';

export const wishes = createStored<Wishes>({
  key: 'designer-wishes',
  version: 1,
  schema: wishesSchema,
  empty: USUAL_WISHES,
});

export const wishFor = (change: Partial<Wishes>) => wishes.update((now) => ({ ...now, ...change }));
