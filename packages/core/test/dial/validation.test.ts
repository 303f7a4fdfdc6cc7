import { levelSet } from '@arrow-exodus/fixtures';
import { expect, test } from 'vitest';
import { checkLevel, LIMITS, parseLevel } from '../../src/index';
import { dialJson, dot } from './boards';

const path = (text) => ({
  cells: text.split(' ').map((cell) => cell.split(',').map(Number)),
  dir: 0,
});

test.each([
  ['bad-radius', 'radius', dialJson(-1, dot(0, 0, 0))],
  ['bad-radius', 'radius', dialJson(1.5, dot(0, 0, 0))],
  ['bad-radius', 'radius', dialJson('2', dot(0, 0, 0))],
  ['bad-radius', 'radius', dialJson(undefined, dot(0, 0, 0))],
  ['too-large', 'radius', dialJson(LIMITS.radius + 1, dot(0, 0, 0))],
  ['no-pieces', 'pieces', dialJson(2)],
  ['bad-type', 'pieces', { ...dialJson(2), pieces: 'none' }],
  ['bad-type', 'pieces[0]', dialJson(2, null)],
  ['bad-type', 'pieces[0].cells', dialJson(2, { cells: [], dir: 0 })],
  ['bad-cell', 'pieces[0].cells[0]', dialJson(2, dot(0.5, 0, 0))],
  ['bad-dir', 'pieces[0].dir', dialJson(2, dot(0, 0, 6))],
  ['bad-dir', 'pieces[0].dir', dialJson(2, dot(0, 0, -1))],
  ['bad-dir', 'pieces[0].dir', dialJson(2, dot(0, 0, 'right'))],
  ['off-board', 'pieces[0].cells[0]', dialJson(2, dot(3, 0, 0))],
  ['off-board', 'pieces[0].cells[1]', dialJson(2, path('1,1 2,1'))],
  ['cell-used-twice', 'pieces[1].cells[0]', dialJson(2, dot(0, 0, 0), dot(0, 0, 1))],
  ['cell-used-twice', 'pieces[0].cells[2]', dialJson(2, path('0,0 1,0 0,0'))],
  ['broken-body', 'pieces[0].cells[1]', dialJson(2, path('0,0 2,0'))],
  ['broken-body', 'pieces[0].cells[1]', dialJson(2, path('0,0 1,1'))],
])('%s at %s', (code, place, json) => {
  expect(checkLevel(json)).toMatchObject([{ code, path: place }]);
  expect(() => parseLevel(json)).toThrow(expect.objectContaining({ code: 'invalid-level' }));
});

test('one pass finds every problem, and marks its cell', () => {
  expect(checkLevel(dialJson(1, dot(2, 0, 0), dot(0, 1, 9)))).toMatchObject([
    { code: 'off-board', cell: [2, 0] },
    { code: 'bad-dir', cell: [0, 1] },
  ]);
});

test('a board of one cell is valid', () => {
  expect(checkLevel(dialJson(0, dot(0, 0, 5)))).toEqual([]);
});

test('a parsed level is its own JSON, with its name, id and meta', () => {
  const piece = { ...dot(0, 0, 1), meta: { colour: 'red' } };
  const tagged = { ...dialJson(1, piece), name: 'One', id: 'x', chapter: 2, meta: [1] };
  for (const json of [tagged, ...levelSet('dial').map(({ level }) => level)]) {
    expect(JSON.parse(JSON.stringify(parseLevel(json)))).toEqual(json);
  }
});
