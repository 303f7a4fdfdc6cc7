import { decode } from '@arrow-exodus/codec';
import { isMonotone } from '@arrow-exodus/core';
import { decoysBand, generate } from '@arrow-exodus/generator';
import { analyze, estimate, solve } from '@arrow-exodus/solver';
import { expect, test } from 'vitest';
import DENSE_SAMPLES from '../src/screens/generated/dense-samples.json';
import { makeLevel } from '../src/screens/generated/make-level';
import { DIFFICULTIES, dailyRecipe, endlessRecipe } from '../src/services/levels/recipes';

test('the daily’s grade rises through the week', () => {
  const week = [4, 5, 6, 7, 8, 9, 10].map((day) => `2027-01-${String(day).padStart(2, '0')}`);
  expect(week.map((date) => dailyRecipe(date).grade)).toEqual([2, 2, 2, 3, 3, 3, 4]);
});

test('a fiendish level beats a player who sees only two-arrow reasons, and needs no guess', async () => {
  const { chapter, grade } = endlessRecipe('flight', 'fiendish');
  const { level } = await generate({ chapter, grade, seed: 's1' });
  const { reasonerWin } = analyze(level, { reasoner: true });
  expect(reasonerWin[2]).toBeLessThanOrEqual(0.05);
  expect(reasonerWin[4]).toBeCloseTo(1, 9);
});

test.each(DIFFICULTIES)(
  '%s dense boards, and the one on the menu, meet their recipe',
  async (difficulty) => {
    const recipe = endlessRecipe('dense', difficulty);
    const made = await Promise.all(['a', 'b', 'c'].map((seed) => makeLevel({ ...recipe, seed })));
    for (const level of [...made, DENSE_SAMPLES[difficulty]].map((code) => decode(code))) {
      expect([level.terrain[0].length, level.terrain.length]).toEqual([
        recipe.width,
        recipe.height,
      ]);
      expect([isMonotone(level), solve(level).solvable]).toEqual([true, true]);
      const { low, high } = estimate(level, { seed: 99 }).decoys;
      const { min, max } = decoysBand(recipe.decoys);
      expect(high).toBeGreaterThan(min);
      expect(low).toBeLessThan(max);
    }
  },
);
