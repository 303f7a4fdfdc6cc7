import * as v from 'valibot';
import type { DocumentFormat } from '../../../services/storage/document';
import { createStore } from '../../../services/storage/store';
import { createStored } from '../../../services/storage/stored';
import { blankDraft, type Draft } from '../draft/draft';
import { edited, type History, redone, undone } from '../draft/history';
import { draftSchema } from '../draft/schema';

type StoredDesk = Pick<History, 'draft' | 'past'>;

export const DESK_FORMAT: DocumentFormat<StoredDesk> = {
  version: 2,
  schema: v.object({ draft: draftSchema, past: v.array(draftSchema) }),
};

const MOST_STORED_STEPS = 30;
const MOST_STORED_CHARACTERS = 200_000;

/** The latest undo steps outlive a reload, so that a draft replaced by mistake can be had back. */
function stepsToStore(past: readonly Draft[]): Draft[] {
  const steps: Draft[] = [];
  let characters = 0;
  for (const step of past.slice(-MOST_STORED_STEPS).reverse()) {
    characters += JSON.stringify(step).length;
    if (characters > MOST_STORED_CHARACTERS) break;
    steps.unshift(step);
  }
  return steps;
}

/** The draft in hand and its history. Every tab works on the same draft. */
export function createDesk() {
  const empty = { draft: blankDraft('flight'), past: [] };
  const stored = createStored<StoredDesk>({ key: 'designer-draft', ...DESK_FORMAT, empty });
  const history = createStore<History>({ ...stored.get(), future: [] });

  // Another tab's change arrives as one more edit, which can be undone like any other.
  stored.subscribe(() => history.update((now) => edited(now, stored.get().draft)));

  function change(step: (now: History) => History): void {
    stored.update(() => {
      history.update(step);
      const { draft, past } = history.get();
      return { draft, past: stepsToStore(past) };
    });
  }

  return {
    get: history.get,
    subscribe: history.subscribe,
    edit: (edit: (draft: Draft) => Draft, gesture?: unknown) =>
      change((now) => edited(now, edit(now.draft), gesture)),
    undo: () => change(undone),
    redo: () => change(redone),
  };
}

export const desk = createDesk();
