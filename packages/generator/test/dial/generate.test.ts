import { hexRing } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { drawDialParameters } from '../../src/dial/parameters';
import { fairnessFaults, generateDial } from '../../src/index';
import { expectFair, expectWitnessWins } from './proofs';

describe.each([1, 2, 3])('seed %i', (seed) => {
  test('chapter 1 needs one or two turns', async () => {
    expect([1, 2]).toContain(expectFair(await generateDial({ seed, chapter: 1 })).minTurns);
  });

  test('chapter 2 has a dozen pieces or more, and needs three turns', async () => {
    const result = await generateDial({ seed, chapter: 2 });
    expect(expectFair(result).minTurns).toBeGreaterThanOrEqual(3);
    expect(result.level.pieces.length).toBeGreaterThanOrEqual(12);
  });

  test('chapter 4 makes every bot waste turns', async () => {
    const { bots, minTurns } = expectFair(await generateDial({ seed, chapter: 4 }));
    expect(Math.min(...Object.values(bots))).toBeGreaterThanOrEqual(1.5 * minTurns);
  });
});

test('chapter 3 climbs to eight turns', async () => {
  const { minTurns } = expectFair(await generateDial({ seed: 1, chapter: 3 }));
  expect(minTurns).toBeGreaterThanOrEqual(8);
});

test.each([
  [1, 6, 9],
  [2, 12, 16],
  [3, 18, 18],
  [4, 15, 18],
])('chapter %i aims at %i to %i pieces, whatever its symmetry', (chapter, least, most) => {
  const random = new Random(0);
  const drawn = Array.from({ length: 200 }, () => drawDialParameters(chapter, {}, random));
  const counts = drawn.map(({ target }) => target.pieces);
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([least, most]);
  expect(drawn.filter(({ target, symmetry }) => target.pieces % symmetry)).toEqual([]);
});

test('every setting is obeyed', async () => {
  const shape = { family: 'orbits', radius: 4, pieces: 12, symmetry: 2 };
  const result = await generateDial({ ...shape, chapter: 1, minTurns: 4, maxTurns: 4 });
  expect(expectFair(result).minTurns).toBe(4);
  const { radius, pieces } = result.level;
  expect([radius, pieces.length]).toEqual([4, 12]);
  for (const [i, { cells }] of pieces.entries()) {
    expect(new Set(cells.map(hexRing)).size).toBe(1);
    expect(pieces[i ^ 1].cells).toEqual(cells.map(([q, r]) => [0 - q, 0 - r]));
  }
});

test('a seed gives the same level everywhere, and another seed another', async () => {
  const picture = async (options) =>
    (await generateDial(options)).level.pieces.map(
      ({ cells, dir }) => `${dir}: ${cells.join(' ')}`,
    );
  expect(await picture({ seed: 'pinned' })).toMatchSnapshot();
  expect(await picture({ seed: 'pinned', chapter: 4 })).toMatchSnapshot();
  expect(await picture({ seed: 'other' })).not.toEqual(await picture({ seed: 'pinned' }));
});

test('a request that cannot be met names the requirement and the nearest miss', async () => {
  const result = await generateDial({ radius: 3, pieces: 8, minTurns: 20, budget: 3000 });
  expect(result).toMatchObject({ ok: false, work: 3000 });
  expect(result).not.toHaveProperty('level');
  expect(result.gate).toBe(fairnessFaults(result.nearest.analysis)[0] ?? 'minTurns');
  expectWitnessWins(result.nearest);
});

test.each([1, 2, 3, 4])('chapter %i ends in a miss when the pieces cannot fit', async (chapter) => {
  const result = await generateDial({ chapter, radius: 3, pieces: 30, budget: 20_000 });
  expect(result).toMatchObject({ ok: false, gate: 'pieces' });
});

test('it reports rising progress, and stops when cancelled', async () => {
  const controller = new AbortController();
  const spent = [];
  const onProgress = (progress) => {
    if (spent.push(progress.spent) === 10) controller.abort(new Error('enough'));
  };
  const job = generateDial({ minTurns: 30, onProgress, signal: controller.signal });
  await expect(job).rejects.toThrow('enough');
  expect(spent).toHaveLength(10);
  expect(spent).toEqual(spent.toSorted((a, b) => a - b));
  expect(spent.at(-1)).toBeGreaterThan(spent[0]);
});

test.each([
  [{ chapter: 5 }, 'chapter'],
  [{ radius: 9 }, 'radius'],
  [{ pieces: 2.5 }, 'pieces'],
  [{ family: 'blobs' }, 'family'],
  [{ budget: 0 }, 'budget'],
  [{ waste: Number.NaN }, 'waste'],
  [{ minTurns: 5, maxTurns: 4 }, 'maxTurns'],
  [{ chapter: 2, maxTurns: 2 }, 'maxTurns'],
  [{ pieces: 13, symmetry: 2 }, 'pieces'],
])('%j is refused', async (options, option) => {
  await expect(generateDial(options)).rejects.toMatchObject({ code: 'bad-option', option });
});

test('fairnessFaults names each test that a level fails', () => {
  const faults = (index) => fairnessFaults(analyze(levelSet('dial')[index].level));
  expect(faults(0)).toEqual(['opensBothWays', 'lockedShare', 'firstTurn']);
  expect(faults(5)).toEqual(['lockedShare', 'blindStates', 'firstTurn']);
  expect(faults(20)).toEqual(['firstTurn']);
});
