import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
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
      origin: {
        index: 1,
        number: 2,
        order: { isRowFirst: true },
        mechanics: ['tail'],
        options: { cells: 'row-col', head: 'last' },
      },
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

describe('decoys', () => {
  //  ^.....<   The arrow on the right has `gap` free cells before it meets the other.
  const decoy = (gap, more = {}) =>
    JSON.stringify({
      ...more,
      rows: 2,
      cols: gap + 2,
      arrows: [
        { id: 'far', cells: [[1, 0]], direction: 'up' },
        { id: 'near', cells: [[1, gap + 1]], direction: 'left' },
      ],
    });
  const reading = ['--cells', 'row-col', '--head', 'last'];

  test("are the curve of ordinary boards, and the worst are drawn in the maker's terms", async () => {
    const { lines, html } = await page(
      [3, 8, 5].map((gap) => decoy(gap)).join('\n'),
      ...reading,
      '--draw-decoys',
      '2',
    );
    expect(lines[0]).toMatch(/in decoys\.$/);
    expect(html.match(/(?<=id=")decoys-\d/g)).toEqual(['decoys-2', 'decoys-3']);
    expect(html).toContain(
      'From the start, the arrow at (1,9) [id &#34;near&#34;] has 8 free cells ahead before the arrow at (1,0) [id &#34;far&#34;] blocks it.',
    );
  });

  test('are estimates in JSON and CSV', async () => {
    const figures = (form) => cli(['report', form, ...reading], decoy(8));
    expect((await figures('--json')).json()[0].estimate.decoys.mean).toBeCloseTo(0.25);
    expect((await figures('--csv')).lines[0]).toContain('decoys estimate low');
  });
});

describe('--move-limit', () => {
  const limited = (...limits) =>
    limits.map((maxMoves, i) => queue(3, { maxMoves }, i + 1)).join('\n');

  test('gives the spare moves, and lists a level that has too few', async () => {
    const { lines, html } = await page(limited(5, 5, 0), '--move-limit', 'maxMoves');
    expect(lines[0]).toContain('1 cannot be won within the move limit');
    expect(html).toContain('The limit is 5, and the fewest moves that win are 6.');
    const { json } = await cli('report --json --move-limit maxMoves', limited(5, 5, 0));
    expect(json().map((row) => [row.measures.minMoves, row.spareMoves])).toEqual([
      [3, 2],
      [6, -1],
      [9, undefined],
    ]);
  });

  test('never takes the length of a line that was found for the fewest moves', async () => {
    // Sliders for which this budget finds a win but cannot prove the shortest.
    const arrows = [
      [0, 0, 'down'],
      [1, 2, 'up'],
      [0, 2, 'right'],
      [2, 3, 'right'],
      [2, 1, 'left'],
      [4, 2, 'down'],
      [4, 0, 'left'],
      [2, 4, 'down'],
    ].map(([x, y, dir]) => ({ at: [x, y], dir, slide: true }));
    const level = (limit) =>
      JSON.stringify({ format: 2, terrain: Array(5).fill('.....'), arrows, meta: { limit } });
    const flags = ['--move-limit', 'limit', '--budget', '12', '--json'];
    const { code, html, json } = await page(`${level(40)}\n${level(8)}`, ...flags);
    expect(json().map((row) => [row.verdict, row.measures.minMoves, row.spareMoves])).toEqual(
      Array(2).fill(['solvable', undefined, undefined]),
    );
    expect(html).toMatch(/Whether it can be won within its limit of 8 moves[\s\S]*>at least \d+</);
    expect(code).toBe(3);
  });

  test.each([
    [0, 'no level has a limit'],
    ['many', 'expected a whole number'],
  ])('refuses a limit of %j', async (limit, cause) => {
    const { code, err } = await cli('report --json --move-limit maxMoves', limited(limit));
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
  });
});

test("in a plan's folder, the curve has its targets, and no planned step is a jump", async () => {
  const start = process.cwd();
  const sections = [
    { count: 8, size: '12x12', decoys: 1, every: { 4: { scale: 4 } } },
    { count: 3, size: '14x14', decoys: 8 },
  ];
  const plan = { out: 'levels/{number}.json', first: 101, sections };
  process.chdir(dirname(fileOf('arrow-exodus.json', JSON.stringify(plan))));
  try {
    await cli('build --workers 1');
    const rows = async () => (await cli('report --json')).json();
    const before = await rows();
    expect(before.filter(({ jump }) => jump)).toEqual([]);
    expect(before[3]).toMatchObject({ number: 104, target: { measure: 'decoys', value: 4 } });

    copyFileSync('levels/111.json', 'levels/106.json');
    expect((await rows()).flatMap(({ jump, number }) => (jump ? number : []))).toEqual([106]);
    const { html } = await page('');
    expect(html).toMatch(/<path class="target" d="M[\s\S]*1 level off target/);
  } finally {
    process.chdir(start);
  }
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
