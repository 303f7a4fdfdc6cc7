import { expect, test } from 'vitest';
import { routeOf } from '../src/app/route';
import { lookOf } from '../src/play/look';
import { addressOf, entriesOf, isOpen, levelOf } from '../src/services/levels/campaigns';
import { loadEntry, loadSet, SET_SIZES, SETS } from '../src/services/levels/sets';
import { EMPTY_SAVE } from '../src/services/progress/save-format';

test.each(SETS)('%s has its stated size, and each level its address and look', async (set) => {
  const entries = entriesOf(await loadSet(set));
  expect(entries).toHaveLength(SET_SIZES[set]);
  for (const entry of entries) {
    expect(await loadEntry(routeOf(addressOf(entry)).address)).toBe(entry);
    expect(lookOf(levelOf(entry)), entry.name).toBe(set === 'pictures' ? 'lines' : 'tiles');
  }
});

test.each(SETS)(
  'one-star clears open every %s chapter, with two levels skipped in each',
  async (set) => {
    const save = structuredClone(EMPTY_SAVE);
    for (const [index, { levels }] of (await loadSet(set)).entries()) {
      expect(isOpen(levels[0], save)).toBe(true);
      expect(isOpen(levels[0], EMPTY_SAVE)).toBe(index === 0);
      for (const { id } of levels.slice(2)) save.stars[set][id] = 1;
    }
  },
);
