import { solve } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { generateDense, verifyLevel } from '../../src/index';

const lengthsIn = ({ arrows }) => arrows.map(({ tail = [] }) => tail.length + 1);
const square = (side) => ({ width: side, height: side });

test.each([
  [3, { arrows: { min: 4, max: 4 } }],
  [5, { searchEffort: { min: 1.5, max: 1.7 } }],
  [20, { searchEffort: { min: 2, max: 2.4 } }],
  [20, { searchEffort: { min: 12 } }],
  [20, { freeAtStart: { min: 2, max: 3 } }],
  [20, { freeAtStart: { min: 30 } }],
  [20, { arrows: { min: 20, max: 22 } }],
  [20, { arrows: { min: 110 } }],
  [20, { waves: { min: 25, max: 28 } }],
  [24, { searchEffort: { min: 5, max: 6 }, arrows: { max: 60 }, freeAtStart: { max: 6 } }],
])('a board of side %i passes %j', async (side, gates) => {
  const { ok, level } = await generateDense({ ...square(side), gates });
  expect(ok).toBe(true);
  expect(verifyLevel(level, gates, { estimate: true, budget: 20_000 }).misses).toEqual([]);
});

test.each([
  [[], { minMoves: { min: 30, max: 30 } }],
  [['stepper'], { minMoves: { min: 60, max: 62 } }],
  [['slider', 'twin'], { minMoves: { min: 50 } }],
  [['stepper'], { moveLimit: 25 }],
])('with %j, the shortest win meets %j', async (mechanics, gates) => {
  const { level } = await generateDense({ ...square(16), mechanics, gates });
  const { min = 0, max = gates.moveLimit ?? Infinity } = gates.minMoves ?? {};
  const { minMoves } = solve(level, { shortest: true });
  expect([minMoves >= min, minMoves <= max]).toEqual([true, true]);
});

test('a large board settles into its band, and does not swing round it', async () => {
  const gates = { searchEffort: { min: 22.5, max: 27.5 } };
  const { ok, work } = await generateDense({ ...square(100), gates, seed: 2, budget: 20 });
  expect([ok, work < 20]).toEqual([true, true]);
});

test('300×300 is filled', async () => {
  const { ok, fill, analysis } = await generateDense(square(300));
  expect([ok, fill >= 0.95, analysis.solvable]).toEqual([true, true, true]);
});

describe('the arrows', () => {
  test.each([
    [undefined, 2],
    [3, 4],
    [5, 9],
    [8, undefined],
  ])('are from %s to %s cells long, with no filler', async (minLength, maxLength) => {
    for (let seed = 0; seed < 12; seed++) {
      const request = { ...square(6 + seed), minLength, maxLength, seed, budget: 20 };
      const result = await generateDense(request);
      const lengths = lengthsIn((result.nearest ?? result).level);
      expect(Math.min(...lengths)).toBeGreaterThanOrEqual(minLength ?? 2);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(maxLength ?? 999);
    }
  });

  test('bend as much as they are asked to', async () => {
    const turnsIn = ({ at, tail }) =>
      [at, ...tail].filter(
        ([x, y], i) => tail[i + 1] && tail[i + 1][0] !== x && tail[i + 1][1] !== y,
      );
    const turns = [];
    for (const bend of [0, 0.2, 0.6, 1]) {
      const { level } = await generateDense({ ...square(30), bend });
      turns.push(level.arrows.flatMap(turnsIn).length);
    }
    expect(turns).toEqual(turns.toSorted((a, b) => a - b));
    expect([turns[0], turns[3] > 1.5 * turns[1]]).toEqual([0, true]);
  });
});

describe('work', () => {
  test('counts boards, up to the budget', async () => {
    const gates = { searchEffort: { min: 1, max: 1.01 }, arrows: { min: 100 } };
    expect(await generateDense({ ...square(20), gates, budget: 7 })).toMatchObject({
      ok: false,
      work: 7,
    });
    expect((await generateDense(square(20))).work).toBe(1);
  });

  test.each([
    [{ gates: { arrows: { min: 51 } } }, 'arrows'],
    [{ gates: { minMoves: { min: 51 } } }, 'minMoves'],
    [{ gates: { searchEffort: { min: 20 } } }, 'searchEffort'],
    [{ gates: { freshShare: { min: 0.1 } } }, 'freshShare'],
    [{ mechanics: ['wall'], waves: 5 }, 'waves'],
    [{ mechanics: ['wall'], traps: 1, gates: { noTraps: true } }, 'noTraps'],
  ])('is not spent on %j, which cannot be', async (request, gate) => {
    expect(await generateDense({ ...square(10), ...request })).toMatchObject({
      ok: false,
      gate,
      work: 1,
    });
  });
});
