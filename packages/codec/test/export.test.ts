import { readdirSync, readFileSync } from 'node:fs';
import { checkLevel, parseLevel } from '@arrow-exodus/core';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardId, exportLevel, fromPaths, parseGrid, readLevels } from '../src';
import { levelIds } from '../src/internal';

test('an exported level reads back as the same level, whatever its rules and own data', () => {
  const options = fc.record({
    cells: fc.constantFrom('x-y', 'row-col'),
    head: fc.constantFrom('first', 'last'),
    yUp: fc.boolean(),
    named: fc.boolean(),
  });
  const names = `color stars meta id name lock spin key slide tiles gates variant solution measures
    cells head yUp ownBody ignoreFields unknownFields path width grid format levels`.split(/\s+/);
  const values = fc.constantFrom(1, true, 'first', null, [], [{ cell: [0, 0] }], { arrows: 1 });
  const meta = fc.oneof(
    fc.constantFrom(undefined, null, 'text'),
    fc.dictionary(fc.constantFrom(...names), values, { noNullPrototype: true }),
  );
  const levels = flightLevels().filter((level) => checkLevel(level).length === 0);
  const check = (json, options, meta) => {
    const arrows = json.arrows.map((arrow) => ({ ...arrow, meta }));
    const level = parseLevel({ ...json, arrows, meta });
    const results = { solvable: true, solution: [0], measures: { arrows: arrows.length } };
    const text = JSON.stringify(exportLevel(level, { ...options, results }));
    expect(readLevels(text, { head: 'last', yUp: true })[0].level).toEqual(level);
  };
  fc.assert(fc.property(levels, options, meta, check), { seed: 1, numRuns: 500 });
});

test('an export asks about a field that nobody has cleared, and about no other', () => {
  const json = { terrain: ['..'], arrows: [{ at: [0, 0], dir: 'up' }], walls: 1, ice: 1 };
  const unknownIn = (exported) => fromPaths(exported).unknownFields?.map(({ field }) => field);
  expect(unknownIn(exportLevel(json))).toEqual(['walls', 'ice']);
  const cleared = exportLevel(json, { ignoreFields: ['walls', 'ice'] });
  expect(unknownIn(cleared)).toBeUndefined();
  expect(unknownIn({ ...cleared, obstacles: [[1, 0]] })).toEqual(['obstacles']);
});

// The first release wrote these files from levels.txt. They must never be written again.
describe('the exports of the first release', () => {
  const folder = new URL('frozen/exports/', import.meta.url);
  const read = (name, options?) => readLevels(readFileSync(new URL(name, folder)), options);
  const boards = read('levels.txt').map(({ level }) => level);
  const ids = levelIds(boards);
  const expected = boards.map((level, i) => ({ ...level, id: ids[i] }));

  test.each(readdirSync(folder).filter((name) => /first|last/.test(name)))(
    '%s opens whole',
    (name) => {
      const [cells, head] = name.split('.');
      // With --json it did not state its options.
      const options = name.endsWith('.jsonl') ? { cells, head, yUp: name.includes('y-up') } : {};
      expect(read(name, options).map((entry) => entry.level ?? entry)).toEqual(expected);
    },
  );

  test('one that stated no options is held to its own verdict', () => {
    const [, , , headOn] = read('x-y.last.y-up.named.jsonl', { head: 'last' });
    expect(headOn.error).toMatchObject({ code: 'contradicted-options', likelier: { yUp: true } });
  });

  test("own data under a rule's name does not become a rule", () => {
    const [{ level }] = read('own-data.json', { ignoreFields: ['lock', 'spin', 'key'] });
    const meta = { lock: 5, spin: true, key: 'sprite_07' };
    expect(level.arrows).toEqual([{ at: [0, 0], dir: 'right', meta }]);
  });
});

test("a board's id does not depend on its name, its id or its own data", () => {
  const level = parseGrid('>.');
  expect(boardId({ ...level, name: 'A', id: 'b', meta: 1, ice: 2 })).toBe(boardId(level));
  expect(levelIds([level, { ...level, id: 7 }, level])).toEqual([
    boardId(level),
    '7',
    `${boardId(level)}-2`,
  ]);
});
