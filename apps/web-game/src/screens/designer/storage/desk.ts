import * as v from 'valibot';
import type { DocumentFormat } from '../../../services/storage/document';
import { createStore } from '../../../services/storage/store';
import { createStored } from '../../../services/storage/stored';
import { blankDraft, type Draft, type Label } from '../draft/draft';
import { edited, type History, redone, relabelled, undone } from '../draft/history';
import { draftSchema } from '../draft/schema';
import { library } from './library';

type StoredDesk = Pick<History, 'draft' | 'past'>;

export const DESK_FORMAT: DocumentFormat<StoredDesk> = {
  version: 2,
  schema: v.object({ draft: draftSchema, past: v.array(draftSchema) }),
};

const MOST_STORED_STEPS = 30;
const MOST_STORED_CHARACTERS = 200_000;

/** The latest undo steps outlive a reload. */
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

/**
 * The draft in hand and its history. Every tab works on the same draft. Undo reaches only so far,
 * so a draft that another replaces is first given to `setAside`.
 */
export function createDesk(setAside: (draft: Draft) => boolean) {
  const empty = { draft: blankDraft('flight'), past: [] };
  const stored = createStored<StoredDesk>({ key: 'designer-draft', ...DESK_FORMAT, empty });
  const history = createStore<History>({ ...stored.get(), future: [] });
  /** If so, no other tab has seen this draft, and none can have set it aside. */
  let hasUnstoredWork = false;

  // Another tab's change arrives as one more edit, which can be undone like any other.
  stored.subscribe(() => {
    const [ours, theirs] = [history.get().draft, stored.get().draft];
    if (ours.id !== theirs.id && hasUnstoredWork) setAside(ours);
    history.update((now) => edited(now, theirs));
  });

  function change(step: (now: History) => History): void {
    hasUnstoredWork = !stored.update(() => {
      history.update(step);
      const { draft, past } = history.get();
      return { draft, past: stepsToStore(past) };
    });
  }

  /** Undo and redo can lead from one draft to another too. */
  const travel = (step: (now: History) => History) => () =>
    change((now) => {
      const next = step(now);
      if (next.draft.id !== now.draft.id) setAside(now.draft);
      return next;
    });

  return {
    get: history.get,
    subscribe: history.subscribe,
    edit: (edit: (draft: Draft) => Draft, gesture?: unknown) =>
      change((now) => edited(now, edit(now.draft), gesture)),
    /** False if the draft that it replaces could not be set aside. */
    replace(draft: Draft): boolean {
      stored.catchUp();
      const isKept = setAside(history.get().draft);
      change((now) => edited(now, draft));
      return isKept;
    },
    relabel: (from: Label, to: Label) => change((now) => relabelled(now, from, to)),
    undo: travel(undone),
    redo: travel(redone),
  };
}

export const desk = createDesk(library.setAside);
