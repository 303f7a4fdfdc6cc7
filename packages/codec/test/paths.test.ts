import { parseLevel } from '@arrow-exodus/core';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatGrid, fromPaths, parseGrid, readLevels, toPaths } from '../src';
import { caseFile } from './cases';
import { refusal } from './refusal';

const sample = (name) => caseFile(`paths/${name}.json`).toString();
const expected = formatGrid(parseLevel(sample('expected')));
const XY = { cells: 'x-y', head: 'first' };
const board = (arrow, more) => ({ width: 4, height: 3, arrows: [arrow], ...more });
const cells = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));

describe.each([
  ['bare-lists-head-last', { cells: 'row-col', head: 'last' }],
  ['corners-head-last', { head: 'last' }],
  ['head-and-loose-body', {}],
  ['row-col-head-first', { cells: 'row-col', head: 'first' }],
  ['row-col-head-last', { cells: 'row-col', head: 'last' }],
  ['y-up-head-last', { head: 'last', yUp: true }],
])('%s', (name, options) => {
  test('reads as the one board, as text, as an object and as a file', () => {
    const level = fromPaths(sample(name), options);
    expect(formatGrid(level)).toBe(expected);
    expect(fromPaths(JSON.parse(sample(name)), options)).toEqual(level);
    const [entry, ...others] = readLevels(sample(name), options);
    expect([entry.level, others]).toEqual([level, []]);
  });

  test('asks for exactly the options that it needs', () => {
    const missing = Object.keys(options).filter((option) => option !== 'yUp');
    const errors = readLevels(sample(name)).flatMap(({ error }) => error ?? []);
    expect(errors).toMatchObject(missing.length ? [{ code: 'needs-path-options', missing }] : []);
  });
});

test('arrows of one named cell need no options', () => {
  expect(fromPaths(sample('one-cell'))).toEqual(parseGrid('>v\n..'));
});

test('the id is kept, other fields go to meta, and descriptive ones ask nothing', () => {
  const [entry] = readLevels(sample('row-col-head-last'), { cells: 'row-col', head: 'last' });
  expect(entry.level).toMatchObject({ id: '7', meta: { lives: 3 } });
  expect(entry.level.arrows[1].meta).toEqual({ id: 'a1', colour: 1 });
  expect(entry.ignored).toBeUndefined();
});

test.each([
  { rows: 2, cols: 2, walls: [[1, 0]] },
  { size: 2, walls: [{ x: 1, y: 0 }] },
  { gridSize: 2, walls: [{ row: 0, col: 1 }] },
  { grid: { size: 2, walls: [{ r: 0, c: 1 }] } },
  { gridSize: { x: 2, y: 2 }, walls: [{ x: 1, y: 0 }] },
  { grid: { rows: 2, columns: 2 }, walls: cells('1,0 1,0') },
  { board: { width: 2, height: 2 }, walls: [{ row: 0, column: 1 }] },
])('the board %j is read', (fields) => {
  const level = fromPaths({ ...fields, arrows: [{ cell: [0, 1], dir: 'north' }] }, XY);
  expect(level).toEqual(parseGrid('.#\n^.'));
});

test.each([
  [{ arrows: [[[0, 0]]] }, 'level', 'there is no size'],
  [{ width: '4', height: '3', arrows: [[[0, 0]]] }, 'width', 'a number, with no quotes'],
  [{ grid: { rows: '4', cols: 3 }, arrows: [[[0, 0]]] }, 'grid.rows', 'with no quotes'],
  [{ size: 2, arrows: [{ x: '0', y: '1', dir: 'U' }] }, 'arrows[0].x', 'with no quotes'],
  [board([[0, 0]], { width: 2.5 }), 'level', 'whole numbers'],
  [board([[0, 0]]), 'arrows[0]', 'needs a "direction"'],
  [board([]), 'arrows[0]', 'has no cells'],
  [board({ start: [0, 0] }), 'arrows[0]', 'has no cells'],
  [board({ x: 0, y: 0, dir: 1 }), 'arrows[0].dir', 'expected a direction'],
  [board({ path: [['0', '0']] }), 'arrows[0].path[0]', 'expected a cell'],
  [board({ path: cells('0,0 2,0') }), 'arrows[0].path[1]', 'only the corners as "points"'],
  [board({ points: cells('0,0 1,1') }), 'arrows[0].points[1]', 'neither the row nor the column'],
  [board({ points: cells('0,0 1e12,0') }), 'arrows[0].points[1]', 'off the board'],
  [board({ path: cells('0,0 1,1') }), 'arrows[0].path[1]', 'need custom rules'],
  [board({ x: 0, y: 0, dir: 'UP_LEFT' }), 'arrows[0].dir', 'need custom rules'],
  [board({ id: 'k9', path: cells('0,9') }), 'arrows[0].path[0]', '(arrow id "k9")'],
  [board(cells('0,0 1,0'), { walls: [[1, 0]] }), 'arrows[0][1]', 'already part of a wall'],
  [board({ head: [0, 0], body: cells('1,0 3,0') }), 'arrows[0]', 'not one line'],
  [board({ head: [0, 0], body: cells('1,0 1,1 0,1') }), 'arrows[0]', 'needs a "direction"'],
])('the fault in list %# is named with its place', (json, path, cause) => {
  const fault = { code: 'bad-paths', path, message: expect.stringContaining(cause) };
  expect(refusal(() => fromPaths(json, XY))).toMatchObject(fault);
});

test('a huge board is refused before it is built, and a slip in an option is no choice', () => {
  expect(refusal(() => fromPaths(board([], { width: 1e9 }))).code).toBe('too-large');
  expect(() => fromPaths(board([]), { cells: 'rowcol' })).toThrow(/"x-y", "row-col"/);
  expect(refusal(() => fromPaths(board([]), { yup: true }))).toMatchObject({ nearest: 'yUp' });
});

test('a coiled body is threaded from cells in any order', () => {
  const walks = fc.noBias(fc.array(fc.nat(11), { minLength: 20, maxLength: 120, size: 'max' }));
  const passing = { ...XY, ownBody: 'passes' };
  let longest = 0;
  const check = (turns) => {
    const path = [[4, 4]];
    for (const turn of turns) {
      const [x, y] = path.at(-1);
      const free = cells(`${x + 1},${y} ${x},${y + 1} ${x - 1},${y} ${x},${y - 1}`).filter(
        (cell) => cell.every((n) => n >= 0 && n < 9) && !path.some((on) => `${on}` === `${cell}`),
      );
      if (free.length > 0) path.push(free[turn % free.length]);
    }
    longest = Math.max(longest, path.length);
    const [ordered] = fromPaths({ size: 9, arrows: [path] }, passing).arrows;
    const body = path.slice(1).sort();
    const loose = { size: 9, arrows: [{ head: path[0], body, dir: ordered.dir }] };
    const [{ tail }] = fromPaths(loose, passing).arrows;
    expect([tail[0], tail.toSorted()]).toEqual([path[1], body]);
  };
  fc.assert(fc.property(walks, check), { seed: 1, numRuns: 200 });
  expect(longest).toBeGreaterThan(40);
});

describe('toPaths', () => {
  const options = fc.record({
    cells: fc.constantFrom('x-y', 'row-col'),
    head: fc.constantFrom('first', 'last'),
    yUp: fc.boolean(),
  });
  const meta = fc.constantFrom(undefined, 3, {}, { hue: 1 }, { path: 1, width: 2 }, { id: 'a' });

  test('writes what fromPaths reads back, under any options', () => {
    const check = ({ terrain, arrows }, options, meta) => {
      const level = parseLevel({
        id: 'one',
        meta,
        terrain: terrain.map((row) => row.replace(/[^.]/g, '#')),
        arrows: arrows.map(({ at, dir, tail }) => ({ at, dir, tail, meta })),
      });
      expect(fromPaths(JSON.stringify(toPaths(level, options)), options)).toEqual(level);
    };
    fc.assert(fc.property(flightLevels({ format: 1 }), options, meta, check), {
      seed: 1,
      numRuns: 300,
    });
  });

  test('spells cells as it is asked to', () => {
    expect(toPaths(parseGrid('#..\n.r>'), { cells: 'row-col', head: 'last', yUp: true })).toEqual({
      width: 3,
      height: 2,
      walls: [[1, 0]],
      arrows: [{ path: cells('0,1 0,2'), direction: 'right' }],
    });
  });

  test.each([
    ['>%', 'wall'],
    ['>\n0,0: key a', 'key'],
    ['>\nvariant: noRevisit', 'noRevisit'],
    ['a1\nneedles: a=0', 'dial'],
  ])('refuses %j rather than lose a rule', (grid, lost) => {
    expect(() => toPaths(parseGrid(grid))).toThrow(lost);
  });
});
