import { encode } from '@arrow-exodus/codec';
import { describe, expect, test } from 'vitest';
import { rankCorrelation } from '../src/plays/rank-correlation';
import { queue } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

// Every time here is made up: these tests show that the sums are right, and nothing about people.
const fileOf = scratch();

/** Seeded numbers from the normal distribution. */
function normals(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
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
});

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
  const run = (text, input = pack) =>
    cli(['report', '--json', '--plays', fileOf('plays', text)], input);
  const log = (plays) => JSON.stringify({ format: 'arrow-exodus-plays', version: 1, plays });
  const seconds = ({ json }) => json().map((row) => row.seconds);

  test('finds the measure that the times were made from', async () => {
    const noise = normals(7);
    const rows = shapes.flatMap(({ length }, i) =>
      [0, 1, 2].map(() => `L${i},${(10 * length * Math.exp(0.1 * noise())).toFixed(1)}`),
    );
    const { err } = await run(rows.join('\n'));
    expect(err).toContain('72 winning times on 24 levels.');
    expect(err).toMatch(
      /^Best guide to the times: (waves|searchEffort)\. The higher .* from it: .*(waves|searchEffort)/m,
    );
    expect(err).toMatch(/^ +freeAtStart +-?0\.[01]\d +\(-0\.\d+ to 0\.\d+\)/m);
  });

  test.each([
    [true, (_, i) => 10 + i],
    [false, ({ length }) => 10 * length],
  ])('says that the order of the pack may be the cause: %s', async (isSaid, timeOf) => {
    const { err } = await run(shapes.map((shape, i) => `L${i},${timeOf(shape, i)}`).join('\n'));
    expect([err.includes('Best guide'), err.includes('order of the pack')]).toEqual([true, isSaid]);
  });

  test('claims nothing from noise, or from a few levels', async () => {
    const noise = normals(3);
    const rows = shapes.map((_, i) => `L${i},${(60 + 9 * noise()).toFixed(1)}`);
    expect((await run(rows.join('\n'))).err).toContain('No measure clearly follows');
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
        play('L1', second, 30),
        play('L1', other, 99),
      ]),
      two,
    );
    expect(seconds(result)).toEqual([7, 30]);
    expect(result.err).toContain('Left out: 1 game not won; 1 game matching no one level');
  });

  test('knows a level by the id that export gave it', async () => {
    const bare = [queue(2), queue(3), queue(2)].join('\n');
    const exported = (await cli('export --json', bare)).json();
    const times = exported.map(({ id }, i) => `${id},${i + 5}`).join('\n');
    expect(seconds(await run(times, bare))).toEqual([5, 6, 7]);
  });

  test.each([
    'L0,83.5\nL1,7',
    '\ufeffLevel ID;Seconds\r\nL0;83,5\r\n\r\nL1;7\r\n',
    'player\tTime (s)\tid\nx\t1:23.5\tL0\ny\t0:00:07\tL1\nz\t\tL1',
    `name,secs\n"'1-0", 83.5\n1-1,7,`,
    'Week 3; all players,\n,\n# Exported: 2024-07-14\nid,seconds\nL0,83.5\nL1,7',
    'sep=;\nid;seconds\nL0;8,35E+01\nid;seconds\nL1;7',
    Buffer.from('\ufeff关卡,用时\rL0,83.5\rL1,7', 'utf16le'),
  ])('reads the table %j', async (text) => {
    expect(seconds(await run(text, two))).toEqual([83.5, 7]);
  });

  test.each([
    ['L0,5\nL1,soon', "row 2: expected a level's id and its seconds"],
    ['L0,-5', 'row 1'],
    ['Times\n\nid,seconds\nL0,soon', 'row 4'],
    ['L0,5\nid,seconds\nL1,7', 'row 2'],
    ['L0,5\nL1,83,5', 'row 2'],
    ['L0;1,234', 'row 1'],
    ['a,L0,5', 'more than two columns'],
    ['', 'there are no times'],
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
