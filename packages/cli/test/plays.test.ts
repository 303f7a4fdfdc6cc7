import { readFileSync } from 'node:fs';
import { encode } from '@arrow-exodus/codec';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, test } from 'vitest';
import { fitLine } from '../src/plays/line';
import { leadOf, rankCorrelation } from '../src/plays/rank-correlation';
import { queue } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

// Every time here is made up: these tests show that the sums are right, and nothing about people.
const fileOf = scratch();

/** Seeded numbers from the normal distribution. */
function normals(seed) {
  const random = new Random(seed);
  const uniform = () => 1 - random.fraction();
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

describe('a rank correlation', () => {
  const zip = (xs, ys) => xs.map((x, i) => [x, ys[i]]);

  test('is 1 − 6Σd²/(n³ − n) without ties', () => {
    const { rho } = rankCorrelation(zip([1, 2, 3, 4, 5, 6], [20, 10, 40, 30, 900, 50]));
    expect(rho).toBeCloseTo(1 - (6 * 6) / 210, 12);
  });

  test('gives equal values their mean rank', () => {
    const { rho } = rankCorrelation(zip([1, 1, 1, 2, 2, 2], [1, 2, 3, 4, 5, 6]));
    expect(rho).toBeCloseTo(Math.sqrt(13.5 / 17.5), 12);
  });

  test('is never sure of a perfect order, and is silent on a flat or short one', () => {
    const six = [1, 2, 3, 4, 5, 6];
    expect(rankCorrelation(zip(six, six))).toMatchObject({ rho: 1, low: expect.closeTo(0.36, 1) });
    expect(rankCorrelation(zip(six, Array(6).fill(1)))).toBeUndefined();
    expect(rankCorrelation(zip(six, six).slice(1))).toBeUndefined();
  });

  test.each([
    [0, 12],
    [0.5, 30],
    [-0.9, 100],
  ])('of %d over %d pairs is covered about 95 times in 100', (r, count) => {
    const next = normals(count);
    const truth = (6 / Math.PI) * Math.asin(r / 2);
    const covered = Array.from({ length: 1000 }, () => {
      const xs = Array.from({ length: count }, next);
      const { low, high } = rankCorrelation(
        xs.map((x) => [x, r * x + Math.sqrt(1 - r * r) * next()]),
      );
      return low <= truth && truth <= high;
    }).filter(Boolean).length;
    expect(covered).toBeGreaterThan(925);
    expect(covered).toBeLessThan(975);
  });

  test.each([
    [0.8, 1, 40],
    [0.3, -1, 20],
  ])('leads an equal one, correlated %d with it, about 5 times in 100', (r, sign, count) => {
    const next = normals(count);
    const mixed = (xs, share) => xs.map((x) => share * x + Math.sqrt(1 - share ** 2) * next());
    const misses = Array.from({ length: 1000 }, () => {
      const cause = Array.from({ length: count }, next);
      const [a, b, y] = [Math.sqrt(r), sign * Math.sqrt(r), 0.9].map((share) =>
        mixed(cause, share),
      );
      const [first, second, between] = [zip(a, y), zip(b, y), zip(a, b)].map(rankCorrelation);
      const { low, high } = leadOf(first, second, between.rho);
      return low > 0 || high < 0;
    }).filter(Boolean).length;
    expect(misses).toBeGreaterThan(15);
    expect(misses).toBeLessThan(70);
  });
});

test.each([[[1, 2, 4, 7, 8, 20]], [[3, 3, 3, 3, 3, 9]], [[0.1, 0.1, 0.1, 0.1, 0.1, 0.1]]])(
  "a line's error over %j is that of fitting it again without each point",
  (xs) => {
    const points = xs.map((x, i) => [x, [5, 3, 9, 8, 14, 11][i]]);
    const misses = points.map(([x, y], i) => {
      const { intercept, slope } = fitLine(points.toSpliced(i, 1));
      return Math.abs(intercept + slope * x - y);
    });
    expect(fitLine(points).error).toBeCloseTo(misses.reduce((a, b) => a + b) / 6, 9);
  },
);

describe('report --plays', () => {
  // A level has as many waves as its rows are long, and as many free arrows as it has rows.
  const shapes = Array.from({ length: 24 }, (_, i) => ({
    length: 1 + ((i * 5) % 6),
    rows: 1 + Math.floor(i / 6),
  }));
  const levels = shapes.map(({ length, rows }, i) =>
    queue(length, { id: `L${i}`, name: `1-${i}` }, rows),
  );
  const pack = levels.join('\n');
  const run = (text, input = pack, ...flags) =>
    cli(['report', '--json', '--plays', fileOf('plays', text), ...flags], input);
  const rates = ({ json }) => json().map((row) => row.failRate);
  const log = (plays) => JSON.stringify({ format: 'arrow-exodus-plays', version: 1, plays });
  const seconds = ({ json }) => json().map((row) => row.seconds);

  test('finds the measure that the times were made from', async () => {
    const noise = normals(7);
    const rows = shapes.flatMap(({ length }, i) =>
      [0, 1, 2].map(() => `L${i},${(10 * length * Math.exp(0.1 * noise())).toFixed(1)}`),
    );
    const { err } = await run(rows.join('\n'));
    expect(err).toContain('72 winning times on 24 levels.');
    expect(err).toContain('Best guide to the winning time: waves. The higher');
    expect(err).toContain('It is clearly ahead of counting arrows');
    // The first six levels have one row each, so their waves and their arrows are the same.
    expect((await run(rows.slice(0, 18).join('\n'))).err).toMatch(
      /These 6 levels cannot tell it apart from: .*waves/,
    );
    expect(err).toMatch(/^ +freeAtStart +-?0\.[01]\d +\(-0\.\d+ to 0\.\d+\)/m);
  });

  test.each([
    [/order of the pack does as well or better \(1\.00 against/, (_, i) => 10 + i],
    [
      /order of the pack does worse \(0\.\d\d against 0\.\d\d\)/,
      ({ length }, i) => 3 * length + i + 9 * Math.sin(i * i) + 9,
    ],
    [/^(?![\s\S]*order of the pack)[\s\S]*Best guide/, ({ length }) => 10 * length],
  ])('says truly how the order of the pack compares: %s', async (words, timeOf) => {
    const { err } = await run(shapes.map((shape, i) => `L${i},${timeOf(shape, i)}`).join('\n'));
    expect(err).toMatch(words);
  });

  test('fits the fail rate, and predicts the levels that have none', async () => {
    // Only the levels of up to three rows were played, and each arrow adds two points.
    const rows = shapes
      .slice(0, 18)
      .map(({ length, rows }, i) => `L${i},${95 - 2 * length * rows}%`);
    const table = ['Level,Win Rate', ...rows, 'L18,-'].join('\n');
    const { err, json } = await run(table);
    expect(err).toContain('Fitted line: fail rate = 5.0% + 2% × arrows.');
    expect(err).toMatch(
      /off by 0\.0 points on average, against 8\.2 points from guessing the mean/,
    );
    expect(err).toContain(
      '6 levels without one. 2 of them are outside the fitted range (arrows 1 to 18)',
    );
    expect(json()[0]).toMatchObject({ failRate: 0.07, predictedFailRate: 0.07 });
    expect(
      json()
        .slice(18, 20)
        .map((row) => [row.failRate, row.predictedFailRate, row.extrapolated]),
    ).toEqual([
      [undefined, 0.13, false],
      [undefined, 0.53, true],
    ]);
    const out = fileOf('players.html');
    await run(table, pack, '--out', out);
    expect(readFileSync(out, 'utf8')).toContain('(53.0%)<small>predicted, out of range');
  });

  test('claims nothing from noise, or from a few levels', async () => {
    const noise = normals(3);
    const rows = shapes.map((_, i) => `L${i},${(60 + 9 * noise()).toFixed(1)}`);
    const { err, out } = await run(rows.join('\n'));
    expect(err).toContain('No measure clearly follows');
    expect(out).not.toContain('predicted');
    expect((await run(rows.slice(0, 5).join('\n'))).err).toContain('Too few to compare');
  });

  const two = levels.slice(0, 2).join('\n');

  test("takes a log's won games, by board, and their median", async () => {
    const [first, second, other] = levels.map((level) => encode(JSON.parse(level)));
    const play = (level, code, time, result = 'won') => ({ level, code, seconds: time, result });
    const result = await run(
      log([
        ...[5, 7, 900].map((time) => play('anything', first, time)),
        play('L0', first, 1, 'lost'),
        { ...play('L1', second, 30), restarts: 1 },
        play('L1', other, 99),
      ]),
      two,
    );
    expect(seconds(result)).toEqual([7, 30]);
    expect(rates(result)).toEqual([0.25, 0.5]);
    expect(result.err).toContain('Left out: 1 game matching no one level');
  });

  test('knows a level by the id that export gave it', async () => {
    const bare = [queue(2), queue(3), queue(2)].join('\n');
    const exported = (await cli('export --json', bare)).json();
    const times = exported.map(({ id }, i) => `${id},${i + 5}`).join('\n');
    expect(seconds(await run(times, bare))).toEqual([5, 6, 7]);
  });

  test('knows a board by both ids of the first release, whatever id it has now', async () => {
    const stored = readFileSync(
      new URL('stored/first-release-pack.jsonl', import.meta.url),
      'utf8',
    );
    const boards = stored
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const exportedIds = [
      'ffdbe5e2a5',
      '996eef78bb',
      'efcaf7cbeb',
      '28cfdb5786',
      '6d666267bc',
      '77f8c8fba9',
      '90a1bfe553',
    ];
    const times = boards.map((_, i) => 10 + i);
    const rows = [boards.map(({ id }) => id), exportedIds].flatMap((ids) =>
      ids.map((id, i) => `${id},${times[i]}`),
    );
    for (const idOf of [(id) => id, () => undefined, (id) => `new-${id}`]) {
      const input = boards.map((level) => JSON.stringify({ ...level, id: idOf(level.id) }));
      const { json } = await run(rows.join('\n'), input.join('\n'));
      expect(json().map((row) => [row.plays, row.seconds])).toEqual(times.map((time) => [2, time]));
    }
  });

  test.each([
    ['their places', [{}, {}], [0.1, 0.2]],
    ['the numbers in their ids', [{ id: 'level_003' }, { id: 'level_002' }], [0.3, 0.2]],
    ['the numbers in their names', [{ name: 'Level 2' }, { name: 'Level 3' }], [0.2, 0.3]],
    ['the field "levelNumber"', [{ levelNumber: 3 }, { levelNumber: 4 }], [0.3, undefined]],
    ['Totals for 1 level. Left out', [{ id: 'a' }, { id: 1 }], [undefined, 0.1]],
  ])('matches numbered rows: %s', async (words, fields, expected) => {
    const input = fields.map((own, i) => queue(i + 1, own)).join('\n');
    const result = await run('Level,Fail rate\n1,10%\n2,20%\n3,30%', input);
    expect(rates(result)).toEqual(expected);
    expect(result.err).toContain(words);
  });

  test.each([
    'Level,Win Rate\nL0,96.83%\nL1,50%',
    'level;fail_rate\nL0;0,0317\nL1;0,5',
    'Stage\tWin %\nL0\t96,83\nL1\t50\nTotal\t146,83',
    'levelId,attempts,wins\nL0,"10,000","9,683"\nL1,2,1\nL1,0,0',
    'level,wins,fails\nL0,9683,317\nL1,1,1',
    'level,attempts,wins\nL0,10000,9683\nL1,1,1\nL1,1,0',
    'level,result,count\nL0,won,9683\nL0,lost,317\nL1,won,4\nL1,quit,4',
    'day,level,games,failRate\nMon,L0,5,3.17%\nMon,L1,30,40%\nTue,L1,10,80%',
    'Levels, week 3\n\nLevel,Note,Win Rate,Ad rate,Win Rate,\nL0,"a, b",96.83%,-,96.83%,\nLevel,Note,Win Rate,Ad rate,Win Rate,\nL1,,50.00 %,#VALUE!,50.00 %\nL2,,#DIV/0!,,#DIV/0!\n,,73%,,73%',
  ])('reads the totals %j', async (text) => {
    expect(rates(await run(text, two))).toEqual([0.0317, 0.5]);
  });

  test('takes columns by heading or by number, in any language', async () => {
    const table = '关卡,胜率,用时,用时\nL0,90%,83.5,1\nL1,50%,7,2';
    const flags = ['--level-column', '关卡', '--win-rate-column', '胜率', '--time-column'];
    const result = await run(table, two, ...flags, '3');
    expect([rates(result), seconds(result)]).toEqual([
      [0.1, 0.5],
      [83.5, 7],
    ]);
    expect(seconds(await run(table, two, ...flags, 'none'))).toEqual([undefined, undefined]);
    expect((await run(table, two, ...flags, '用时')).err).toContain('columns 3 and 4 are headed');
    expect((await run(table, two, ...flags, 'time')).err).toContain('there is no column "time"');
  });

  test.each([
    ['result', 'won', 'lost', 'left'],
    ['how it ended', 'Win', 'Fail', 'Quit'],
    ['event', 'level_complete', 'level_fail', 'level_exit'],
    ['isWin', 'TRUE', 'FALSE', 'false'],
    ['success', '1', '0', '0'],
    ['failed', 'no', 'yes', 'yes'],
  ])('takes times from won games only, by the column %j', async (heading, won, lost, left) => {
    const table = `id,seconds,${heading},attempts\nL0,41,${won}\nL0,2,${lost}\nL0,3,${left}\nL0,,${lost}\nL0,1,\nL1,92,${won},3`;
    const result = await run(table, two);
    expect([seconds(result), rates(result)]).toEqual([
      [41, 92],
      [0.75, 0],
    ]);
  });

  test.each([
    ['胜利', '失败', '--won 胜利'],
    ['Sieg', 'Niederlage', '--result-column 3 --won SIEG,Gewonnen'],
    ['3', '0', '--result-column 3 --won 1,2,3'],
    ['x', '', '--won x'],
  ])('takes %j for a win and %j for a loss with %s', async (won, lost, flags) => {
    const table = `id,seconds,结果\nL0,41,${won}\nL0,2,${lost}\nL1,92,${won}`;
    const result = await run(table, two, ...flags.split(' '));
    expect(seconds(result)).toEqual([41, 92]);
    expect(rates(result)).toEqual([0.5, 0]);
    expect((await run(table, two, '--won', 'typo')).err).toContain('no result is "typo"');
    expect(seconds(await run(table, two, '--result-column', 'none'))).toEqual([21.5, 92]);
  });

  test.each([
    'id,time,seconds\nL0,14:03:22,83.5\nL1,09:15:00,7',
    'id,time,playtime\nL0,14:03,83.5\nL1,09:15,7',
    'id,completion time,duration\nL0,1790000000,83.5\nL1,1790000100,7',
    'id,time,time\nL0,2027-01-04 14:03,83.5\nL1,2027-01-04 14:09,7',
    'id,time_limit,seconds left,duration_ms\nL0,120,36.5,"83,500"\nL1,120,113,7000',
    'id,level,time\n1,L0,1m 23.5s\n2,L1,7 s',
    'Level,Avg lose time,Avg win time,Avg time,Avg win time\nL0,9,0:01:23.5,50,83.5\nL1,9,12:00:07 AM,8,7',
    'L0,83.5\nL1,7',
    '\ufeffLevel ID;Seconds\r\nL0;83,5\r\n\r\nL1;7\r\n',
    'player\tTime (s)\tid\nx\t1:23.5\tL0\ny\t0:00:07\tL1\nz\t\tL1',
    `name,secs\n"'1-0", 83.5\n1-1,7,`,
    'Week 3; all players,\n,\n# Exported: 2024-07-14\nid,seconds\nL0,83.5\nL1,7',
    'sep=;\nid;seconds\nL0;8,35E+01\nid;seconds\nL1;7',
    Buffer.from('\ufeff关卡,seconds\rL0,83.5\rL1,7', 'utf16le'),
  ])('reads the table %j', async (text) => {
    expect(seconds(await run(text, two))).toEqual([83.5, 7]);
  });

  test.each([
    ['L0,5\nL1,soon', 'row 2: expected a time'],
    ['id,time\nL0,14:03:22', 'add --time-column 2'],
    ['id,time\nL0,14:03', 'add --time-column 2'],
    ['id,time\nL0,0.5857', 'add --time-column 2'],
    ['id,duration\nL0,41000', 'end the heading with (ms)'],
    ['id,seconds,duration\nL0,5,6', '"seconds" (column 2) or "duration" (column 3)'],
    ['id,seconds,result\nL0,5,2 stars', 'row 2: expected a result'],
    ['Level,Win rate,Win rate\nL0,5%,6%', 'as in --win-rate-column 2'],
    ['id,seconds,ok\nL0,5,1\nL0,2,0', 'add --result-column 3'],
    ['id,seconds,结果\nL0,41,胜利\nL1,2,失败', '--won (it has "胜利", "失败")'],
    ['id,seconds,stars\nL0,41,3\nL0,2,0', 'If "stars" (column 3) says so'],
    ['id,seconds,done\nL0,41,x\nL0,2,', 'it is not clear which games were won'],
    ['id,seconds,won\nL0,41,1\nL0,2,', 'add --won 1'],
    ['id,seconds,result\nL0,41,gewonnen', 'name the winning ones in --won'],
    ['Level,Players\nL0,900\nL1,800', 'say which column holds how players did'],
    ['Level,Win rate\nL0,105%', 'row 2: expected a rate'],
    ['Level,Win rate\nL0,5%\nL0,6%', 'with --games-column'],
    ['Level,Wins,Coins\nL0,5,6', 'of how many?'],
    ['Level,Coins,Stars\nL0,5,6', 'say which column holds how players did'],
    ['L0,-5', 'row 1'],
    ['Times\n\nid,seconds\nL0,soon', 'row 4'],
    ['L0,5\nid,seconds\nL1,7', 'row 2'],
    ['L0,5\nL1,83,5', 'row 2'],
    ['L0;1,234', 'row 1'],
    ['a,L0,5', 'say which column holds the level'],
    ['', 'there are no plays'],
    ['{"plays":[]}', 'this is no play log'],
    [log([{ level: 'L0' }]), 'plays[0] needs'],
    [log([]).replace('1', '2'), 'version 2'],
  ])('refuses %j, with the cause', async (text, cause) => {
    expect(await run(text, two)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining(cause),
    });
  });
});
