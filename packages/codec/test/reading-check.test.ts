import { ignoreFields } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import {
  decode,
  encode,
  formatGrid,
  formatLike,
  fromPaths,
  ReadingCheck,
  readLevels,
} from '../src';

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

const PLAIN = { terrain: ['..'], arrows: [{ at: [0, 0], dir: 'right' }] };

test.each([
  ['encode', encode],
  ['formatGrid', formatGrid],
  ['toJson', (level, options) => formatLike(long('R', [0, 0], [1, 0]), XY).toJson(level, options)],
])('%s takes the ignoreFields that its refusal asks for', (_, write) => {
  const level = { ...PLAIN, terrain: ['..', '..'], maxMoves: 3 };
  expect(() => write(level, { ignoreFields: ['other'] })).toThrow('name it in ignoreFields');
  expect(write(level, { ignoreFields: ['maxMoves'] })).toEqual(
    write({ ...level, maxMoves: undefined }),
  );
  expect(() => write(level, { ignoreFields: 'maxMoves' })).toThrow('ignoreFields: expected a list');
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

test.each([
  ['a diagonal', long('R', [0, 0], [1, 1])],
  ['a turned head', long('U', [1, 0], [1, 1], [2, 1])],
  ['a cell off the board', { rows: 2, cols: 3, arrows: [{ path: [[2, 0]], direction: 'U' }] }],
])('one level with %s does not change the order that is proposed', (_, odd) => {
  const sound = {
    rows: 2,
    cols: 3,
    arrows: [
      {
        path: [
          [0, 1],
          [0, 2],
        ],
        direction: 'R',
      },
    ],
  };
  const { proposed } = checkOf([odd, sound, sound]).questions();
  expect(proposed).toMatchObject({ cells: 'row-col', head: 'last' });
});

test("another game's level with no arrows is not asked for terrain", () => {
  const [{ error }] = readLevels('{"size":3,"arrows":[]}');
  expect(error.message).toBe('arrows: a level needs at least one arrow');
});

test('the text of a huge level is refused before it is parsed', () => {
  const unfinished = `{"size":3,"arrows":[${'0,'.repeat(1_100_000)}`;
  expect(() => fromPaths(unfinished)).toThrow(expect.objectContaining({ code: 'too-large' }));
});

const CURL = long('U', [1, 1], [1, 2], [0, 2], [0, 1], [0, 0], [1, 0]);
const HEAD_FIRST = { cells: 'x-y', head: 'first' };

test.each([
  ["cells: 'x-y' or cells: 'row-col'", () => fromPaths(long('R', [0, 0], [1, 0]))],
  ["fit with cells: 'x-y', head: 'last'", () => fromPaths(long('R', [0, 0], [1, 0]), HEAD_FIRST)],
  ["ownBody: 'passes' or", () => fromPaths(CURL, HEAD_FIRST)],
  [
    "plays by ownBody: 'passes'",
    () =>
      formatLike(long('L', [0, 0], [1, 0]), HEAD_FIRST).toJson(
        fromPaths(CURL, { ...HEAD_FIRST, ownBody: 'passes' }),
      ),
  ],
  [
    "head: 'first' or",
    () =>
      formatLike(long('L', [0, 0]), { cells: 'x-y' }).toJson(
        fromPaths(long('R', [0, 0], [1, 0]), XY),
      ),
  ],
  [
    'the option set',
    () => formatLike({ ...PLAIN, coins: 1 }).toJson({ ...PLAIN, terrain: ['...'] }),
  ],
])('a refusal advises %j, and names no flag of the command', (advice, call) => {
  expect(call).toThrow(advice);
  expect(call).not.toThrow(/--[a-z]/);
});
