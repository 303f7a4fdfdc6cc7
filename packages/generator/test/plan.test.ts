import { readFileSync } from 'node:fs';
import { parseLevel } from '@arrow-exodus/core';
import { describe, expect, test } from 'vitest';
import { generateDense, generateDial } from '../src';
import { nextSection, planSchema } from '../src/internal';
import { makePlannedLevels, parsePlan, plannedLevels } from '../src/plan';

const levelsOf = (...sections) =>
  plannedLevels(parsePlan(JSON.stringify({ out: 'a.json', sections })));

test('a pair climbs over its own section', () => {
  const levels = levelsOf(
    { count: 2, decoys: 1 },
    { count: 3, size: ['10x14', 20], decoys: [2, 6], maxLength: [3, 6] },
  );
  expect(
    levels
      .slice(2)
      .map(({ settings: { size, maxLength }, target }) => [size, maxLength, target.value]),
  ).toEqual([
    [{ width: 10, height: 14 }, 3, 2],
    [{ width: 15, height: 17 }, 5, 4],
    [{ width: 20, height: 20 }, 6, 6],
  ]);
});

describe('every', () => {
  const planWith = (every) =>
    plannedLevels(
      parsePlan(
        `{"out":"a","sections":[{"count":3,"decoys":1},{"count":17,"decoys":5,"arrows":40,"every":{${every}}}]}`,
      ),
    );
  const FIFTH = '"5":{"scale":1.6,"set":{"hard":true,"coins":5}}';
  const TENTH = '"10":{"scale":2,"set":{"coins":10}}';

  test("goes by the level's number, and scales only the difficulty", () => {
    const bosses = planWith(`${FIFTH},${TENTH}`).filter(({ standsOut }) => standsOut);
    expect(bosses.map(({ number, target }) => [number, target.value])).toEqual([
      [5, 8],
      [10, 10],
      [15, 8],
      [20, 10],
    ]);
    expect(bosses[1]).toMatchObject({
      set: { hard: true, coins: 10 },
      settings: { arrows: { min: 36, max: 44 } },
    });
  });

  test('lets the entry that is written later win', () => {
    expect(planWith(`${TENTH},${FIFTH}`)[9]).toMatchObject({
      target: { value: 8 },
      set: { coins: 5 },
    });
  });
});

test('levels take their masks in turn, however far apart', () => {
  const levels = levelsOf({ count: 6, decoys: 1, every: { 2: { mask: 'pictures' } } });
  expect(levels.filter(({ settings }) => settings.mask).map(({ maskTurn }) => maskTurn)).toEqual([
    0, 1, 2,
  ]);
});

test.each([
  [{ decoys: { max: 3 } }, 'dense'],
  [{ waves: [3, 5] }, 'dense'],
  [{ chapter: [1, 3] }, 'flight'],
  [{ freshShare: 0.2, size: 7 }, 'flight'],
  [{ rules: 'dial', minTurns: [2, 4] }, 'dial'],
])('%j is a %s section', (settings, kind) => {
  expect(levelsOf({ count: 1, ...settings })[0].kind).toBe(kind);
});

test.each([
  [{}, 'sections[0].count'],
  [{ count: 1, size: '4 by 5' }, 'sections[0].size'],
  [{ count: 1, decoys: [1, 2, 3] }, 'sections[0].decoys'],
  [{ count: 1, decoys: '1..3' }, 'sections[0].decoys'],
  [{ count: 1, every: { fifth: {} } }, 'sections[0].every'],
  [{ count: 1, every: { 5: { count: 2 } } }, 'sections[0].every.5.count'],
  [{ count: 1, dense: true, scale: 2 }, 'sections[0].scale'],
  [{ files: 'a.txt', size: 5 }, 'sections[0].size'],
])('%j is refused', (section, option) => {
  expect(() => levelsOf(section)).toThrow(expect.objectContaining({ code: 'bad-option', option }));
});

test('a fault in the JSON has its line', () => {
  expect(() => parsePlan('{\n"out": "a",\n}')).toThrow('line 3');
});

test('the shipped schema is up to date', () => {
  const shipped = readFileSync(new URL('../plan.schema.json', import.meta.url), 'utf8');
  expect(JSON.parse(shipped)).toEqual(planSchema());
});

describe('the section after some levels', () => {
  async function madeAfter(level) {
    const section = await nextSection([parseLevel(level)], 2);
    const options = { boards: new Map(), lastAttempts: new Map(), shapeOf: () => ({}) };
    const entries = [];
    for await (const entry of makePlannedLevels(levelsOf(section), options)) entries.push(entry);
    expect(entries.map(({ ok }) => ok)).toEqual([true, true]);
    if (section.keepTerrain)
      for (const entry of entries) expect(entry.level.terrain).toEqual(level.terrain);
    return section;
  }

  test('starts at their size and decoys', async () => {
    const { level } = await generateDense({
      width: 14,
      height: 18,
      gates: { decoys: { min: 4, max: 5 } },
    });
    const { size, decoys } = await madeAfter(level);
    expect([size[0], Math.floor(decoys[0]), decoys[1] > decoys[0]]).toEqual(['14x18', 4, true]);
  });

  test('keeps to arrows of one cell', async () => {
    const arrows = [0, 1, 2, 3].map((x) => ({ at: [x, x], dir: 'left' }));
    expect(await madeAfter({ terrain: Array(5).fill('.....'), arrows })).toMatchObject({
      open: true,
      keepTerrain: true,
      mechanics: [],
    });
  });

  test('plans no more arrows of one cell than can be made', async () => {
    const arrows = Array.from({ length: 64 }, (_, i) => ({ at: [i % 8, i >> 3], dir: 'left' }));
    await madeAfter({ terrain: Array(8).fill('........'), arrows });
  });

  test('keeps square boards square, however far they grow', async () => {
    const { level } = await generateDense({ width: 8, height: 8 });
    expect((await nextSection([parseLevel(level)], 500)).size).toEqual(['8x8', '24x24']);
  });

  test('keeps to dial levels', async () => {
    expect(await madeAfter((await generateDial({ chapter: 1 })).level)).toMatchObject({
      rules: 'dial',
    });
  });
});
