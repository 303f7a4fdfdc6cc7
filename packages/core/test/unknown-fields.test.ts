import { describe, expect, test } from 'vitest';
import { checkLevel, ignoreFields, parseLevel, unknownFields } from '../src';
import { parseForVerdict } from '../src/internal';
import { drawn } from './board';

const namesIn = (json) => unknownFields(json).map(({ field }) => field);

test('descriptive fields are kept in meta and ask nothing', () => {
  const own = { Difficulty: 'easy', time_limit: 60, chapter: 'one', theme: { sky: 1 } };
  const level = parseForVerdict({ ...drawn('^.', [{ color: 'red', id: 7 }]), ...own });
  expect([level.meta, level.arrows[0].meta]).toEqual([own, { color: 'red', id: 7 }]);
});

test('a descriptive name is unknown where it could be a rule', () => {
  const json = { ...drawn('^.', [{ level: 2, lives: 3 }]), difficulty: { maxMoves: 3 } };
  expect(namesIn(json)).toEqual(['difficulty', 'level', 'lives']);
});

test('null and an empty list ask nothing, but false does', () => {
  expect(namesIn({ ...drawn('^.'), a: null, b: [], c: false, d: 0 })).toEqual(['c', 'd']);
});

test.each([
  [{ stars: 3 }, { stars: 3, lives: 1 }],
  [{ lives: 9 }, { lives: 1, meta: { lives: 9 } }],
  ['text', { lives: 1, meta: 'text' }],
])('own fields lose nothing of the meta %j', (meta, merged) => {
  expect(parseLevel({ ...drawn('^.'), meta, lives: 1 }).meta).toEqual(merged);
});

describe.each([
  ['as it is', (level) => level],
  ['as a copy', (level) => ({ ...level, name: 'Copy' })],
  ['as JSON', JSON.stringify],
  ['through a worker', structuredClone],
])('a parsed level that travels %s', (_, travel) => {
  const json = { ...drawn('>.', [{ key: 'a' }]), obstacles: [[1, 0]] };

  test('gets no verdict until each unknown field is named', () => {
    const level = travel(parseLevel(json));
    expect(() => parseForVerdict(level)).toThrow(/"obstacles".*\n.*"key".*"format": 2/);
    expect(() => parseForVerdict(level, ['obstacles'])).toThrow(/^arrows\[0\]\.key/);
    expect(parseForVerdict(level, ['obstacles', 'key']).meta).toEqual({ obstacles: [[1, 0]] });
  });

  test('is not asked about twice, and its data does not become a rule', () => {
    const level = parseForVerdict(travel(ignoreFields(json, ['obstacles', 'key'])));
    expect(level.arrows).toEqual([{ at: [0, 0], dir: 'right', meta: { key: 'a' } }]);
  });
});

test('a field that looks like a slip can be named too, but not in format 2', () => {
  const json = drawn('^.', [{ block: 1 }]);
  expect(checkLevel(json)).toMatchObject([{ code: 'misspelt-field' }]);
  expect(ignoreFields(json, ['block']).arrows[0].meta).toEqual({ block: 1 });
  expect(() => ignoreFields({ ...json, format: 2 }, ['block'])).toThrow('"block"');
});
