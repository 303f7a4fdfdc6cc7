import * as v from 'valibot';
import type { DocumentFormat } from '../../../services/storage/document';
import { createStored } from '../../../services/storage/stored';
import { type Draft, freshId, isSame, isSameDrawing, isUntouched } from '../draft/draft';
import { draftSchema } from '../draft/schema';

/** One document holds both lists, so that a level is never in neither. Each has the newest first. */
interface Shelves {
  readonly levels: readonly Draft[];
  /** Deleted levels, and unsaved drafts that another replaced. Only the user empties it. */
  readonly bin: readonly Draft[];
}

export const LIBRARY_FORMAT: DocumentFormat<Shelves> = {
  version: 2,
  schema: v.object({ levels: v.array(draftSchema), bin: v.optional(v.array(draftSchema), []) }),
};

const without = (drafts: readonly Draft[], id: string) => drafts.filter((each) => each.id !== id);

/**
 * My Levels: saved drafts, valid or not. Each change touches one level, so tabs can share it. A
 * change that the browser would not store is not made, and gives false.
 */
export function createLibrary() {
  const empty = { levels: [], bin: [] };
  const stored = createStored<Shelves>({ key: 'designer-levels', ...LIBRARY_FORMAT, empty });
  const change = (edit: (shelves: Shelves) => Partial<Shelves>) =>
    stored.commit((shelves) => ({ ...shelves, ...edit(shelves) }));

  function find(id: string): Draft | undefined {
    stored.catchUp();
    return stored.get().levels.find((level) => level.id === id);
  }

  /** Whether letting go of a draft would lose nothing that was drawn, pinned or named. */
  function isSafe(draft: Draft): boolean {
    stored.catchUp();
    const { levels, bin } = stored.get();
    const holdsIt = (each: Draft) =>
      isSameDrawing(each, draft) && ['', each.name.trim()].includes(draft.name.trim());
    return isUntouched(draft) || [...levels, ...bin].some(holdsIt);
  }

  return {
    get: stored.get,
    subscribe: stored.subscribe,
    find,
    isSafe,
    /** Replaces the level of the same id. If that had another name, it goes to the bin. */
    save: (draft: Draft) =>
      change(({ levels, bin }) => {
        const old = levels.find(({ id }) => id === draft.id);
        const rest = bin.filter((each) => !isSame({ ...each, id: draft.id }, draft));
        if (!old) return { levels: [draft, ...levels], bin: rest };
        const isLost = old.name !== draft.name && !isSameDrawing(old, draft);
        return {
          levels: levels.with(levels.indexOf(old), draft),
          bin: isLost ? [{ ...old, id: freshId() }, ...rest] : rest,
        };
      }),
    /** Adds the levels that are not here yet. One that was edited in both places is kept twice. */
    merge: (theirs: readonly Draft[]) =>
      change(({ levels: ours }) => {
        const levels = [...ours];
        for (const draft of theirs) {
          if (ours.some((level) => isSame(level, { ...draft, id: level.id }))) continue;
          const isTaken = levels.some(({ id }) => id === draft.id);
          levels.push(isTaken ? { ...draft, id: freshId() } : draft);
        }
        return { levels };
      }),
    rename: (id: string, name: string) =>
      change(({ levels }) => ({
        levels: levels.map((level) => (level.id === id ? { ...level, name } : level)),
      })),
    duplicate: (draft: Draft, name: string) =>
      change(({ levels }) => {
        const place = levels.findIndex(({ id }) => id === draft.id) + 1;
        return { levels: levels.toSpliced(place, 0, { ...draft, id: freshId(), name }) };
      }),
    /** Moves a level to the bin. That takes no more room, so it works when storage is full. */
    remove: (id: string) =>
      change(({ levels, bin }) => ({
        levels: without(levels, id),
        bin: [
          ...levels.filter((level) => level.id === id),
          // A level can be deleted, saved again and deleted again.
          ...bin.map((each) => (each.id === id ? { ...each, id: freshId() } : each)),
        ],
      })),
    /** Puts a draft in the bin, unless it is safe already. */
    setAside: (draft: Draft) =>
      isSafe(draft) || change(({ bin }) => ({ bin: [{ ...draft, id: freshId() }, ...bin] })),
    /** Moves a draft from the bin to My Levels. It never replaces a level saved since. */
    restore: (draft: Draft, place = 0) =>
      change(({ levels, bin }) => {
        const isTaken = levels.some(({ id }) => id === draft.id);
        return {
          levels: levels.toSpliced(place, 0, isTaken ? { ...draft, id: freshId() } : draft),
          bin: without(bin, draft.id),
        };
      }),
    emptyBin: () => change(() => ({ bin: [] })),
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
