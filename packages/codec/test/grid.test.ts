import { describe, expect, test, vi } from 'vitest';
import { formatGrid, parseGrid, readLevels } from '../src';
import { caseFile } from './cases';
import { refusal } from './refusal';

const clean = '#v...\n#>.^%\n#.<##';
const level = parseGrid(clean);

test('arrows stand on floor and are numbered in reading order', () => {
  expect(level.terrain).toEqual(['#....', '#...%', '#..##']);
  expect(level.arrows.map(({ at, dir }) => `${at} ${dir}`)).toEqual([
    '1,0 down',
    '1,1 right',
    '3,1 up',
    '2,2 left',
  ]);
});

test('notes give traits and order, in any case and spacing', () => {
  const { arrows } = parseGrid(`
    >>>>

    (0, 0): SPIN twin red
    1,0: steps=2, lock 1
    2,0: twin red
    order: 3,0 1, 0`);
  expect(arrows).toEqual([
    { at: [3, 0], dir: 'right' },
    { at: [1, 0], dir: 'right', steps: 2, lock: 1 },
    { at: [0, 0], dir: 'right', spin: true, twin: 'red' },
    { at: [2, 0], dir: 'right', twin: 'red' },
  ]);
});

test.each(['rrd.\n..r>', '--+.\n..+>', '╶─┐.\n..└→'])('a tail can be drawn as %j', (text) => {
  expect(parseGrid(text).arrows[0].tail.join(' ')).toBe('2,1 2,0 1,0 0,0');
});

test('notes give the fields of format 2, which the level then states', () => {
  const notes = '0,0: key red\n2,0: Shutter red\n1,0: one-use\nVariant: twinspass';
  expect(parseGrid(`>E.\n${notes}`)).toMatchObject({
    format: 2,
    oneUse: [[1, 0]],
    gates: [{ at: [2, 0], key: 'red', shuts: true }],
    variant: { twinsPass: true },
  });
});

test('a dial grid names pieces by letter and their cells by number', () => {
  const grid = `
      A2  A1
    .   .   b
      .   .
    needles: b = 5, a=0`;
  const { radius, pieces } = parseGrid(grid);
  expect([radius, ...pieces.map(({ cells, dir }) => `${cells.join(' ')} → ${dir}`)]).toEqual([
    1,
    '1,-1 0,-1 → 0',
    '1,0 → 5',
  ]);
  expect(parseGrid(`Two pieces\n${grid}`).name).toBe('Two pieces');
  expect(formatGrid(parseGrid(grid))).toBe('  a2  a1\n.   .   b1\n  .   .\nneedles: a=0 b=5');
});

describe('a grid as people type it', () => {
  test.each([
    ['with spaces between cells', '# v . . .\n# > . ^ %\n# . < # #'],
    ['with tabs between cells', '#\tv\t.\t.\t.\n#\t>\t.\t^\t%\n#\t.\t<\t#\t#'],
    ['indented', '\n\t#v...  \n    #>.^%\n  #.<##\n\n'],
    ['with arrow signs', '#↓···\n#→·↑%\n#·←##'],
    ['with emoji arrows', '#⬇️...\n#➡️.⬆️%\n#.⬅️##'],
    ["with a word processor's capital and ellipsis", '#V…\n#>.^%\n#.<##'],
    ['with a BOM and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}\r\n`],
    ['with fences hard against it', `\`\`\`${clean}\`\`\``],
    ['in a Markdown fence', `\`\`\`text\n${clean}\n\`\`\``],
  ])('%s', (_, text) => {
    expect(parseGrid(text)).toEqual(level);
    expect(readLevels(text).map((entry) => entry.level)).toEqual([level]);
  });

  test.each([
    ['Level 1', 'Level 1'],
    ['Intro', 'Intro'],
    ['Solo', 'Solo'],
    ['12', '12'],
    ['No. 3 (v2.0)', 'No. 3 (v2.0)'],
    ['第一关', '第一关'],
    ['# First steps', 'First steps'],
    ['[easy] One', '[easy] One'],
    ['Title: >.<\n', '>.<'],
    ['My level\n', 'My level'],
  ])('under the title %j', (title, name) => {
    expect(parseGrid(`${title}\n${clean}`)).toEqual({ ...level, name });
    expect(readLevels(`${title}\n${clean}`)).toEqual([{ line: 1, level: { ...level, name } }]);
  });
});

test('a first row with odd signs is never taken for the title', () => {
  expect(readLevels(caseFile('row-as-title-2.txt'))[0].level).toEqual(parseGrid('>.v\n...\n..^'));
  const odd = [...'RLxq@?★⇨🏹'];
  const shapes = ['a.>', 'ab>', 'a>b', 'a.b', '>a', 'abb>'];
  const rows = odd.flatMap((a) =>
    shapes.map((shape) => shape.replace('a', a).replaceAll('b', '@')),
  );
  for (const row of [...rows, 'RR>', 'RRv', 'UDL', 'ab>']) {
    const [entry, ...others] = readLevels(`${row}\n...\n..^`);
    expect([entry.error, others], row).toMatchObject([{ fault: 'unknown-sign', line: 1 }, []]);
  }
});

test('a row past the limit is refused without being split into cells', () => {
  const split = vi.spyOn(String.prototype, 'normalize');
  const row = '.'.repeat(1_000_000);
  for (const text of [`${row}>`, `>.\n${row}\n${row}`, `x${row}`]) {
    expect(readLevels(text).map(({ error }) => error.code)).toEqual(['too-large']);
    expect(refusal(() => parseGrid(text)).code).toBe('too-large');
  }
  expect(split.mock.contexts.filter((text) => text.length > 100)).toHaveLength(0);
  split.mockRestore();
});

test('a fence takes no row or name with it', () => {
  expect(parseGrid('```vv\n..\n```')).toEqual(parseGrid('vv\n..'));
  const named = { ...level, name: '```code```' };
  expect(parseGrid(formatGrid(named))).toEqual(named);
});

test.each([
  ['#OO#\n#^^#', 1, 'unknown sign "O"'],
  ['X X X\n. > .', 1, 'unknown sign "X"'],
  ['___\n.>.', 1, 'unknown sign "_"'],
  ['#.x.#\n#.>.#', 1, 'cell (2,0) has the unknown sign "x"'],
  ['#.x#\n#.>.#', 1, 'unknown sign'],
  ['# . x\n# . >', 1, 'unknown sign'],
  ['....\n.>.', 2, 'the row has 3 cells, but the first has 4'],
  ['>  v.\n^ .<', 1, 'write floor as "."'],
  ['>..\n\n.^.\n\n..<', 3, 'a blank line parts this row'],
  ['...\n.#.', 1, 'no arrows'],
  ['>.r', 1, 'leads to no arrow head'],
  ['>--<', 1, 'joins two heads'],
  ['r>l', 1, 'the tail forks at 1,0'],
  ['>.\n1,0: spin', 2, 'no arrow head at "1,0"'],
  ['>.\n0,0: spinn', 2, 'found "spinn"'],
  ['>.\n0,0: lock 1, lock 2', 2, 'given lock twice'],
  ['>.\norder: 0,0 0,0', 2, 'names 0,0 twice'],
  ['>.\nvariant: icy', 2, 'one of twinsPass'],
  ['>E\none-use: b1', 2, 'expected cells'],
  ['>.\n0,0: spin\n..', 3, 'expected a note'],
  ['. .\na1 a3 .\n. .\nneedles: a=0', 2, 'has no cell 2'],
  ['. .\na1 a1 .\n. .\nneedles: a=0', 2, 'drawn twice'],
  ['. .\na1 .\n. .\nneedles: a=0', 2, 'radius 1 needs 3'],
  ['. .\na1 . .\n. .\nneedles: a=6', 4, 'from a=0 to a=5'],
  ['. .\na1 . .\n. .', 2, 'has no heading'],
  [`${'.'.repeat(1024)}>`, 1, 'at most 1024 cells a side'],
])('the fault in grid %# is named with its line', (text, line, cause) => {
  const fault = { line, message: expect.stringContaining(cause) };
  expect(refusal(() => parseGrid(text))).toMatchObject(fault);
  expect(readLevels(text)).toMatchObject([{ line, error: fault }]);
  const { code, fault: finer } = readLevels(text)[0].error;
  expect(finer !== undefined).toBe(code === 'bad-grid');
});

test("a grid that draws an invalid level gets core's error", () => {
  expect(refusal(() => parseGrid('>.1')).problems[0].code).toBe('lone-portal');
});
