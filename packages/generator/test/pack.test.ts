import { canonicalKey } from '@arrow-exodus/core';
import { analyze, estimate } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { generatePack, runPackTask } from '../src/index';

const ring = { name: 'ring', rows: ['####', '#..#', '#..#', '####'] };
const cross = { name: 'cross', rows: ['.#.', '###', '.#.'] };
const PICTURES = { masks: [ring, cross], width: 24, height: 24 };
const TINY = { count: 24, dense: { width: 3, height: 3 } };

const effortOf = (level) => estimate(level, { games: 400, seed: 'again' }).searchEffort.mean;

function expectNear(found, aims, leewayAt) {
  expect(found).toHaveLength(aims.length);
  for (const [i, aim] of aims.entries()) {
    expect(Math.abs(found[i] - aim)).toBeLessThanOrEqual(leewayAt(aim) + 1e-9);
  }
}

describe('the levels follow', () => {
  test('a ramp, and take the masks in turn', async () => {
    const pack = await generatePack({
      count: 5,
      measure: 'searchEffort',
      curve: [3, 11],
      dense: PICTURES,
    });
    expectNear(pack.levels.map(effortOf), [3, 5, 7, 9, 11], (aim) => aim / 10);
    expect(pack.levels.map(({ name }) => name).join()).toBe('ring,cross,ring,cross,ring');
    expect(pack.entries.map(({ aim }) => aim)).toEqual([3, 5, 7, 9, 11]);
  });

  test('a ramp of decoys, unless another measure is named', async () => {
    const { levels } = await generatePack({ count: 4, curve: [0, 12], dense: PICTURES });
    const found = levels.map((level) => estimate(level).decoys.mean);
    expectNear(found, [0, 4, 8, 12], (aim) => Math.max(0.3, aim / 10));
  });

  test('any curve', async () => {
    const curve = (progress, number) => (number === 4 ? 2.5 : 4 + 4 * progress);
    const { levels } = await generatePack({
      count: 5,
      measure: 'searchEffort',
      curve,
      dense: PICTURES,
    });
    expectNear(levels.map(effortOf), [4, 5, 6, 2.5, 8], (aim) => aim / 10);
  });

  test('a ramp of a whole number', async () => {
    const { levels } = await generatePack({
      count: 4,
      measure: 'waves',
      curve: [2, 4],
      dense: { width: 8, height: 8 },
    });
    expect(levels.map((level) => analyze(level).waves)).toEqual([2, 3, 3, 4]);
  });

  test('a ramp of a share, as flight levels', async () => {
    const { levels } = await generatePack({
      count: 3,
      measure: 'freshShare',
      curve: [0.1, 0.4],
      flight: { arrows: 8 },
    });
    expectNear(
      levels.map((level) => analyze(level).freshShare),
      [0.1, 0.25, 0.4],
      () => 0.03,
    );
  });

  test('a ramp of par, as dial levels', async () => {
    const { levels } = await generatePack({
      count: 2,
      measure: 'minTurns',
      curve: [3, 4],
      dial: {},
    });
    expect(levels.map((level) => analyze(level).minTurns)).toEqual([3, 4]);
  });
});

describe('no board comes twice', () => {
  const keysOf = ({ levels }) => new Set(levels.map(canonicalKey));

  test('where a plain batch has some', async () => {
    expect(keysOf(await generatePack({ ...TINY, plain: true })).size).toBeLessThan(24);
    const pack = await generatePack(TINY);
    expect([keysOf(pack).size, new Set(pack.levels.map(({ id }) => id)).size]).toEqual([24, 24]);
  });

  test('nor across shards', async () => {
    const joined = [];
    for (const part of [1, 2, 3, 4, 5]) {
      joined.push(...(await generatePack({ ...TINY, shard: { part, parts: 5 } })).levels);
    }
    expect(joined).toEqual((await generatePack(TINY)).levels);
  });

  test('nor from a pool that finishes out of order', async () => {
    const run = async (task) => {
      await new Promise((wake) => setTimeout(wake, task.number % 3));
      return structuredClone(await runPackTask(structuredClone(task)));
    };
    expect(await generatePack({ ...TINY, pool: { size: 3, run } })).toEqual(
      await generatePack(TINY),
    );
  });

  test('and a place that has no other is a miss', async () => {
    const { ok, entries } = await generatePack({ count: 2, dense: { masks: [['##']] } });
    expect([ok, entries[0].ok, entries[1].gate]).toEqual([false, true, 'duplicate']);
  });
});

test('ids are stable, and a longer pack begins with the shorter', async () => {
  const idsOf = async (count) =>
    (await generatePack({ ...TINY, count })).levels.map(({ id }) => id);
  expect(await idsOf(2)).toMatchInlineSnapshot(`
    [
      "2c0476dfe9",
      "a604431947",
    ]
  `);
  expect((await idsOf(5)).slice(0, 2)).toEqual(await idsOf(2));
});

test('it reports progress, and a signal stops it between quick levels', async () => {
  const spent = [];
  await generatePack({ ...TINY, count: 4, onProgress: (progress) => spent.push(progress.spent) });
  expect(spent).toEqual([0.25, 0.5, 0.75, 1]);
  const endless = { ...TINY, count: 1e9, plain: true, signal: AbortSignal.timeout(30) };
  await expect(generatePack(endless)).rejects.toMatchObject({ name: 'TimeoutError' });
});

test.each([
  [{ count: undefined }, 'count: '],
  [{ flight: {} }, 'one of dense, flight, dial'],
  [{ dense: undefined, flight: {}, curve: [1, 2] }, 'measure: '],
  [{ measure: 'waves' }, 'curve: '],
  [
    { measure: 'waves', curve: (_, number) => (number < 24 ? 2 : Number.NaN) },
    'curve: at level 24',
  ],
  [{ measure: 'safety', curve: [0.5, 2] }, 'a safety from 0 to 1'],
  [{ measure: 'waves', curve: [2, 9], dense: { gates: { waves: { max: 5 } } } }, 'at most 5'],
  [{ dense: { mask: ['##'] } }, 'a list, as masks'],
  [{ dense: { masks: ['##'] } }, 'a list of masks'],
  [{ dense: { seed: 1 } }, 'give it to the pack'],
  [{ shard: { part: 3, parts: 2 } }, 'shard.part: '],
])('%j is refused', (fault, cause) => {
  const refusal = { code: 'bad-option', message: expect.stringContaining(cause) };
  return expect(generatePack({ ...TINY, ...fault })).rejects.toMatchObject(refusal);
});
