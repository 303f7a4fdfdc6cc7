import { parseLevel } from '@arrow-exodus/core';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  exportLevel,
  formatGrid,
  formatLike,
  fromPaths,
  parseGrid,
  readLevels,
  resultsNeededBy,
} from '../src';
import { fillPattern } from '../src/internal';
import { caseFile } from './cases';
import { refusal } from './refusal';

const RC = { cells: 'row-col', head: 'last' };
const NEW = parseGrid('rr>\nd..\nv..');
const arrow = (fields) => ({
  ...fields,
  path: [
    [0, 0],
    [0, 1],
  ],
  direction: 'R',
});
const sample = (fields, arrows = [{}]) => ({
  rows: 1,
  cols: 2,
  ...fields,
  arrows: arrows.map(arrow),
});
const like = (json, options?, level = NEW) => formatLike(json, RC).toJson(level, options);

describe('a file of any shape that fromPaths reads', () => {
  const names = fc.constantFrom(
    undefined,
    ['x', 'y'],
    ['col', 'row'],
    ['column', 'row'],
    ['c', 'r'],
  );
  const shapes = fc.record({
    options: fc.record({
      cells: fc.constantFrom('x-y', 'row-col'),
      head: fc.constantFrom('first', 'last'),
      yUp: fc.boolean(),
      ownBody: fc.constant('passes'),
      turnedHeads: fc.constant(true),
      ignoreFields: fc.constant(['par']),
    }),
    names,
    size: fc.constantFrom(['width', 'height'], ['cols', 'rows'], ['columns', 'rows']),
    holder: fc.constantFrom(undefined, 'grid', 'gridSize', 'size', 'board'),
    list: fc.constantFrom('path', 'cells', 'points', 'body'),
    direction: fc.constantFrom('direction', 'dir'),
    spelling: fc.constantFrom('U R D L', 'up right down left', 'North East South West', 'N E S W'),
    id: fc.constantFrom(
      (n) => n,
      (n) => `lv_00${n}`,
    ),
  });

  /** A writer of its own, so that the library is not tested against itself. */
  function written({ terrain, arrows }, shape, number) {
    const { options, names, size, holder, list, direction, spelling, id } = shape;
    const spell = ([x, fromTop]) => {
      const y = options.yUp ? terrain.length - 1 - fromTop : fromTop;
      if (names) return { [names[1]]: y, [names[0]]: x };
      return options.cells === 'x-y' ? [x, y] : [y, x];
    };
    const isCorner = (_, i, all) =>
      !all[i - 1] || !all[i + 1] || all[i - 1].every((n, k) => n !== all[i + 1][k]);
    const sides = { [size[1]]: terrain.length, [size[0]]: terrain[0].length };
    return {
      id: id(number),
      ...(holder ? { [holder]: sides } : sides),
      par: number,
      walls: terrain.flatMap((row, y) =>
        [...row].flatMap((sign, x) => (sign === '.' ? [] : [spell([x, y])])),
      ),
      arrows: arrows.map(({ at, dir, tail = [] }, i) => {
        const line = [at, ...tail].filter((...args) => list !== 'points' || isCorner(...args));
        if (options.head === 'last') line.reverse();
        return {
          id: `a${i}`,
          ...(list === 'body'
            ? { head: spell(at), body: tail.map(spell) }
            : { [list]: line.map(spell) }),
          [direction]: spelling.split(' ')[['up', 'right', 'down', 'left'].indexOf(dir)],
          colour: i % 3,
        };
      }),
    };
  }
  const boards = flightLevels({ format: 1 });
  const holders = fc.constantFrom(
    (levels) => levels,
    (levels) => ({ version: 2, levels }),
  );

  test('is the same JSON when it is written like itself', () => {
    const check = (levels, shape, hold, indent) => {
      const file = hold(levels.map((level, i) => written(level, shape, i + 1)));
      const text = JSON.stringify(file, null, indent);
      const format = formatLike(text, shape.options);
      const jsons = readLevels(text, shape.options).map(({ level }) => format.toJson(level));
      expect(format.toText(jsons)).toBe(`${text}\n`);
    };
    const levels = fc.array(boards, { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(levels, shapes, holders, fc.constantFrom(0, 2, '\t'), check), {
      seed: 1,
      numRuns: 150,
    });
  });

  test('is also the same JSON when it is written like another level of its game', () => {
    const model = parseGrid('rr>.\n#.^.');
    const check = (board, shape) => {
      const json = written(board, shape, 2);
      const level = fromPaths(json, shape.options);
      // A coiled body that is not threaded as it was listed is written as it was threaded.
      fc.pre(
        level.arrows.every(({ tail }, i) => `${tail ?? ''}` === `${board.arrows[i].tail ?? ''}`),
      );
      const format = formatLike(written(model, shape, 1), shape.options);
      expect(JSON.stringify(format.toJson(level))).toBe(JSON.stringify(json));
    };
    fc.assert(fc.property(boards, shapes, check), { seed: 1, numRuns: 400 });
  });

  test.each([
    ['bare-lists-head-last', RC],
    ['corners-head-last', { head: 'last' }],
    ['head-and-loose-body', {}],
    ['row-col-head-first', { cells: 'row-col', head: 'first' }],
    ['row-col-head-last', RC],
    ['y-up-head-last', { head: 'last', yUp: true }],
    ['expected', {}],
  ])('such as %s takes a new level', (name, options) => {
    const bytes = caseFile(`paths/${name}.json`);
    const format = formatLike(bytes, options);
    const [{ level, json }] = readLevels(format.toText([format.toJson(NEW)]), options);
    expect(formatGrid(level)).toBe(formatGrid(NEW));
    const [{ json: model }] = readLevels(bytes, options);
    expect(Object.keys(json)).toEqual(Object.keys(model));
  });
});

test.each([
  [{ id: 7 }, { id: 12 }],
  [
    { id: 0, index: 0 },
    { id: 11, index: 11 },
  ],
  [{ id: '7' }, { id: '12' }],
  [
    { levelId: 'w1_lv007', level: 7, name: 'Stage 7' },
    { levelId: 'w1_lv012', level: 12, name: 'Stage 12' },
  ],
  [
    { id: 'meadow', title: 'Meadow' },
    { id: expect.stringMatching(/^[\da-f]{10}$/), title: 'Level 12' },
  ],
  [{ name: { en: 'Level 7', zh: '第7关' } }, { name: { en: 'Level 12', zh: '第12关' } }],
  [
    { lives: 5, tutorial: true, hint: null },
    { lives: 5, tutorial: false, hint: null },
  ],
])('the fields %j become %j on level 12', (fields, expected) => {
  expect(like(sample(fields), { number: 12 })).toMatchObject(expected);
});

test('a number keeps the type that the sample gives it', () => {
  const text = JSON.stringify(sample({ id: '7', time: 60, lives: 3 })).replace('60', '60.0');
  const format = formatLike(text, RC);
  const json = format.toJson(NEW, { set: { id: '{number+100}' } });
  expect(format.toText([json])).toMatch(/"id":"101".*"time":60\.0,"lives":3,/);
});

test("a level keeps its own id if it has the sample's pattern, but never a hash of digits", () => {
  const idOf = (id) => like(sample({ id: 1 }), { number: 3 }, { ...NEW, id }).id;
  expect(['40', 'whale', '0123456789'].map(idOf)).toEqual([40, 3, 3]);
});

test.each([
  [
    { id: 1, colorIndex: 4 },
    [
      { id: 1, colorIndex: 4 },
      { id: 2, colorIndex: 4 },
    ],
  ],
  [
    { id: 'A', color: 'red' },
    [
      { id: 'A', color: 'red' },
      { id: 'B', color: 'red' },
    ],
  ],
  [
    { id: 'a0', colour: '#000000' },
    [
      { id: 'a0', colour: '#e5484d' },
      { id: 'a1', colour: '#000000' },
    ],
  ],
])('the arrow fields %j become %j', (fields, expected) => {
  const arrows = [{ ...NEW.arrows[0], meta: { color: '#e5484d' } }, NEW.arrows[1]];
  expect(like(sample({}, [fields]), {}, { ...NEW, arrows }).arrows).toMatchObject(expected);
});

describe('any other field of the sample', () => {
  const json = sample({ solution: ['k1'], grid: { kind: 1 }, maxMoves: 1 }, [
    { id: 'k1', speed: 2 },
  ]);

  test('is refused by name', () => {
    expect(refusal(() => like(json))).toMatchObject({
      code: 'unfilled-field',
      fields: ['solution', 'grid', 'maxMoves', 'arrows.speed'],
    });
  });

  test('is set to a constant or a result, or dropped', () => {
    const set = {
      solution: '{solution}',
      maxMoves: '{minMoves+2}',
      speed: 1,
      label: 'No. {number:3}',
    };
    expect(resultsNeededBy(set)).toEqual(['solution', 'minMoves']);
    const filled = like(json, { set, drop: ['grid'], results: { solution: [1, 0], minMoves: 2 } });
    expect(filled).toMatchObject({ solution: ['k2', 'k1'], maxMoves: 4, label: 'No. 001' });
    expect([filled.grid, filled.arrows[1].speed]).toEqual([undefined, 1]);
    expect(() => like(json, { set, drop: ['grid'] })).toThrow('no value for {solution}');
    expect(refusal(() => like(json, { drop: ['direction'] })).code).toBe('bad-option');
  });

  test('beside "levels" is treated alike', () => {
    const format = formatLike({ version: 3, total: 1, levels: [sample()] }, RC);
    const set = { total: '{count}' };
    const levels = [1, 2].map((number) => format.toJson(NEW, { number, set }));
    expect(refusal(() => format.toText(levels)).fields).toEqual(['total']);
    expect(JSON.parse(format.toText(levels, { set }))).toEqual({ version: 3, total: 2, levels });
  });

  test('does not outlive an edit of the board, unless it is kept', () => {
    const file = [sample({ id: 'x', lives: 2, par: 1 }), sample({ id: 'y', lives: 9, par: 5 })];
    const format = formatLike(file, RC);
    expect(JSON.parse(format.replace(1, format.levels[1]))).toEqual(file);
    expect(refusal(() => format.replace(1, NEW)).fields).toEqual(['par']);
    expect(JSON.parse(format.replace(1, NEW, { keep: ['par'] }))).toMatchObject([
      file[0],
      { id: 'y', lives: 9, par: 5, rows: 3 },
    ]);
  });
});

test.each([
  [sample(), '>%', 'wall'],
  [sample(), '>#', 'stones'],
  [sample(), 'r^', 'points away from its neck'],
  [sample(), 'r>d\null', 'own body'],
  [sample(), 'a1\nneedles: a=0', 'dial'],
  [{ size: 1, arrows: [{ x: 0, y: 0, dir: 'U' }] }, '>.', 'not square'],
  [{ size: 1, arrows: [{ x: 0, y: 0, dir: 'U' }] }, 'r>\n..', 'long arrows'],
  [
    {
      size: 2,
      arrows: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    },
    '>',
    'one cell',
  ],
])('what the format of sample %# cannot hold is refused', (json, grid, cause) => {
  const error = refusal(() => like(json, {}, parseGrid(grid)));
  expect(error).toMatchObject({ code: 'lost-rule', message: expect.stringContaining(cause) });
});

test('our own formats serve as samples too, with every mechanic', () => {
  const level = parseGrid('>%.\n0,0: key a\n2,0: gate a');
  for (const json of [
    { ...NEW, id: 1 },
    exportLevel({ ...NEW, id: '1' }, { ...RC, named: true }),
  ]) {
    const written = formatLike(json).toJson(level, { number: 2 });
    expect(readLevels(JSON.stringify(written))[0].level).toEqual(parseLevel({ ...level, id: '2' }));
  }
});

test('a file name is filled in, and no id leads it out of its folder', () => {
  expect(fillPattern('a/level_{number:4}.json', { number: 17 })).toBe('a/level_0017.json');
  expect(fillPattern('a/{id}.json', { id: '../b' })).toBe('a/_._b.json');
});
