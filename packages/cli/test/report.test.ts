import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { jumpsIn } from '../src/report/jumps';
import { DIAL, HEAD_ON, OWN_TAIL, QUEUE, queue, TRAP } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const FLAWED = [QUEUE, TRAP, HEAD_ON, 'name: Backwards\n<<<\n', OWN_TAIL, DIAL].join('\n');

async function page(input, ...args) {
  const out = fileOf('report.html');
  const result = await cli(['report', '--out', out, ...args], input);
  return { ...result, html: readFileSync(out, 'utf8') };
}

describe('the page', () => {
  test('puts what is wrong first, the gravest at the top', async () => {
    const { code, lines, html } = await page(
      `${FLAWED}\n{"terrain":[]}\n${queue(9, { maxMoves: 3 })}`,
    );
    expect(code).toBe(2);
    expect(lines[0]).toMatch(
      /^6 levels: 1 cannot be won, 1 can be lost, 1 duplicate, 1 with warnings, 2 inputs could not/,
    );
    expect(
      Array.from(html.matchAll(/<(?:section|article) id="(.*?)"/g), ([, id]) => id).join(' '),
    ).toBe(
      'unread unsolvable unsolvable-3 losable losable-2 duplicate duplicate-4 warning warning-5 curve levels',
    );
  });

  test('says that nothing is wrong only when that is proved', async () => {
    const proved = 'every level can be won and none can be lost';
    expect((await page(QUEUE)).html).toContain(proved);
    const { code, html } = await page(TRAP, '--budget', '1');
    expect([code, html.includes(proved), html.includes('id="undecided-1"')]).toEqual([
      3,
      false,
      true,
    ]);
  });

  test('links to nothing but its own parts and the designer', async () => {
    const { html } = await page(FLAWED);
    const ids = Array.from(html.matchAll(/ id="(.*?)"/g), ([, id]) => `#${id}`);
    const links = Array.from(
      html.matchAll(/ (?:href|src)="(?!data:|http:\/\/localhost:4173\/#\/designer\/)(.*?)"/g),
      ([, link]) => link,
    );
    expect(links.length).toBeGreaterThan(10);
    expect(links.filter((link) => !ids.includes(link))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  test('links each level to the designer with its id, number, own data and reading', async () => {
    const level = (id) =>
      JSON.stringify({
        id,
        rows: 1,
        cols: 9,
        arrows: [
          {
            path: [
              [0, 0],
              [0, 1],
            ],
            color: 'red',
          },
        ],
      });
    const flags = '--cells row-col --head last --designer https://example.org/game/'.split(' ');
    const { html } = await page(`${level(7)}\n${level(8)}`, ...flags);
    const [, packed] = [...html.matchAll(/example\.org\/game\/#\/designer\/edit\/([\w-]+)/g)].at(
      -1,
    );
    expect(JSON.parse(`${gunzipSync(Buffer.from(packed, 'base64url'))}`)).toMatchObject({
      level: { id: '8', arrows: [{ at: [1, 0], meta: { color: 'red' } }] },
      origin: { index: 1, number: 2, options: { cells: 'row-col', head: 'last' } },
    });
  });

  test('warns of an id that is used twice', async () => {
    const { html } = await page(`${queue(2, { id: 'x' })}\n${queue(3, { id: 'x' })}`);
    expect(html).toContain('Level 1 has the same id');
  });

  test("reads another game's file", async () => {
    const foreign = JSON.stringify({
      rows: 1,
      cols: 3,
      arrows: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    });
    expect((await page(foreign, '--cells', 'row-col', '--head', 'last')).lines[0]).toMatch(
      /^1 level: nothing wrong/,
    );
  });

  test('is not written when no level could be read', async () => {
    const out = fileOf('none.html');
    expect([(await cli(['report', '--out', out], '{}')).code, existsSync(out)]).toEqual([2, false]);
  });
});

describe('--csv', () => {
  const table = async (input) =>
    Papa.parse((await cli('report --csv', input)).out.trim(), { header: true }).data;

  test('has a row for each level, and columns of their own for estimates', async () => {
    expect(await table(`${FLAWED}\n${queue(6, {}, 30)}`)).toMatchObject([
      {
        name: 'Queue',
        verdict: 'solvable',
        losable: 'false',
        searchEffort: '1.5',
        'searchEffort estimate': '',
      },
      { losable: 'true', freshShare: '0.5' },
      { verdict: 'unsolvable', losable: '', searchEffort: '' },
      { duplicateOf: '1' },
      { warnings: expect.stringContaining('its own tail') },
      { minTurns: '1' },
      { searchEffort: '', 'searchEffort estimate low': expect.stringMatching(/^\d\./) },
    ]);
  });

  test('keeps names as text', async () => {
    const risky = [
      '=1+1',
      '+1',
      '-1',
      '@A1',
      ' =A1',
      '1-2',
      '007',
      '1e5',
      '3/4',
      'Mar 3',
      'true',
      "'x",
    ];
    const plain = ['a,"b"', 'a;=1', '17', '第一关', 'March of ants'];
    const rows = await table(
      [...risky, ...plain, 'a\n=1'].map((name) => queue(1, { name })).join('\n'),
    );
    expect(rows.map(({ name }) => name)).toEqual([
      ...risky.map((name) => `'${name}`),
      ...plain,
      'a\\u000a=1',
    ]);
  });

  test('goes to a file whose name asks for it, marked as UTF-8', async () => {
    const out = fileOf('figures.csv');
    await cli(['report', '--out', out], QUEUE);
    expect(readFileSync(out, 'utf8')).toMatch(/^\ufeffnumber,id,name,.*\r\n1,,Queue,/);
  });
});

describe('a jump', () => {
  const ramp = Array.from({ length: 40 }, (_, i) => (3 + 0.3 * i) * (1 + 0.08 * Math.sin(i * i)));
  const places = (values, isShare = false) => jumpsIn(values, isShare).map(({ index }) => index);

  test.each([
    ['is not found on a ramp with some noise', ramp, []],
    ['is a spike, but not the return from it', ramp.with(20, 25), [20]],
    ['is a dip', ramp.with(30, 3), [30]],
    ['is where a lasting rise starts', ramp.map((value, i) => (i < 12 ? value : value * 2)), [12]],
    ['is found across a level with no measure', ramp.with(19, undefined).with(20, 25), [20]],
    ['is not an estimate that may be in line', ramp.with(20, { mean: 25, low: 9, high: 41 }), []],
    ['is not one more of a small count', [1, 1, 1, 1, 1, 1, 2, 2], []],
  ])('%s', (_, values, expected) => {
    expect(places(values)).toEqual(expected);
  });

  test('in a share is a difference, not a ratio', () => {
    expect(places([0.01, 0.01, 0.05, 0.05, 0.05, 0.06, 0.4], true)).toEqual([6]);
  });
});
