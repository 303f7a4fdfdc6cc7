import { lintLevel } from '@arrow-exodus/core';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { resized, rotated } from '../../src/screens/designer/draw/reshape';
import { createDesk, DESK_FORMAT } from '../../src/screens/designer/storage/desk';
import { createLibrary, LIBRARY_FORMAT } from '../../src/screens/designer/storage/library';
import { parseDocument } from '../../src/services/storage/document';
import { draftFrom, draw, gridOf } from './drawing';

const DRAFT_KEY = 'arrow-exodus:designer-draft';
const LEVELS_KEY = 'arrow-exodus:designer-levels';

// As version 1 wrote them. Never edit these: add a sample for each new version.
const FROZEN_DESK =
  '{"version":1,"draft":{"id":"a1","name":"Door","board":{"rules":"flight","terrain":["#####","#...%","#.#1#"],"arrows":[{"at":[2,1],"dir":"right","tail":[[1,1]],"lock":1},{"at":[1,2],"dir":"down","spin":true,"twin":"a"}]},"pins":[[4,1]]},"past":[{"id":"b2","name":"","board":{"rules":"dial","radius":3,"pieces":[]},"pins":[]}]}';
const FROZEN_LEVELS =
  '{"version":1,"levels":[{"id":"c3","name":"转盘","board":{"rules":"dial","radius":2,"pieces":[{"cells":[[-1,0],[-1,1]],"dir":0}]},"pins":[]},{"id":"d4","name":"Hop","board":{"rules":"flight","terrain":["..o"],"arrows":[{"at":[0,0],"dir":"right","steps":1}]},"pins":[]}]}';

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

function blockStorage() {
  const refuse = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
}

describe('the draft', () => {
  it('undoes and redoes every edit, a resize included', () => {
    const desk = createDesk();
    desk.edit(() => draftFrom('>.^', '...'));
    desk.edit((draft) => resized(draft, 2, 2));
    desk.undo();
    expect(gridOf(desk.get().draft)).toEqual(['>.^', '...']);
    desk.redo();
    expect(gridOf(desk.get().draft)).toEqual(['>.', '..']);
  });

  it('takes no step for an edit that changes nothing, and one for a whole gesture', () => {
    const desk = createDesk();
    const { sketch } = desk.get().draft;
    desk.edit((draft) => draw(draft, 'erase', '0,0'));
    for (const name of ['D', 'Do', 'Door']) desk.edit((draft) => ({ ...draft, name }), 'typing');
    expect(desk.get().past).toHaveLength(1);
    expect(desk.get().draft.sketch).toBe(sketch);
  });

  it('survives a reload, and so does the way back to a draft that was replaced', () => {
    const desk = createDesk();
    desk.edit(() => draftFrom('>%'));
    desk.edit(() => blankDraft('dial'));
    const reloaded = createDesk();
    expect(reloaded.get().draft).toEqual(desk.get().draft);
    reloaded.undo();
    expect(gridOf(reloaded.get().draft)).toEqual(['>%']);
  });

  it('keeps the edits of two tabs', () => {
    const [one, other] = [createDesk(), createDesk()];
    one.edit(() => draftFrom('>..'));
    other.edit((draft) => draw(draft, 'wall', '1,0'));
    one.edit((draft) => draw(draft, 'pit', '2,0'));
    expect(gridOf(createDesk().get().draft)).toEqual(['>%o']);
  });

  it.each(['{"version":1,"draft":', FROZEN_DESK.replace('"version":1', '"version":99')])(
    'sets aside what it cannot read',
    (text) => {
      items.set(DRAFT_KEY, text);
      createDesk().edit(() => draftFrom('>'));
      expect(items.get(`${DRAFT_KEY}:aside:0`)).toBe(text);
    },
  );

  it('can be drawn on when storage is blocked', () => {
    blockStorage();
    const desk = createDesk();
    desk.edit(() => draftFrom('>.'));
    desk.edit((draft) => draw(draft, 'wall', '1,0'));
    expect(gridOf(desk.get().draft)).toEqual(['>%']);
  });
});

describe('My Levels', () => {
  const names = (library) => library.get().levels.map(({ name }) => name);
  const door = draftFrom('name: Door', '>%');

  it('saves over the same draft, and duplicates beside it', () => {
    const library = createLibrary();
    expect(library.save(door)).toBe(true);
    library.save(draw(door, 'pit', '1,0'));
    library.duplicate(door, 'Twin');
    library.rename(door.id, 'Pit');
    expect(names(library)).toEqual(['Pit', 'Twin']);
    expect(library.get().levels.map(gridOf)).toEqual([['>o'], ['>%']]);
  });

  it('keeps what each of two tabs saves and deletes', () => {
    const [one, other] = [createLibrary(), createLibrary()];
    one.save(door);
    other.save(draftFrom('name: Other', '^'));
    one.remove(door.id);
    other.save(draftFrom('name: Third', '^'));
    expect(names(createLibrary())).toEqual(['Third', 'Other']);
  });

  it('does not claim to have saved when storage is blocked', () => {
    blockStorage();
    const library = createLibrary();
    expect(library.save(door)).toBe(false);
    expect(names(library)).toEqual(['Door']);
  });
});

describe('stored text', () => {
  it('of version 1 is read whole', () => {
    items.set(DRAFT_KEY, FROZEN_DESK).set(LEVELS_KEY, FROZEN_LEVELS);
    const { draft, past } = createDesk().get();
    const migrated = (text) => JSON.parse(text.replaceAll('"board"', '"sketch"'));
    expect({ version: 1, draft, past }).toEqual(migrated(FROZEN_DESK));
    expect({ version: 1, ...createLibrary().get() }).toEqual(migrated(FROZEN_LEVELS));
  });

  it.each([
    [FROZEN_DESK, DESK_FORMAT],
    [FROZEN_LEVELS, LIBRARY_FORMAT],
  ])('when mangled is refused, or gives drafts that can be checked and edited', (text, format) => {
    const patch = fc.constantFrom(
      '',
      '0',
      '-9',
      '99',
      '1e9',
      '.5',
      'null',
      '"',
      '[]',
      '{}',
      ',',
      'x',
      '#',
    );
    let readable = 0;
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(3), patch, (at, lost, put) => {
        const { value } = parseDocument(text.slice(0, at) + put + text.slice(at + lost), format);
        for (const draft of value ? (value.levels ?? [value.draft, ...value.past]) : []) {
          readable++;
          expect(() => lintLevel(rotated(draw(draft, 'move', '1,1 2,1')).sketch)).not.toThrow();
        }
      }),
      { seed: 7, numRuns: 3000 },
    );
    expect(readable).toBeGreaterThan(50);
  });
});

it('merges imported levels, keeping both sides of a clash and nothing twice', () => {
  const library = createLibrary();
  const [same, edited, added] = ['Same', 'Edited', 'Added'].map((name) => ({
    ...draftFrom('>..'),
    name,
  }));
  library.save(edited);
  library.save(same);
  const theirs = [same, draw(edited, 'stone', '2,0'), added];
  library.merge(theirs);
  library.merge(theirs);
  const { levels } = createLibrary().get();
  expect(levels).toEqual([same, edited, { ...theirs[1], id: expect.any(String) }, added]);
  expect(new Set(levels.map(({ id }) => id)).size).toBe(4);
});
