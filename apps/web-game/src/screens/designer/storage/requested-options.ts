import { createStored } from '../../../services/storage/stored';
import {
  DEFAULT_REQUESTED_OPTIONS,
  type RequestedOptions,
  requestedOptionsSchema,
} from '../draft/requested-options';

export const requested = createStored<RequestedOptions>({
  key: 'designer-wishes',
  version: 2,
  // Version 1 had a search effort from 2 to 15. The slider stays where it was on its new scale.
  migrate: ({ searchEffort, ...rest }) => ({ ...rest, decoys: 3 * Number(searchEffort) - 5 }),
  schema: requestedOptionsSchema,
  empty: DEFAULT_REQUESTED_OPTIONS,
});

export const setRequested = (change: Partial<RequestedOptions>) =>
  requested.update((now) => ({ ...now, ...change }));
