import { copyFileSync, mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cli } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const sample = (name) => fileURLToPath(new URL(`masks/${name}`, import.meta.url));
const FULL = ['--fill', '1', '--min-length', '1', '--workers', '1', '--json'];
const generate = (file, ...flags) => cli(['generate', '--mask', file, ...FULL, ...flags]);

/** The cells that the arrows cover. */
function drawingOf({ terrain, arrows }) {
  const rows = terrain.map((row) => [...row]);
  for (const { at, tail = [] } of arrows) for (const [x, y] of [at, ...tail]) rows[y][x] = '#';
  return rows.map((row) => row.join(''));
}

async function shapeIn(file, ...flags) {
  const { err, json } = await generate(file, '--colors', '0', ...flags);
  expect(err).toBe('');
  return drawingOf(json()[0]);
}

const DISC = ['..####..', '.######.', ...Array(4).fill('########'), '.######.', '..####..'];
const LETTER_E = ['###', '#..', '###', '#..', '###'];

test.each([
  'disc-rounded-corners.png',
  'disc-one-clear-pixel.png',
  'disc-trailing-newline.png',
  'disc.jpg',
  'disc.webp',
  'disc.gif',
  'disc.svg',
])('%s is a disc', async (name) => {
  expect(await shapeIn(sample(name), '--size', '8')).toEqual(DISC);
});

test.each([
  ['letter-e-cropped.png', '5', LETTER_E],
  ['triangle-cropped.png', '6', ['..##..', '..##..', '.####.', '.####.', '######']],
  ['cream-mushroom.png', '6', ['.##.', '####', '####', '.##.', '.##.', '.##.']],
])('%s has its shape', async (name, size, rows) => {
  expect(await shapeIn(sample(name), '--size', size)).toEqual(rows);
});

test.each(['binary-empty-row.csv', 'binary-trailing-comma.csv'])('%s is a cross', async (name) => {
  expect(await shapeIn(sample(name))).toEqual(['..##..', '######', '######', '..##..']);
});

test("a sheet's palette has clean colours", async () => {
  const [{ arrows }] = (await generate(sample('sheet-palette.csv'))).json();
  expect(new Set(arrows.map(({ meta }) => meta.color))).toEqual(new Set(['#e5484d', '#e0a800']));
});

test('a title names the level', async () => {
  const [level] = (await generate(sample('title.txt'))).json();
  expect([level.name, drawingOf(level)]).toEqual(['Crown', ['##....##', '##.##.##', '########']]);
});

test('a folder gives every picture, and names the files that it skips', async () => {
  const folder = fileOf('folder');
  mkdirSync(folder);
  for (const ending of ['jpg', 'webp', 'gif', 'svg']) {
    copyFileSync(sample(`disc.${ending}`), `${folder}/${ending}.${ending.toUpperCase()}`);
  }
  fileOf('folder/layers.psd', '8BPS');
  fileOf('folder/gif.GIF.meta', 'guid: 1');
  const { err, json } = await generate(folder, '--size', '8', '--count', '4');
  expect(json().map(({ name }) => name)).toEqual(['gif', 'jpg', 'svg', 'webp']);
  expect(err).toMatch(/^.*layers\.psd: note: skipped.*\n$/);
});

describe('a drawing', () => {
  const svg = (body) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 100">${body}</svg>`;
  const paper = (fill, more = '') => `<rect width="60" height="100" fill="${fill}" ${more}/>`;
  const disc = (paint) => `<circle cx="30" cy="50" r="24" ${paint}/>`;
  const letter = (fill) => `<path d="M0 0H60V20H20V40H60V60H20V80H60V100H0Z" fill="${fill}"/>`;
  const RED = disc('fill="#d22"');
  const OUTLINE = disc('fill="none" stroke="#000"');
  const SKY =
    '<linearGradient id="a" y2="1"><stop stop-color="#27c"/><stop offset="1" stop-color="#def"/></linearGradient>';
  const CHEQUER =
    '<pattern id="a" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M0 0h5v10h5V5H0z" fill="#ccc"/></pattern>';

  test.each([
    ['white on black', paper('#000') + disc('fill="#fff"')],
    ['pale grey on white', paper('#fff') + disc('fill="#f0f0f0"')],
    ['faint', disc('opacity="0.3"')],
    ['on a gradient', SKY + paper('url(#a)') + RED],
    ['on a chequer', CHEQUER + paper('#fff') + paper('url(#a)') + RED],
    ['in a frame', paper('#fff', 'stroke="#333" stroke-width="2"') + RED],
    ['on a rounded tile', paper('#27c', 'rx="12"') + RED],
    ['with dust', `${paper('#fff')}${RED}<circle cx="5" cy="5" r="0.4"/>`],
    ['in outline', paper('#fff') + OUTLINE],
    ['in outline, with no background', OUTLINE],
  ])('of a disc %s is the disc', async (name, body) => {
    expect(await shapeIn(fileOf(`${name}.svg`, svg(body)), '--size', '8')).toEqual(DISC);
  });

  test('of a cropped letter in a pale colour is the letter', async () => {
    const file = fileOf('pale.svg', svg(paper('#fff') + letter('#fff0dc')));
    expect(await shapeIn(file, '--size', '5')).toEqual(LETTER_E);
  });

  test('that a camera saved on its side is read upright', async () => {
    const picture = sharp(sample('letter-e-cropped.png'))
      .rotate(270)
      .withMetadata({ orientation: 6 });
    const file = fileOf('photo.jpg', await picture.jpeg().toBuffer());
    expect(await shapeIn(file, '--size', '5')).toEqual(LETTER_E);
  });

  test('in two colours that could each be the background needs --background', async () => {
    const file = fileOf('either.svg', svg(paper('#fd0') + letter('#d22')));
    expect(await generate(file, '--size', '5')).toMatchObject({
      code: 2,
      err: expect.stringContaining('Add --background dd2222 or --background ffdd00'),
    });
    for (const colour of ['ffdd00', '#fd0', 'yellow']) {
      expect(await shapeIn(file, '--size', '5', '--background', colour)).toEqual(LETTER_E);
    }
  });

  test('that lacks the colour of --background keeps its own', async () => {
    expect(await shapeIn(sample('disc.gif'), '--size', '8', '--background', 'blue')).toEqual(DISC);
  });
});
