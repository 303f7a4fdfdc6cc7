import * as v from 'valibot';
import { type DocumentFormat, formatDocument } from '../../../services/storage/document';
import { readText } from '../../../services/storage/safe-storage';
import { createStored } from '../../../services/storage/stored';
import { type Draft, freshId, isSame } from '../draft/draft';
import { draftSchema } from '../draft/schema';

interface Shelved {
  /** The newest first. */
  readonly levels: readonly Draft[];
}

const KEY = 'designer-levels';

export const LIBRARY_FORMAT: DocumentFormat<Shelved> = {
  version: 2,
  schema: v.object({ levels: v.array(draftSchema) }),
};

/** My Levels: saved drafts, valid or not. Each change touches one level, so tabs can share it. */
export function createLibrary() {
  const stored = createStored<Shelved>({ key: KEY, ...LIBRARY_FORMAT, empty: { levels: [] } });
  const change = (edit: (levels: readonly Draft[]) => readonly Draft[]) =>
    stored.update(({ levels }) => ({ levels: edit(levels) }));

  function put(draft: Draft, place: number): void {
    change((levels) => {
      const index = levels.findIndex(({ id }) => id === draft.id);
      return index < 0 ? levels.toSpliced(place, 0, draft) : levels.with(index, draft);
    });
  }

  const placeOf = (id: string) => stored.get().levels.findIndex((level) => level.id === id);

  return {
    get: stored.get,
    subscribe: stored.subscribe,
    /** False if the browser would not keep it, in which case it lasts only as long as the tab. */
    save(draft: Draft, place = 0): boolean {
      put(draft, place);
      return readText(KEY) === formatDocument(stored.get(), LIBRARY_FORMAT);
    },
    /** Adds the levels that are not here yet. One that was edited in both places is kept twice. */
    merge: (theirs: readonly Draft[]) =>
      change((ours) => {
        const merged = [...ours];
        for (const draft of theirs) {
          if (ours.some((level) => isSame(level, { ...draft, id: level.id }))) continue;
          const isTaken = merged.some(({ id }) => id === draft.id);
          merged.push(isTaken ? { ...draft, id: freshId() } : draft);
        }
        return merged;
      }),
    rename: (id: string, name: string) =>
      change((levels) => levels.map((level) => (level.id === id ? { ...level, name } : level))),
    duplicate: (draft: Draft, name: string) =>
      put({ ...draft, id: freshId(), name }, placeOf(draft.id) + 1),
    remove: (id: string) => change((levels) => levels.filter((level) => level.id !== id)),
    /** The first of `nameFor(1)`, `nameFor(2)`… that no level has. */
    unusedName(nameFor: (number: number) => string): string {
      const names = new Set(stored.get().levels.map(({ name }) => name));
      let number = 1;
      while (names.has(nameFor(number))) number++;
      return nameFor(number);
    },
  };
}

export const library = createLibrary();
