import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { mechanicsOf } from '@arrow-exodus/core';
import { generatePack } from '@arrow-exodus/generator';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { cli } from './cli';

const folder = mkdtempSync(join(tmpdir(), 'arrow-exodus-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const make = (flags, ...more) => cli(['generate', '--workers', '1', ...flags.split(' '), ...more]);
const sizeOf = ({ terrain }) => [terrain[0].length, terrain.length];

/** Red beside blue, inside a white margin. */
function flagPng({ alpha = true } = {}) {
  const png = { data: Buffer.alloc(60 * 40 * 4) };
  for (let i = 0; i < 60 * 40; i++) {
    const [x, y] = [i % 60, Math.floor(i / 60)];
    const isMargin = x < 10 || x >= 50 || y < 10 || y >= 30;
    png.data.set(
      isMargin ? [255, 255, 255, 255] : [x < 30 ? 255 : 0, 0, x < 30 ? 0 : 255, 255],
      i * 4,
    );
  }
  const picture = sharp(png.data, { raw: { width: 60, height: 40, channels: 4 } });
  return (alpha ? picture : picture.removeAlpha()).png().toBuffer();
}

const RING = ['######', '######', '##..##', '##..##', '######', '######'];
const ring = write('shapes/2 ring.txt', RING.join('\n'));
const flag = write('shapes/10 flag.png', await flagPng());

describe('--mask', () => {
  test.each([
    ['repeated', ['--mask', ring, '--mask', flag]],
    ['as the shell expands it', ['--mask', ring, flag]],
    ['a folder', ['--mask', join(folder, 'shapes')]],
    ['a pattern', ['--mask', join(folder, 'shapes', '*')]],
  ])('may be %s', async (_, args) => {
    const levels = (await make('--size 12 --count 3 --json', ...args)).json();
    expect(levels.map(({ name }) => name)).toEqual(['2 ring', '10 flag', '2 ring']);
    expect(levels.map(sizeOf)).toEqual([
      [12, 12],
      [12, 6],
      [12, 12],
    ]);
    expect(new Set(levels.map(({ id }) => id)).size).toBe(3);
  });

  test("gives a PNG's colours to the arrows, with or without an alpha channel", async () => {
    const opaque = write('opaque.png', await flagPng({ alpha: false }));
    for (const file of [flag, opaque]) {
      const [{ arrows }] = (await make('--size 12 --json --mask', file)).json();
      const colours = arrows.flatMap(({ at, tail, meta }) =>
        [at, ...tail].map(([x]) => `${x < 6} ${meta.color}`),
      );
      expect(new Set(colours)).toEqual(new Set(['true #ff0000', 'false #0000ff']));
    }
    expect((await make('--size 12 --colors 0 --json --mask', flag)).out).not.toContain('color');
  });

  test('reads text as PowerShell saves it', async () => {
    const saved = write(
      'utf16/2 ring.txt',
      Buffer.from(`\uFEFF${RING.join('\r\n')}\r\n`, 'utf16le'),
    );
    expect(await make('--json --mask', saved)).toMatchObject({
      code: 0,
      out: (await make('--json --mask', ring)).out,
    });
  });

  test.each([
    ['gone.txt', undefined, 'gone.txt: no such file'],
    ['blank.txt', '...', 'blank.txt: no cell is inside'],
    [
      'photo.jpg',
      Buffer.from([255, 216, 255, 224, 0, 16]),
      'photo.jpg: it cannot be read as a PNG',
    ],
    ['cut.png', readFileSync(flag).subarray(0, 60), 'cut.png: '],
  ])('refuses %s', async (name, content, cause) => {
    const file = content === undefined ? join(folder, name) : write(name, content);
    const refusal = { code: 2, out: '', err: expect.stringContaining(cause) };
    expect(await make('--size 10 --mask', file)).toMatchObject(refusal);
  });

  test('asks for the size of a picture', async () => {
    expect((await make('--mask', flag)).err).toContain('flag.png: a picture needs --size');
  });
});

test("--ramp gives the library's pack, in any number of shards", async () => {
  const flags = '--size 16 --count 4 --ramp search-effort=2..5 --seed 3 --json';
  const shards = [];
  for (const shard of ['1/2', '2/2']) {
    shards.push(...(await make(`${flags} --shard ${shard} --mask`, ring)).json());
  }
  const dense = { masks: [{ rows: RING, name: '2 ring' }], width: 16, height: 16 };
  const pack = await generatePack({
    count: 4,
    measure: 'searchEffort',
    curve: [2, 5],
    seed: 3,
    dense,
  });
  expect([pack.ok, shards]).toEqual([true, pack.levels]);
});

test('--traps names a losing line that explain agrees with', async () => {
  const { out, lines } = await make('--dense --size 12 --mechanics wall --traps 2');
  const traps = [...out.matchAll(/--moves ([\d,]+)/g)];
  expect(traps).toHaveLength(2);
  const after = await cli(['explain', '--moves', traps[0][1], '--json', lines.at(-1)]);
  expect(after.json()).toMatchObject([{ reason: { cause: 'wall-gone' } }]);
});

test('--variant and --limits reach the level', async () => {
  const flags = '--mechanics one-use,twin --limits one-use=4 --variant twins-pass';
  const [level] = (await make(`--dense ${flags} --json`)).json();
  expect([level.variant, level.oneUse.length]).toEqual([{ twinsPass: true }, 4]);
});

describe('--terrain', () => {
  const ROOM = ['#######', '#.....#', '#..#...', '#.....#', '###.###'];
  const sheet = ROOM.map((row) => [...row].map((sign) => sign.replace('.', '')).join('\t'));

  test.each([
    ['rows.txt', `\n${ROOM.join('\r\n')}\r\n`],
    ['spaced.txt', ROOM.map((row) => [...row].join(' ')).join('\n')],
    ['sheet.tsv', sheet.join('\n')],
    ['room.json', JSON.stringify({ terrain: ROOM })],
    ['level.txt', `name: Old\n${ROOM.join('\n').replace('..#', '.v#')}`],
  ])('reads %s', async (name, content) => {
    const flags = '--mechanics none --arrows 3 --keep-terrain --json --terrain';
    expect((await make(flags, write(name, content))).json()).toMatchObject([{ terrain: ROOM }]);
  });

  test('gains the tiles that are asked for', async () => {
    const room = write('room.txt', ROOM.join('\n'));
    const [level] = (await make('--mechanics wall --arrows 5 --json --terrain', room)).json();
    expect(mechanicsOf(level)).toEqual(['wall']);
  });

  test('names the file of a room that is no room', async () => {
    const { code, err } = await make('--terrain', write('ragged.txt', '#####\n#..'));
    expect([code, err]).toEqual([2, expect.stringContaining('ragged.txt: ')]);
  });
});
