import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode, parseGrid } from '@arrow-exodus/codec';
import { afterAll, describe, expect, test } from 'vitest';
import { filesMatching } from '../src/input/find-files';
import { cli } from './cli';

const READERS = ['solve', 'analyze', 'explain', 'verify', 'show', 'encode', 'decode'];
const folder = mkdtempSync(join(tmpdir(), 'arrow-exodus-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const namesOf = async (...args) =>
  (await cli(['decode', '--json', ...args])).json().map(({ name }) => name);

/** A 3×2 board with one arrow, as `[row, col]` from the bottom and with the head last. */
const theirs = '{"rows":2,"cols":3,"arrows":[{"path":[[0,1],[0,2],[1,2]],"direction":"U"}]}';
const ours = parseGrid('..^\n.ru');
const FLAGS = '--cells row-col --head last --y-up';

describe.each(READERS)('%s', (command) => {
  test("reads another game's lists of cells, given the flags", async () => {
    const [read, expected] = [
      await cli(`${command} --json ${FLAGS}`, theirs),
      await cli(`${command} --json`, JSON.stringify(ours)),
    ];
    expect([read.code, read.err, read.out]).toEqual([0, '', expected.out]);
  });

  test('names the flags once when they are missing', async () => {
    const { code, err } = await cli(command, `${theirs}\n${theirs}`);
    expect(code).toBe(2);
    expect(err).toMatch(/^stdin:1: this looks like another game's level.*--cells.*--head.*\n$/);
    expect(err).toContain(`fits only ${FLAGS}`);
  });

  const arrows = [{ at: [0, 0], dir: 'up', key: 'red', needsKey: 'blue' }];
  const odd = `${JSON.stringify({ terrain: ['.'], maxMoves: 1, arrows })}\n`.repeat(2);

  test('warns once of each field that has no effect', async () => {
    const { code, err } = await cli(command, odd);
    expect([code, ...err.trim().split('\n')]).toEqual([
      0,
      'stdin:1: warning: the unknown field "maxMoves" has no effect on play',
      'stdin:1: warning: the field "key" (arrows[0].key) has no effect on play: it needs "format": 2',
      'stdin:1: warning: the unknown field "needsKey" (arrows[0].needsKey) has no effect on play',
    ]);
  });

  test('refuses every level with such a field under --strict, and no other', async () => {
    const { code, json } = await cli(`${command} --strict --json`, `${odd}>`);
    expect(code).toBe(2);
    expect(json().map(({ error }) => error?.code)).toEqual([
      'ignored-field',
      'ignored-field',
      undefined,
    ]);
  });
});

test('flags under which the arrows leave their necks are obeyed, with a warning', async () => {
  const args = 'decode --cells row-col --head last';
  const { code, err } = await cli(args, theirs);
  expect([code, err]).toEqual([0, expect.stringContaining(`all would with ${FLAGS}`)]);
  expect((await cli(`${args} --strict`, theirs)).code).toBe(2);
});

describe('what stands beside "levels"', () => {
  test.each([
    ['lives', { lives: 3 }],
    ['variant', { variant: { ownBodyBlocks: true } }],
    ['cells', { cells: 'x-y' }],
    [undefined, { name: 'Mine', title: 'Mine', version: 2, meta: { lives: 3 } }],
  ])('is warned of if it may be a rule: %s', async (field, fields) => {
    const pack = JSON.stringify({ ...fields, levels: [ours, encode(ours)] });
    const warning = `stdin:1: warning: the unknown field "${field}" has no effect on play\n`;
    expect((await cli('verify', pack)).err).toBe(field ? warning : '');
    const { json } = await cli('verify --strict --json', pack);
    expect(json().map(({ ok }) => ok === true)).toEqual([!field, !field]);
  });

  test.each(['', '--cells x-y --head first'])(
    'lets an export pass a strict gate as it is, with the flags "%s"',
    async (flags) => {
      const arrows = [{ ...ours.arrows[0], meta: { color: 'red' } }];
      const { out } = await cli(`export ${FLAGS}`, JSON.stringify({ ...ours, arrows }));
      const read = await cli(`decode --json --strict ${flags}`.trim(), out);
      expect([read.err, read.json()]).toMatchObject(['', [{ ...ours, arrows }]]);
    },
  );
});

test('JSON of an unknown shape names --adapter, once', async () => {
  const { err } = await cli('solve', '{"stage":{"board":[1]}}\n'.repeat(2));
  expect(err.match(/--adapter/g)).toHaveLength(1);
  expect((await cli('solve', '{"terrain":["."]}')).err).not.toContain('--adapter');
});

describe('folders and patterns', () => {
  for (const name of ['10.txt', '2.TXT', 'deep/3.txt', '.hidden.txt', 'README.md']) {
    write(`pack [1]/${name}`, `name: ${name}\n>`);
  }
  for (const name of ['b10.txt', 'b9.txt', 'c.txt']) write(`flat/${name}`, `name: ${name}\n>`);

  test('a folder is read to any depth, in natural order, and says what it skips', async () => {
    expect(await namesOf(join(folder, 'pack [1]'))).toEqual(['2.TXT', '10.txt', 'deep/3.txt']);
    expect((await cli(['solve', join(folder, 'pack [1]')])).err).toMatch(/skipped .*README\.md/);
  });

  test('a pattern that the shell left alone is expanded', async () => {
    expect(await namesOf(join(folder, 'flat/b*.txt'))).toEqual(['b9.txt', 'b10.txt']);
    const fromWindows = join(folder, 'flat/c.*').replaceAll('/', '\\');
    expect(await filesMatching(fromWindows, '\\')).toEqual([
      expect.stringMatching(/flat\/c\.txt$/),
    ]);
  });

  test('an empty folder does not pass', async () => {
    mkdirSync(join(folder, 'empty'));
    expect((await cli(['verify', join(folder, 'empty')])).code).toBe(2);
  });
});

describe('a file that is not text', () => {
  const packed = write('packed/a.bin', gzipSync(`${theirs}\n`.repeat(2)));
  let count = 0;
  const run = (source, ...args) => {
    const adapter = write(`adapter ${count++}.mjs`, source);
    return cli(['decode', '--json', '--adapter', adapter, ...args]);
  };
  const unzip = "import { gunzipSync } from 'node:zlib'; export default (b) => gunzipSync(b);";

  test('gets one error, which names --adapter', async () => {
    const { code, err } = await cli(['solve', packed]);
    expect([code, err]).toEqual([2, expect.stringMatching(/^.*not a text file.*--adapter.*\n$/)]);
  });

  test('is read through an adapter, also from a folder', async () => {
    const { json } = await run(unzip, dirname(packed), ...FLAGS.split(' '));
    expect(json()).toEqual([ours, ours]);
  });

  test.each([
    ['a level', `() => (${JSON.stringify(ours)})`],
    ['a promise of a list', `async () => [${JSON.stringify(ours)}]`],
    ['codes one by one', `function* () { yield '${encode(ours)}'; }`],
    ['grids in time', "async function* () { yield '..^\\n.ru'; }"],
  ])('may be adapted to %s', async (_, adapter) => {
    expect((await run(`export default ${adapter};`, packed)).json()).toEqual([ours]);
  });

  test.each([
    ['export default () => { throw new Error("bad magic"); };', 'adapter failed: bad magic'],
    ['export default () => {};', 'it returned nothing'],
    ['export default () => [];', 'there are no levels here'],
    ['export default () => [">", { terrain: ["."], arrows: [] }];', 'a.bin, level 2: arrows:'],
    ['export const read = () => [];', 'needs a default export'],
    ['export default (', 'cannot load the adapter'],
  ])('does not pass with the adapter %j', async (source, cause) => {
    expect(await run(source, packed)).toMatchObject({
      code: 2,
      err: expect.stringContaining(cause),
    });
  });
});
