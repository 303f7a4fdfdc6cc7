import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { queue } from './boards';
import { cli, proposedIn } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const RC = ['--cells', 'row-col', '--head', 'last'];
const PACK = 'r>r>\n....\n\n^^\nuu\n..';
const theirs = (fields = {}) => ({
  id: 1,
  rows: 1,
  cols: 2,
  ...fields,
  arrows: [
    {
      id: 'a1',
      path: [
        [0, 0],
        [0, 1],
      ],
      direction: 'R',
    },
  ],
});
let count = 0;
const sampleOf = (json) => fileOf(`sample-${count++}.json`, JSON.stringify(json, null, '\t'));
const like = (json, args = [], input = PACK) =>
  cli(['export', '--like', sampleOf(json), ...RC, ...args], input);
const jsonIn = (file) => JSON.parse(readFileSync(file, 'utf8'));

describe('--like', () => {
  test('gives a file like itself the same JSON', async () => {
    const json = { version: 2, levels: [theirs({ par: 4 }), theirs({ id: 5, lives: 1 })] };
    const file = sampleOf(json);
    const { out } = await cli(['export', file, '--like', file, ...RC, '--ignore-fields', 'par']);
    expect(JSON.parse(out)).toEqual(json);
  });

  test('asks how to read the sample', async () => {
    const { code, out, err } = await cli(['export', '--like', sampleOf(theirs())], PACK);
    expect([code, out]).toEqual([2, '']);
    expect(err).toMatch(/--cells row-col --head last\n$/);
  });

  test("names the sample's other fields, and the command that it ends with runs", async () => {
    const { code, err } = await like(theirs({ solution: ['a1'], maxMoves: 1 }));
    expect([code, err]).toEqual([2, expect.stringMatching(/: solution, maxMoves\n/)]);
    const [first] = JSON.parse((await cli(proposedIn(err), PACK)).out);
    expect([first.solution, first.maxMoves]).toEqual([['a2', 'a1'], 4]);
  });

  test.each([
    [{ coins: 10 }, { coins: 10 }, { coins: 10 }],
    [{ coins: '10' }, { coins: '10' }, { coins: '10' }],
    [{ prize: { gems: [1] } }, { prize: { gems: [1] } }, { prize: { gems: [1] } }],
    [{ maxMoves: -1 }, { maxMoves: -1 }, { maxMoves: -1 }],
    [{ maxMoves: 1 }, { maxMoves: 1 }, { maxMoves: 4 }],
    [{ coins: 10 }, { coins: 20 }, { coins: 20 }],
    [{}, { boss: true }, {}],
    [{ hint: [0, 0] }, { hint: [0, 1] }, {}],
  ])('after levels with %j and %j, proposes %j', async (first, second, proposed) => {
    const sample = { gems: 5, total: 2, levels: [theirs(first), theirs({ id: 2, ...second })] };
    const input = `${PACK}\n\nr>`;
    let { code, out, err } = await like(sample, [], input);
    // The fields beside the levels are asked about next.
    for (let round = 0; round < 2 && code === 2; round++)
      ({ code, out, err } = await cli(proposedIn(err), input));
    const { levels, ...pack } = JSON.parse(out);
    const { id, rows, cols, arrows, ...own } = levels[0];
    expect([own, pack]).toEqual([proposed, { gems: 5, total: 3 }]);
  });

  test("advises flags, and never the library's options", async () => {
    const curl = {
      size: 3,
      arrows: [
        [
          [1, 1],
          [1, 2],
          [0, 2],
          [0, 1],
          [0, 0],
          [1, 0],
        ],
      ],
    };
    const messageOf = async (flags, json) =>
      (await cli(['solve', '--json', ...flags], JSON.stringify(json))).json()[0].error.message;
    expect(await messageOf([], theirs())).toMatch(
      /--cells x-y or --cells row-col.*--head last.*--y-up$/,
    );
    expect(await messageOf(['--cells', 'x-y', '--head', 'first'], theirs())).toMatch(
      /fit with --cells row-col --head last$/,
    );
    const order = ['--cells', 'x-y', '--head', 'first'];
    expect(await messageOf(order, curl)).toContain('--own-body passes or --own-body blocks');
    const { out } = await cli(['encode', ...order, '--own-body', 'passes'], JSON.stringify(curl));
    expect((await like(theirs(), [], out)).err).toContain('plays by --own-body passes');
  });

  test('sets fields to constants and to measures', async () => {
    const set = ['maxMoves={waves+1}', 'difficulty=hard', 'stars=[1,2]'].flatMap((each) => [
      '--set',
      each,
    ]);
    const { json } = await like(theirs({ maxMoves: 1, difficulty: 'easy' }), [...set, '--json']);
    expect(json()).toMatchObject([
      { id: 1, maxMoves: 3, difficulty: 'hard', stars: [1, 2] },
      { id: 2, maxMoves: 2 },
    ]);
    expect((await like(theirs(), ['--set', 'a={wave}'])).err).toContain('There is no {wave}');
  });

  test.each([
    ['r>%', 'cannot hold these mechanics: wall'],
    [queue(2, { id: 1 }), 'the id 1, which level 1 has'],
  ])('writes nothing of a pack with the level %j', async (level, cause) => {
    const { code, out, err } = await like(theirs(), [], `${PACK}\n\n${level}`);
    expect([code, out, err]).toEqual([2, '', expect.stringContaining(cause)]);
  });
});

describe('one file a level', () => {
  test('is numbered, listed in a manifest, and passes verify', async () => {
    const out = fileOf('a/levels/level_{number:4}.json');
    const manifest = fileOf('a/manifest.json');
    await like(theirs(), ['--out', out, '--first-number', '9', '--manifest', manifest]);
    expect(jsonIn(manifest).levels).toEqual([
      { number: 9, id: 9, file: 'levels/level_0009.json' },
      { number: 10, id: 10, file: 'levels/level_0010.json' },
    ]);
    expect(jsonIn(fileOf('a/levels/level_0010.json'))).toMatchObject({ id: 10, rows: 3, cols: 2 });
    expect((await cli(['verify', dirname(out), ...RC])).out).toBe('2 of 2 levels passed.\n');
  });

  test('replaces another board only when asked', async () => {
    const args = ['export', '--out', fileOf('b/{number}.json')];
    expect((await cli(args, '>')).code).toBe(0);
    expect((await cli(args, 'name: Renamed\n>')).code).toBe(0);
    expect(await cli(args, PACK)).toMatchObject({
      code: 2,
      err: expect.stringContaining('--replace'),
    });
    expect(readdirSync(fileOf('b'))).toEqual(['1.json']);
    expect((await cli([...args, '--replace'], PACK)).code).toBe(0);
  });

  test('refuses two levels with one file name', async () => {
    const { code } = await cli(
      ['export', '--out', fileOf('c/{name}.json')],
      'name: a\n>\nname: A\n^',
    );
    expect([code, existsSync(fileOf('c'))]).toEqual([2, false]);
  });
});

describe("an adapter's write", () => {
  // A board of one row, as a byte for its width and one for each arrow's column.
  const write = `export const write = ([{ width, arrows }]) =>
    Uint8Array.from([width, ...arrows.map(({ path }) => path[0][0])]);`;
  const read = `export default ([width, ...columns]) =>
    ({ width, height: 1, arrows: columns.map((x) => ({ x, y: 0, dir: 'R' })) });`;
  const run = (source, out, input) =>
    cli(['export', '--adapter', fileOf(`${count++}.mjs`, source), '--out', fileOf(out)], input);

  test.each([write, write + read])('may give bytes (%#)', async (source) => {
    expect(await run(source, `${count}-{number}.bin`, queue(3))).toMatchObject({ code: 0 });
    expect([...readFileSync(fileOf(`${count - 1}-1.bin`))]).toEqual([3, 0, 1, 2]);
  });

  test.each([
    [write + read, 'level 1 reads back as another board'],
    ['export const write = () => { throw new Error("too wide"); };', 'too wide'],
    ['export const write = () => 3;', 'text or bytes'],
  ])('writes nothing when it fails (%#)', async (source, cause) => {
    const { code, err } = await run(source, 'failed.bin', queue(3).replace('right', 'up'));
    expect([code, err, existsSync(fileOf('failed.bin'))]).toEqual([
      2,
      expect.stringContaining(cause),
      false,
    ]);
  });
});
