import { readFileSync } from 'node:fs';
import { MECHANICS, mechanicsOf } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { encode, formatGrid, readLevels } from '../src';

// People keep codes and files for years. Add samples to frozen/, but never change one.
const read = (name) => readFileSync(new URL(`frozen/${name}`, import.meta.url), 'utf8').trim();
const levels = read('levels.jsonl')
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(['levels.jsonl', 'codes.txt', 'grids.txt'])('%s still reads the same', (name) => {
  expect(readLevels(read(name)).map((entry) => entry.level)).toEqual(levels);
});

test('levels still get the same codes and grids', () => {
  expect(levels.map(encode).join('\n')).toBe(read('codes.txt'));
  expect(levels.map((level) => formatGrid(level)).join('\n\n')).toBe(read('grids.txt'));
});

test('the samples have every mechanic', () => {
  const used = levels.filter((level) => level.rules === 'flight').flatMap(mechanicsOf);
  expect(new Set(used)).toEqual(new Set(MECHANICS));
});
