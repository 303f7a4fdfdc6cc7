import { readFileSync } from 'node:fs';
import { lintLevel } from '@arrow-exodus/core';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { resized, rotated } from '../../src/screens/designer/draw/reshape';
import { createDesk, DESK_FORMAT } from '../../src/screens/designer/storage/desk';
import { createLibrary, LIBRARY_FORMAT } from '../../src/screens/designer/storage/library';
import { requested } from '../../src/screens/designer/storage/requested-options';
import { parseDocument } from '../../src/services/storage/document';
import { draftFrom, draw, gridOf } from './drawing';

const DRAFT_KEY = 'arrow-exodus:designer-draft';
const LEVELS_KEY = 'arrow-exodus:designer-levels';

// As version 1 wrote them. Never edit these: add a sample for each new version.
const FROZEN_DESK =
  '{"version":1,"draft":{"id":"a1","name":"Door","board":{"rules":"flight","terrain":["#####","#...%","#.#1#"],"arrows":[{"at":[2,1],"dir":"right","tail":[[1,1]],"lock":1},{"at":[1,2],"dir":"down","spin":true,"twin":"a"}]},"pins":[[4,1]]},"past":[{"id":"b2","name":"","board":{"rules":"dial","radius":3,"pieces":[]},"pins":[]}]}';
const FROZEN_LEVELS =
  '{"version":1,"levels":[{"id":"c3","name":"转盘","board":{"rules":"dial","radius":2,"pieces":[{"cells":[[-1,0],[-1,1]],"dir":0}]},"pins":[]},{"id":"d4","name":"Hop","board":{"rules":"flight","terrain":["..o"],"arrows":[{"at":[0,0],"dir":"right","steps":1}]},"pins":[]}]}';

const FROZEN_LEVELS_2 =
  '{"version":2,"levels":[{"id":"e5","name":"Gate","sketch":{"format":2,"rules":"flight","terrain":["../","..."],"arrows":[{"at":[0,0],"dir":"right","key":"a"},{"at":[0,1],"dir":"up","slide":true}],"oneUse":[[2,0]],"gates":[{"at":[1,1],"key":"a","shuts":true}],"variant":{"noRevisit":true}},"pins":[[1,1]]}],"bin":[{"id":"f6","name":"","sketch":{"rules":"dial","radius":1,"pieces":[]},"pins":[]}]}';

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

const openDesk = () => createDesk(createLibrary().setAside);

function blockStorage() {
  const refuse = () => {
    throw new DOMException('denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
}

describe('the draft', () => {
  it('undoes and redoes every edit, a resize included', () => {
    const desk = openDesk();
    desk.edit(() => draftFrom('>.^', '...'));
    desk.edit((draft) => resized(draft, 2, 2));
    desk.undo();
    expect(gridOf(desk.get().draft)).toEqual(['>.^', '...']);
    desk.redo();
    expect(gridOf(desk.get().draft)).toEqual(['>.', '..']);
  });

  it('takes no step for an edit that changes nothing, and one for a whole gesture', () => {
    const desk = openDesk();
    const { sketch } = desk.get().draft;
    desk.edit((draft) => draw(draft, 'erase', '0,0'));
    for (const name of ['D', 'Do', 'Door']) desk.edit((draft) => ({ ...draft, name }), 'typing');
    expect(desk.get().past).toHaveLength(1);
    expect(desk.get().draft.sketch).toBe(sketch);
  });

  it('survives a reload, and so does the way back to a draft that was replaced', () => {
    const desk = openDesk();
    desk.edit(() => draftFrom('>%'));
    desk.edit(() => blankDraft('dial'));
    const reloaded = openDesk();
    expect(reloaded.get().draft).toEqual(desk.get().draft);
    reloaded.undo();
    expect(gridOf(reloaded.get().draft)).toEqual(['>%']);
  });

  it('never loses a drawing to another draft, whatever two tabs do', () => {
    const acts = {
      draw: (desk, n) => desk.edit((draft) => ({ ...draft, sketch: { ...draft.sketch, meta: n } })),
      replace: (desk) => desk.replace(blankDraft('flight')),
      undo: (desk) => desk.undo(),
      redo: (desk) => desk.redo(),
    };
    const act = fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(acts)));
    fc.assert(
      fc.property(fc.array(act, { maxLength: 20 }), (steps) => {
        items.clear();
        const tabs = [openDesk(), openDesk()];
        steps.forEach(([tab, name], n) => {
          const before = openDesk().get().draft;
          acts[name](tabs[tab], n);
          if (openDesk().get().draft.id !== before.id)
            expect(createLibrary().isSafe(before)).toBe(true);
        });
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  it('takes no step for a new label, and undoes nothing of it', () => {
    const desk = openDesk();
    desk.replace(draftFrom('name: One', '>.'));
    desk.edit((draft) => draw(draft, 'wall', '1,0'));
    desk.relabel(desk.get().draft, { id: 'two', name: 'Two' });
    desk.undo();
    expect(desk.get().draft).toMatchObject({ id: 'two', name: 'Two', sketch: { terrain: ['..'] } });
  });

  it('keeps the edits of two tabs', () => {
    const [one, other] = [openDesk(), openDesk()];
    one.edit(() => draftFrom('>..'));
    other.edit((draft) => draw(draft, 'wall', '1,0'));
    one.edit((draft) => draw(draft, 'pit', '2,0'));
    expect(gridOf(openDesk().get().draft)).toEqual(['>%o']);
  });

  it.each(['{"version":1,"draft":', FROZEN_DESK.replace('"version":1', '"version":99')])(
    'sets aside what it cannot read',
    (text) => {
      items.set(DRAFT_KEY, text);
      openDesk().edit(() => draftFrom('>'));
      expect(items.get(`${DRAFT_KEY}:aside:0`)).toBe(text);
    },
  );

  it('can be drawn on when storage is blocked', () => {
    blockStorage();
    const desk = openDesk();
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
    expect(names(library)).toEqual([]);
  });

  it('keeps a deleted level until the bin is emptied, and restores it beside a newer save', () => {
    const library = createLibrary();
    library.save(door);
    library.remove(door.id);
    library.save(draw(door, 'pit', '1,0'));
    const reloaded = createLibrary();
    reloaded.restore(reloaded.get().bin[0]);
    expect(reloaded.get().levels.map(gridOf)).toEqual([['>%'], ['>o']]);
    expect(reloaded.get().bin).toEqual([]);
  });

  it.each([
    ['pins', draw(door, 'pin', '0,0')],
    ['pins on an empty board', draw(blankDraft('flight'), 'pin', '0,0')],
    ['name', { ...door, name: 'Gate' }],
  ])('keeps a replaced draft for the sake of its unsaved %s', (_, draft) => {
    const library = createLibrary();
    library.save(door);
    library.setAside(draft);
    expect(library.get().bin).toEqual([{ ...draft, id: expect.any(String) }]);
  });

  it('bins a level that is replaced under another name', () => {
    const library = createLibrary();
    library.save(door);
    library.save({ ...draw(door, 'pit', '1,0'), name: 'Pit' });
    expect(library.get().bin).toEqual([{ ...door, id: expect.any(String) }]);
  });
});

describe('stored text', () => {
  it('of version 1 is read whole', () => {
    items.set(DRAFT_KEY, FROZEN_DESK).set(LEVELS_KEY, FROZEN_LEVELS);
    const { draft, past } = openDesk().get();
    const migrated = (text) => JSON.parse(text.replaceAll('"board"', '"sketch"'));
    expect({ version: 1, draft, past }).toEqual(migrated(FROZEN_DESK));
    expect({ version: 1, ...createLibrary().get() }).toEqual({
      ...migrated(FROZEN_LEVELS),
      bin: [],
    });
  });

  it('of version 2 is read whole', () => {
    items.set(LEVELS_KEY, FROZEN_LEVELS_2);
    expect({ version: 2, ...createLibrary().get() }).toEqual(JSON.parse(FROZEN_LEVELS_2));
  });

  it('that the designer of version 2 left in a browser is read whole', () => {
    const frozen = JSON.parse(
      readFileSync(new URL('stored/version-2.json', import.meta.url), 'utf8'),
    );
    items = new Map(Object.entries(frozen));
    const { draft, past } = openDesk().get();
    expect({ version: 2, draft, past }).toEqual(JSON.parse(frozen[DRAFT_KEY]));
    expect({ version: 2, ...createLibrary().get() }).toEqual(JSON.parse(frozen[LEVELS_KEY]));
    requested.catchUp();
    const { version, searchEffort, ...kept } = JSON.parse(frozen['arrow-exodus:designer-wishes']);
    expect([searchEffort, requested.get()]).toEqual([15, { ...kept, decoys: 40, style: 'mixed' }]);
  });

  it.each([
    [FROZEN_DESK, DESK_FORMAT],
    [FROZEN_LEVELS, LIBRARY_FORMAT],
    [FROZEN_LEVELS_2, LIBRARY_FORMAT],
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
      { seed: 7, numRuns: 1500 },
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
