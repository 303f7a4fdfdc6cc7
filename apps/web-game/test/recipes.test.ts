import { generate } from '@arrow-exodus/generator';
import { analyze } from '@arrow-exodus/solver';
import { expect, test } from 'vitest';
import { dailyRecipe, endlessRecipe } from '../src/services/levels/recipes';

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
