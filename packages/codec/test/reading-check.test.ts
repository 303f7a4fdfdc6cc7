import { ignoreFields } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { decode, encode, formatGrid, fromPaths, ReadingCheck, readLevels } from '../src';

function checkOf(levels, options?) {
  const check = new ReadingCheck(options);
  for (const entry of readLevels(JSON.stringify(levels), options)) check.add(entry);
  return check;
}

const long = (direction, ...path) => ({ size: 3, arrows: [{ path, direction }] });
const XY = { cells: 'x-y', head: 'last' };

test.each([encode, formatGrid])('%o does not pass off a level with an unknown field', (write) => {
  const level = fromPaths({ ...long('R', [0, 0], [1, 0]), obstacles: [[2, 0]] }, XY);
  expect(() => write(level)).toThrow('"obstacles"');
  expect(decode(encode(ignoreFields(level, ['obstacles']))).terrain).toEqual(level.terrain);
});

test('the proposed order fits every level, not only the first', () => {
  const levels = [long('R', [0, 0], [1, 0]), long('U', [0, 0], [0, 1])];
  expect(checkOf(levels).questions()).toMatchObject({
    missing: ['cells', 'head'],
    fitting: [{ ...XY, yUp: true }],
  });
});

test('a level that fits other options by chance does not overrule the rest', () => {
  const levels = [long('D', [0, 0], [0, 1]), long('D', [0, 0], [1, 0])];
  expect(checkOf(levels, XY).questions()).toMatchObject({
    isContradicted: true,
    proposed: { ...XY, yUp: false, turnedHeads: true },
  });
  expect(checkOf(levels, { ...XY, turnedHeads: true }).questions()).toBeUndefined();
});

test('a route that meets stone before its own body asks nothing', () => {
  const path = [
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
    [2, 0],
  ];
  const options = { cells: 'x-y', head: 'first', turnedHeads: true };
  const level = long('R', ...path);
  expect(checkOf([level], options).questions().missing).toEqual(['ownBody']);
  expect(checkOf([{ ...level, walls: [[1, 0]] }], options).questions()).toBeUndefined();
});

test('other options are named only if they win every level and these win none', () => {
  const pair = (a, b) => ({ size: 3, arrows: [a, b].map((dir, i) => ({ x: 1, y: 2 * i, dir })) });
  expect(checkOf([pair('D', 'U'), pair('D', 'U')]).winningOptions()).toMatchObject({ yUp: true });
  expect(checkOf([pair('D', 'U'), pair('L', 'R')]).winningOptions()).toBeUndefined();
});
