import { chmodSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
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
    expect(err).toMatch(/^stdin:1 and 1 other level: .*\n.*--cells.*--head/);
    expect(err.split('\n').at(-2)).toBe(`  arrow-exodus ${command} ${FLAGS}`);
  });

  const arrows = [{ at: [0, 0], dir: 'up', key: 'red', needsKey: 'blue' }];
  const odd = `${JSON.stringify({ terrain: ['.'], maxMoves: 1, arrows })}\n`.repeat(2);

  test('answers only for the levels with no unknown field, and asks about all fields once', async () => {
    const { code, err, json } = await cli(`${command} --json`, `${odd}>`);
    expect([code, ...json().map(({ error }) => error?.code)]).toEqual([
      2,
      'unknown-field',
      'unknown-field',
      undefined,
    ]);
    expect(err.match(/"maxMoves"/g)).toHaveLength(1);
    const retry = err.split('\n').at(-2).trim().split(' ').slice(1);
    expect(retry.join(' ')).toContain(
      command === 'verify' ? 'key,needsKey --move-limit maxMoves' : 'maxMoves,key,needsKey',
    );
    expect(await cli(retry, odd)).toMatchObject({ code: 0, err: '' });
  });
});

test('flags under which the arrows leave their necks are refused, unless heads may turn', async () => {
  const args = 'decode --cells row-col --head last';
  const { code, err } = await cli(args, theirs);
  expect([code, err]).toEqual([2, expect.stringContaining(`It fits ${FLAGS}`)]);
  expect((await cli(`${args} --turned-heads --own-body passes`, theirs)).code).toBe(0);
});

describe('what stands beside "levels"', () => {
  test.each([
    ['gravity', { gravity: 3 }],
    ['variant', { variant: { ownBodyBlocks: true } }],
    ['cells', { cells: 'x-y' }],
    [undefined, { name: 'Mine', title: 'Mine', version: 2, lives: 3, meta: { hints: 3 } }],
  ])('is asked about if it may be a rule: %s', async (field, fields) => {
    const pack = JSON.stringify({ ...fields, levels: [ours, encode(ours)] });
    const { json, err } = await cli('verify --json', pack);
    expect(json().map(({ ok }) => ok === true)).toEqual([!field, !field]);
    expect(err.includes(`--ignore-fields ${field}`)).toBe(Boolean(field));
    const kept = await cli(`decode --json --ignore-fields ${field}`, pack);
    expect(kept.json()[1].meta).toEqual(field ? fields : { lives: 3 });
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

  test.each(['levels (1)', 'levels [v2]', '{a,b}', '!x'])(
    'a pattern under %s reads that folder alone',
    async (name) => {
      for (const each of [name, 'levels v', 'levels 1', 'a'])
        write(`odd/${each}/l (2).txt`, `name: ${each}\n>`);
      for (const pattern of ['*.txt', '**/l (?).txt']) {
        expect(await namesOf(join(folder, 'odd', name, pattern))).toEqual([name]);
      }
    },
  );

  test('a broken link is bad input, and a link that loops is followed once', async () => {
    const links = dirname(write('links/a.txt', 'name: a\n>'));
    symlinkSync(links, join(links, 'loop'));
    expect(await namesOf(links)).toEqual(['a']);
    symlinkSync(join(folder, 'gone'), join(links, 'chapter-2'));
    for (const source of [links, join(links, '*/*.txt')]) {
      const err = expect.stringContaining('chapter-2: this link leads nowhere');
      expect(await cli(['verify', source])).toMatchObject({ code: 2, err });
    }
  });

  test.skipIf(process.getuid?.() === 0)('an unreadable folder is bad input', async () => {
    const top = dirname(write('locked/a.txt', '>'));
    mkdirSync(join(top, 'more'), { mode: 0 });
    const { code, err } = await cli(['verify', top]);
    chmodSync(join(top, 'more'), 0o700);
    expect([code, err]).toEqual([2, expect.stringContaining('the folder cannot be read')]);
  });

  test.each([
    JSON.stringify({ levels: Array(500).fill({ id: 1, file: 'a.json', arrows: 12 }) }, null, 2),
    JSON.stringify(Array(500).fill('level.json')),
    'Notes on the levels.\nThey get harder.',
    '',
  ])('a file with no level gets one line, which names --exclude (%#)', async (manifest) => {
    const pack = dirname(write('listed/manifest.json', manifest));
    write('listed/a.txt', '>');
    const { code, err } = await cli(['verify', pack]);
    expect([code, err]).toEqual([2, expect.stringMatching(/^.*--exclude "manifest.json"\n$/)]);
    for (const pattern of ['manifest.json', '*.json', 'listed/m*']) {
      expect(await cli(['verify', pack, '--exclude', pattern])).toMatchObject({ code: 0, err: '' });
    }
    expect((await cli(['verify', pack, '--exclude', '*.*'])).code).toBe(2);
  });

  test('the command to paste skips a manifest, and does not repeat every file', async () => {
    const files = [1, 2, 3, 4, 5, 6].map((number) => write(`game/level_${number}.json`, theirs));
    const game = dirname(write('game/manifest.json', '{"count": 6}'));
    const lastLine = async (...args) => (await cli(['solve', ...args])).err.split('\n').at(-2);
    expect(await lastLine(game)).toContain(`${FLAGS} --exclude manifest.json`);
    expect(await lastLine(...files)).toMatch(/solve "[^ ]*level_\*\.json" --cells/);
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
    expect([code, err]).toEqual([
      2,
      expect.stringMatching(/^.*not a UTF-8 text file.*--adapter.*--exclude.*\n$/),
    ]);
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
