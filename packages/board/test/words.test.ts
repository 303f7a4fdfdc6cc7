import { parseGrid } from '@arrow-exodus/codec';
import { Game, TILES } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { describeCell, describePlace, describeTile } from '../src';

const level = parseGrid(`
  r>.N
  ^.v.
  1,0: key 1, twin a
  0,1: spin, lock 1, twin a
  2,1: key 1
  2,0: gate 1
  one-use: 3,0`);

test.each([
  [[0, 0], 'body of the arrow at column 2 row 1, column 1 row 1'],
  [[2, 0], 'closed gate of key 1, column 3 row 1'],
  [[3, 0], 'one-use deflector up, column 4 row 1'],
  [
    [1, 0],
    'Long arrow, column 2 row 1, points right, carries key 1, twin of column 1 row 2, body on column 1 row 1',
  ],
  [
    [0, 1],
    'Spinner, column 1 row 2, points up, next right, locked until 1 more cleared, twin of column 2 row 1',
  ],
])('cell %j is told in full, in either language', (cell, sentence) => {
  expect(describeCell(level, cell)).toBe(sentence);
  expect(describeCell(level, cell, { words: 'zh' })).not.toMatch(/[a-z]/i);
});

test('words follow the state', () => {
  const { state } = Game.replay(level, [2]);
  expect(describeCell(level, [0, 1], { state })).toMatch(/points right, next down, twin/);
  const dial = new Game({ rules: 'dial', radius: 1, pieces: [{ cells: [[1, 0]], dir: 0 }] });
  expect(describePlace(dial.level, [1, 0])).toBe('row 2 cell 3');
  expect(describePlace(dial.level, [1, 0], { state: dial.tap('right').state })).toBe(
    'row 3 cell 2',
  );
});

test.each(['en', 'zh'])('each tile has a name of its own in %s', (words) => {
  expect(new Set(TILES.map(({ sign }) => describeTile(sign, words))).size).toBe(TILES.length);
});

test('words can be replaced one by one, and an unknown language is refused', () => {
  const words = { place: ([x, y]) => `${'ABCD'[x]}${y + 1}` };
  expect(describeCell(level, [1, 1], { words })).toBe('floor, B2');
  expect(() => describeTile('#', 'fr')).toThrow('words: expected one of "en", "zh"');
  for (const describe of [describeCell, describePlace]) {
    const refusal = { code: 'bad-option', option: 'word', nearest: 'words' };
    expect(() => describe(level, [1, 1], { word: 'zh' })).toThrow(expect.objectContaining(refusal));
  }
});
