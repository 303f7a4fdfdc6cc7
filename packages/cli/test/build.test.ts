import { EventEmitter } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readLevels } from '@arrow-exodus/codec';
import { canonicalKey } from '@arrow-exodus/core';
import { planSchema } from '@arrow-exodus/generator/internal';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { levelOptions } from '../src/generation/flags';
import { TRAP } from './boards';
import { cli, proposedIn } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const start = process.cwd();
let folders = 0;
beforeEach(() => {
  mkdirSync(fileOf(`${++folders}`));
  process.chdir(fileOf(`${folders}`));
});
afterEach(() => process.chdir(start));

const OUT = 'levels/{number}.json';
const SMALL = { size: '8x8', decoys: [0, 1] };
const HEAD_ON =
  '{"terrain":[".."],"arrows":[{"at":[0,0],"dir":"right"},{"at":[1,0],"dir":"left"}]}';

function write(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
}
const textOf = (file) => readFileSync(file, 'utf8');
const jsonOf = (file) => JSON.parse(textOf(file));
const plan = (sections, more = {}) => write('arrow-exodus.json', { out: OUT, ...more, sections });
const build = (...flags) => cli(['build', '--workers', '1', ...flags]);
const filesIn = (folder = 'levels') =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, textOf(`${folder}/${name}`)]));
const changedSince = (before) =>
  Object.keys(before).filter((name) => before[name] !== filesIn()[name]);

async function built(count = 4, more = {}) {
  plan([{ count, ...SMALL }], more);
  expect(await build()).toMatchObject({ code: 0, err: '' });
  return more.out ? undefined : filesIn();
}

describe('a built level', () => {
  test('stays when the plan grows, and when nothing has changed', async () => {
    const before = await built();
    plan([
      { count: 6, ...SMALL },
      { count: 2, size: '9x9', decoys: 1 },
    ]);
    expect((await build()).out).toContain('4 made, 4 kept');
    const lock = textOf('arrow-exodus.lock');
    expect((await build()).out).toContain('8 kept');
    expect([changedSince(before), textOf('arrow-exodus.lock')]).toEqual([[], lock]);
  });

  test('comes back from the lock with its colours, whatever the seed', async () => {
    write('flag.txt', 'rrrrrr\nrrrrrr\nbbbbbb\nbbbbbb\nr = #ff0000\nb = #0000ff');
    const sections = [
      { count: 2, mask: 'flag.txt' },
      { count: 1, rules: 'dial', chapter: 1 },
    ];
    plan(sections);
    await build();
    const before = filesIn();
    expect(before['1.json']).toContain('#0000ff');
    rmSync('levels', { recursive: true });
    plan(sections, { seed: 'other' });
    expect([(await build()).code, filesIn()]).toEqual([0, before]);
  });

  test('is replaced by --reroll alone, and never by a board that it had', async () => {
    const before = await built();
    const boards = new Set([before['2.json']]);
    for (let i = 0; i < 2; i++) {
      await build('--reroll', '2,4');
      boards.add(filesIn()['2.json']);
    }
    expect([changedSince(before), boards.size]).toEqual([['2.json', '4.json'], 3]);
    expect(await build('--reroll', '5')).toMatchObject({
      code: 2,
      err: expect.stringContaining('no level 5'),
    });
  });

  test.each([
    [{ size: '12x8' }, 'it is 8x8, not 12x8'],
    [{ decoys: 4 }, 'and should be from 3.6 to 4.4'],
    [{ decoys: undefined, chapter: 1 }, 'it is a dense board'],
    [{ style: 'winding' }, 'its style is the default, not "winding"'],
  ])('is listed and left when the plan asks for %j', async (change, cause) => {
    const before = await built(2);
    plan([{ count: 2, ...SMALL, ...change }]);
    for (const flags of [[], [], ['--check']]) {
      const { code, out } = await build(...flags);
      expect([code, out]).toEqual([0, expect.stringMatching(/--reroll 1-2\n/)]);
      expect(out).toContain(cause);
    }
    expect([(await build('--check', '--strict')).code, changedSince(before)]).toEqual([1, []]);
  });

  test('takes new fields only with --rewrite, and keeps its board', async () => {
    await built(2);
    const { arrows } = jsonOf('levels/2.json');
    plan([{ count: 2, ...SMALL, every: { 2: { set: { reward: '{number+40}' } } } }]);
    expect([(await build()).out, jsonOf('levels/2.json').reward]).toEqual([
      expect.stringContaining('--rewrite'),
      undefined,
    ]);
    await build('--rewrite');
    expect(jsonOf('levels/2.json')).toMatchObject({ reward: 42, arrows });
    expect((await build('--check', '--strict')).code).toBe(0);
  });

  test('does not lose its place to a hand-made file', async () => {
    const before = await built(2);
    const [first] = jsonOf('arrow-exodus.lock').levels;
    write('levels/intro.txt', '>.^');
    plan([{ files: 'levels/intro.txt' }, { count: 1, ...SMALL }]);
    expect(await build()).toMatchObject({ code: 1, out: expect.stringContaining('built already') });
    expect(jsonOf('arrow-exodus.lock').levels[0]).toEqual(first);
    plan([{ files: 'levels/2.json' }, { count: 1, ...SMALL }]);
    expect((await build('--reroll', '2')).err).toContain('which is your level 1');
    expect(changedSince(before)).toEqual([]);
  });

  test('stays when the lock has a merge conflict', async () => {
    const before = await built(2);
    write('arrow-exodus.lock', textOf('arrow-exodus.lock').replace('\n', '\n<<<<<<< HEAD\n'));
    expect(await build()).toMatchObject({ code: 2, err: expect.stringContaining('--ours') });
    expect(filesIn()).toEqual(before);
  });

  test('stays when the plan shrinks', async () => {
    const before = await built();
    plan([{ count: 3, ...SMALL }]);
    expect([(await build()).out, filesIn()]).toEqual([
      expect.stringContaining('left where they are: 4'),
      before,
    ]);
  });

  test('is not taken for edited when git changes its line ends', async () => {
    write('levels/1.json', (await built(1))['1.json'].replace('\n', '\r\n'));
    expect((await build('--reroll', '1')).code).toBe(0);
  });
});

describe('a file that was edited by hand', () => {
  test('is never overwritten', async () => {
    const edited = (await built())['2.json'].replace('{', '{"name":"Mine",');
    write('levels/2.json', edited);
    expect((await build('--check')).code).toBe(0);
    expect((await build()).code).toBe(0);
    expect((await build('--reroll', '2')).err).toContain('edited by hand');
    plan([{ count: 4, ...SMALL }], { set: { lives: 3 } });
    await build('--rewrite');
    expect([filesIn()['2.json'], jsonOf('levels/3.json').lives]).toEqual([edited, 3]);
  });

  test.each([
    [() => HEAD_ON, 'cannot be won'],
    [() => TRAP, 'it can be lost'],
    [(files) => files['3.json'], 'the same board as level 3'],
    [(files) => files['2.json'].slice(0, 90), 'level 2 (levels'],
    [(files) => files['2.json'].replace('{', '{"bombs":[1],'), '"bombs"'],
  ])('is checked, and deleting it brings the old one back (%#)', async (edit, cause) => {
    const before = await built();
    write('levels/2.json', edit(before));
    for (const flags of [[], ['--check']]) {
      expect(await build(...flags)).toMatchObject({ code: 1, out: expect.stringContaining(cause) });
    }
    expect(filesIn()['2.json']).toBe(edit(before));
    rmSync('levels/2.json');
    expect([(await build()).code, filesIn()]).toEqual([0, before]);
  });

  test('is not left behind when the plan moves the pack', async () => {
    write('levels/2.json', (await built())['2.json'].replace('{', '{"name":"Mine",'));
    plan([{ count: 4, ...SMALL }], { out: 'moved/{number}.json' });
    expect(await build()).toMatchObject({
      code: 1,
      out: expect.stringContaining('move that here'),
    });
    expect(Object.keys(filesIn('moved'))).toEqual(['1.json', '3.json', '4.json']);
  });

  test('is any file at all once the lock is lost', async () => {
    const before = await built();
    rmSync('arrow-exodus.lock');
    plan([{ count: 4, ...SMALL }], { seed: 2 });
    expect([(await build()).code, filesIn()]).toEqual([0, before]);
  });
});

describe('an unfinished run', () => {
  test('after a miss keeps the rest, and the next tries other seeds', async () => {
    const sections = (decoys) => [{ count: 3, ...SMALL, every: { 2: { decoys, budget: 5 } } }];
    plan(sections(60));
    expect(await build()).toMatchObject({
      code: 1,
      err: expect.stringContaining('level 2 was not made'),
    });
    const before = filesIn();
    await build();
    expect(jsonOf('arrow-exodus.lock').levels[1]).toEqual({ number: 2, attempt: 6 });
    expect((await build('--check')).out).toContain('Not built: 2.');
    plan(sections(0.5));
    expect([(await build()).code, Object.keys(before), changedSince(before)]).toEqual([
      0,
      ['1.json', '3.json'],
      [],
    ]);
  });

  test('after Ctrl+C is finished by the next, with the same levels', async () => {
    const whole = await built(12);
    rmSync('levels', { recursive: true });
    rmSync('arrow-exodus.lock');
    const signals = new EventEmitter();
    const onError = (text) => text.includes('3/12 levels') && signals.emit('SIGINT');
    expect((await cli('build --workers 1', '', { isTTY: true, signals, onError })).code).toBe(130);
    expect(Object.keys(filesIn())).toHaveLength(3);
    expect([(await build()).code, filesIn()]).toEqual([0, whole]);
  });
});

test('no board comes twice, over all runs', async () => {
  for (const count of [6, 12]) {
    plan([{ count, dense: true, size: '3x3' }]);
    await build();
  }
  const keys = Object.values(filesIn()).map((text) => canonicalKey(readLevels(text)[0].level));
  expect(new Set(keys).size).toBe(12);
});

test("an adapter writes and reads a plan's levels", async () => {
  write(
    'wrap.mjs',
    `export default (bytes) => String(bytes).slice(4);
     export const write = ([{ number, ...level }]) => 'GAME' + JSON.stringify(level);`,
  );
  const before = await built(2, { adapter: 'wrap.mjs' });
  expect(before['1.json']).toMatch(/^GAME/);
  expect([(await build('--check')).code, (await cli('verify')).code]).toEqual([0, 0]);
});

test('--check writes nothing', async () => {
  plan([{ count: 2, ...SMALL }]);
  expect([(await build('--check')).code, readdirSync('.')]).toEqual([1, ['arrow-exodus.json']]);
});

test('hand-made levels take their places, and follow their files only when asked', async () => {
  write('drawn/a.txt', '>.^');
  write('drawn/b.txt', '>.v\n...');
  plan(
    [
      { files: 'drawn', set: { difficulty: 'tutorial' } },
      { count: 1, ...SMALL },
    ],
    { manifest: 'levels/index.json' },
  );
  await build();
  expect(jsonOf('levels/2.json')).toMatchObject({ height: 2, difficulty: 'tutorial' });
  expect(jsonOf('levels/index.json').levels.map(({ file }) => file)).toEqual([
    '1.json',
    '2.json',
    '3.json',
  ]);
  write('drawn/b.txt', '>..v');
  expect([(await build()).out, jsonOf('levels/2.json').height]).toEqual([
    expect.stringContaining('another hand-made level'),
    2,
  ]);
  await build('--reroll', '2');
  expect([jsonOf('levels/2.json').height, (await build('--check')).code]).toEqual([1, 0]);
  expect((await cli('verify levels')).out).toContain('3 of 3 levels passed');
});

describe.each(['pack.json', 'pack.jsonl'])('one file for the pack, %s,', (out) => {
  const boards = () => readLevels(textOf(out)).map(({ level }) => level);

  test('grows, and keeps its levels and what was edited in them', async () => {
    await built(3, { out });
    write(out, textOf(out).replace('"width"', '"name":"Mine","width"'));
    const before = boards();
    await built(5, { out });
    expect([boards().length, boards().slice(0, 3)]).toEqual([5, before]);
    await build('--reroll', '2');
    expect(
      boards()
        .slice(0, 3)
        .map(({ id }, i) => id === before[i].id),
    ).toEqual([true, false, true]);
    expect([(await build('--reroll', '1')).code, (await build('--check')).code]).toEqual([2, 0]);
  });

  test('is left alone if it is damaged', async () => {
    await built(2, { out });
    const damaged = textOf(out).slice(0, -40);
    write(out, damaged);
    expect([(await build()).code, textOf(out)]).toEqual([2, damaged]);
  });
});

describe('init', () => {
  const FLAGS = '--cells row-col --head last --count 3';
  const rowOf = (id) => Number(String(id).at(-1)) % 4;
  const theirs = (id, more = {}) => ({
    id,
    rows: 7,
    cols: 7,
    ...more,
    arrows: [
      {
        path: [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
        dir: 'R',
      },
      {
        path: [
          [rowOf(id) + 2, 3],
          [rowOf(id) + 1, 3],
        ],
        dir: 'U',
      },
    ],
  });

  test('writes a plan that builds, and never replaces one', async () => {
    expect((await cli('init --count 7')).code).toBe(0);
    expect([(await build()).code, readdirSync('levels').length]).toEqual([0, 7]);
    expect((await cli('init')).err).toContain('exists already');
  });

  test.each([
    [['l_01.json', 'l_02.json'], [1, 2], 'l_05.json', 5],
    [['0.json', '1.json'], [0, 1], '4.json', 4],
    [['1.json', '2.json'], [101, 102], '5.json', 105],
    [['1.json', '2.json'], ['101', '102'], '5.json', '105'],
    [['1.json', '2.json'], ['w2_041', 'w2_042'], '5.json', 'w2_045'],
    [['level_0001.json', 'level_0004.json'], [1, 4], 'level_0007.json', 7],
    [['l3.json', 'l10.json'], [3, 10], 'l13.json', 13],
    [['easy.json', 'hard.json'], [1, 2], 'level_0005.json', 5],
  ])('adopts %j, and carries on in their format', async (names, ids, last, id) => {
    for (const [i, name] of names.entries()) write(`levels/${name}`, theirs(ids[i]));
    const before = filesIn();
    expect(await cli(`init levels ${FLAGS}`)).toMatchObject({ code: 0, err: '' });
    expect(await build()).toMatchObject({
      code: 0,
      out: expect.stringContaining('3 made, 2 kept'),
    });
    expect([changedSince(before), Object.keys(filesIn()).length]).toEqual([[], 5]);
    expect(jsonOf(`levels/${last}`)).toMatchObject({ id, rows: 10, cols: 10 });
    expect((await build('--check')).code).toBe(0);
    for (const args of ['verify', 'verify levels'])
      expect((await cli(args)).out).toBe('5 of 5 levels passed.\n');
    expect((await cli('report --json --workers 1')).json()).toHaveLength(5);
  });

  test('adopts one file of levels, and adds to it', async () => {
    write('levels.json', { title: 'Pack', levels: [theirs(1), theirs(2)] });
    await cli(`init levels.json ${FLAGS}`);
    expect([(await build()).code, (await build('--check')).code]).toEqual([0, 0]);
    const levels = [theirs(1), theirs(2), { id: 3 }, { id: 4 }, { id: 5 }];
    expect(jsonOf('levels.json')).toMatchObject({ title: 'Pack', levels });
  });

  test('adds to a list that has only one level so far', async () => {
    write('levels.json', [theirs(1)]);
    await cli(`init levels.json ${FLAGS}`);
    await build();
    expect(jsonOf('levels.json').map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  });

  test('asks about a field that belongs to the sample', async () => {
    write('levels/1.json', theirs(1, { maxMoves: 4 }));
    const args = `init levels ${FLAGS}`;
    const { err } = await cli(`${args} --ignore-fields maxMoves`);
    expect([err, existsSync('arrow-exodus.json')]).toEqual([
      expect.stringMatching(/run:\n.*maxMoves=\{minMoves\+2\}/),
      false,
    ]);
    await cli(`${args} --set maxMoves={arrows+2}`);
    await build();
    const { maxMoves, arrows } = jsonOf('levels/2.json');
    expect(maxMoves).toBe(arrows.length + 2);
  });

  async function adoptWithLimits() {
    for (const id of [1, 2])
      write(`levels/${id}.json`, theirs(id, { coins: 10, maxMoves: id + 1 }));
    let { code, err } = await cli(`init levels ${FLAGS}`);
    for (let round = 0; round < 2; round++) ({ code, err } = await cli(proposedIn(err)));
    expect([code, err]).toEqual([0, '']);
  }

  test('proposes to keep a value that all levels share, and to check their move limit', async () => {
    await adoptWithLimits();
    expect(jsonOf('arrow-exodus.json')).toMatchObject({
      ignoreFields: ['coins'],
      moveLimit: 'maxMoves',
    });
    expect([(await build()).code, (await build('--check')).code]).toEqual([0, 0]);
    const { coins, maxMoves, arrows } = jsonOf('levels/3.json');
    expect([coins, maxMoves]).toEqual([10, arrows.length + 2]);
  });

  test.each([
    ['hand-made', 'levels/1.json'],
    ['built and then edited', 'levels/4.json'],
  ])('a level that was %s is held to its move limit', async (_, file) => {
    await adoptWithLimits();
    await build();
    write(file, { ...jsonOf(file), maxMoves: 1 });
    const out = expect.stringContaining('within its limit of 1 move');
    for (const args of ['build', 'build --check', 'verify', `verify ${file}`])
      expect(await cli(args), args).toMatchObject({ code: 1, out });
    expect((await cli('report --workers 1')).out).toMatch(/limit/);
    write(file, { ...jsonOf(file), maxMoves: 'few' });
    expect((await build('--check')).out).toContain('expected a whole number of moves');
    write(file, { ...jsonOf(file), maxMoves: 0 });
    for (const args of ['build --check', `verify ${file}`, `report ${file}`])
      expect((await cli(args)).code, args).toBe(0);
  });

  test('refuses a move limit in a field that no level has', async () => {
    write('levels/1.json', theirs(1));
    expect((await cli(`init levels ${FLAGS} --move-limit moves`)).err).toContain('no level has');
    plan([{ count: 1, files: OUT }], { cells: 'row-col', head: 'last', moveLimit: 'moves' });
    await build();
    expect(await build('--check')).toMatchObject({
      code: 1,
      out: expect.stringContaining('checked nothing'),
    });
  });

  test.each([{}, { like: 'sample.json', cells: 'row-col', head: 'last' }])(
    'with %j, no level is written with a limit that is too low',
    async (format) => {
      write('sample.json', theirs(1, { maxMoves: 2 }));
      plan([{ count: 1, ...SMALL }], { ...format, moveLimit: 'maxMoves', set: { maxMoves: 2 } });
      const err = expect.stringContaining('within its limit of 2 moves');
      expect([await build(), existsSync('levels')]).toMatchObject([{ code: 2, err }, false]);
    },
  );

  const SHORT = { size: 7, arrows: [{ x: 0, y: 0, dir: 'R' }] };

  test.each([
    [{ size: '8x8' }, 'give the section "decoys" or "dense": true', theirs(1)],
    [{ chapter: 4 }, 'give the section "decoys" or "dense": true', theirs(1)],
    [{ ...SMALL, traps: 1 }, 'Take out "traps"', theirs(1)],
    [{ ...SMALL, mechanics: 'mirror' }, 'would have mirror', theirs(1)],
    [SMALL, 'would have tail', SHORT],
  ])(
    'refuses %j, which the sample cannot hold, before any work',
    async (section, cause, sample) => {
      write('sample.json', sample);
      const sound = { count: 1, size: 7, open: true, keepTerrain: true, mechanics: [] };
      const format = { like: 'sample.json', cells: 'row-col', head: 'last' };
      plan([sound, { count: 1, ...section }], format);
      const { code, err } = await build();
      expect([code, readdirSync('.').length]).toEqual([2, 2]);
      expect(err).toContain('sections[1]: level 2');
      expect(err).toContain(cause);
      plan([sound], format);
      expect((await build()).code).toBe(0);
    },
  );

  test("leaves the game's own manifest alone, says so, and remembers it", async () => {
    write('levels/1.json', theirs(1));
    write('levels/index.json', { count: 1 });
    const { out } = await cli(`init levels ${FLAGS} --exclude index.json`);
    expect(out).toContain('never changes index.json');
    await build();
    expect((await cli('verify levels')).out).toBe('4 of 4 levels passed.\n');
  });

  test('carries on names and numbers that count, and no others', async () => {
    write('levels/1.json', theirs(21, { name: 'Stage 21', level: 21, title: 'Route 66' }));
    await cli(`init levels ${FLAGS}`);
    expect(jsonOf('arrow-exodus.json').set).toEqual({
      id: '{number+20}',
      name: 'Stage {number+20}',
      level: '{number+20}',
    });
  });

  test('never makes a level in place of an adopted one', async () => {
    for (const id of [1, 2]) write(`levels/${id}.json`, theirs(id));
    await cli(`init levels ${FLAGS}`);
    const gone =
      jsonOf('arrow-exodus.json').like === 'levels/1.json' ? 'levels/2.json' : 'levels/1.json';
    renameSync(gone, 'elsewhere.json');
    expect([(await build()).code, existsSync(gone)]).toEqual([1, false]);
  });
});

describe("in a plan's folder", () => {
  test('verify still reads what is piped in', async () => {
    await built(1);
    expect((await cli('verify', HEAD_ON)).code).toBe(1);
  });

  test('verify fails on a missing level', async () => {
    await built(2);
    rmSync('levels/2.json');
    expect(await cli('verify')).toMatchObject({ code: 1, err: expect.stringContaining('missing') });
  });
});

test.each([
  [[{ count: 2, decoy: 1 }], 'sections[0].decoy: unknown option. Did you mean "decoys"?'],
  [[{ count: 2, chapter: 1, bend: 1 }], 'sections[0].bend: it is for dense levels'],
  [[{ count: 2, mask: 'gone' }], 'gone: no such file'],
  [[{ count: 2, dense: true, size: 400 }], 'sections[0], level 1: width'],
  [[{ files: OUT }], 'needs a "count"'],
])('the plan %j is refused, and nothing is written', async (sections, cause) => {
  plan(sections);
  expect(await build()).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
  expect(readdirSync('.')).toEqual(['arrow-exodus.json']);
});

const TWO_COLOURS =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><path d="M0 0h30v60H0z" fill="#d22"/>' +
  '<path d="M30 0h30v60H30z" fill="#fd0"/></svg>';

test.each([
  [
    { mask: '--size 9.svg' },
    '--size 9.svg: a picture needs "size", the most cells each way, such as "size": "30"',
  ],
  [{ mask: '--size 9.svg', size: 8 }, 'or "background": "none" to fill'],
  [{ mask: '--size 9.svg', background: 'whit' }, '"background": expected a colour'],
  [{ mask: 'blank.txt' }, 'blank.txt: no cell is inside'],
])("advice on the mask in %j is in the plan's own terms", async (settings, advice) => {
  write('--size 9.svg', TWO_COLOURS);
  write('blank.txt', '...\n...');
  plan([{ count: 1, ...settings }]);
  expect(await build()).toMatchObject({ code: 2, err: expect.stringContaining(advice) });
});

test('a plan that is no object is blamed by its file alone', async () => {
  write('arrow-exodus.json', '[]');
  expect((await build()).err).toContain('arrow-exodus.json: expected an object');
});

test('a section takes every option of generate', () => {
  const settings = Object.keys(planSchema().definitions.changes.properties);
  expect(settings).toEqual(
    expect.arrayContaining(levelOptions().map((option) => option.attributeName())),
  );
});

describe('a plan and a lock of format 1', () => {
  const frozen = fileURLToPath(new URL('frozen-plan', import.meta.url));
  const boardsIn = (folder) =>
    Object.values(filesIn(folder)).map(
      (text) => readLevels(text, { cells: 'row-col', head: 'last' })[0].level,
    );
  beforeEach(() => cpSync(frozen, '.', { recursive: true }));

  test('still pass, and still know their files', async () => {
    expect(await build('--check', '--strict')).toMatchObject({
      code: 0,
      out: '5 of 5 levels passed.\n',
    });
    expect([(await build('--reroll', '5')).code, (await build('--reroll', '1')).code]).toEqual([
      0, 2,
    ]);
  });

  test('still give their levels', async () => {
    for (const number of [2, 3, 4, 5]) rmSync(`levels/${number}.txt`);
    expect([(await build()).code, boardsIn('levels')]).toEqual([0, boardsIn(`${frozen}/levels`)]);
  });
});
