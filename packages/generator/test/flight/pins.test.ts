import { MECHANICS } from '@arrow-exodus/core';
import { expect, it } from 'vitest';
import { construct, refine } from '../../src/index';

const rulesOf = ({ twin, key, ...arrow }) => ({
  ...arrow,
  isTwin: Boolean(twin),
  holdsKey: Boolean(key),
});

it.each(MECHANICS)('refine leaves pinned cells alone on a level with a %s', async (mechanic) => {
  const mechanics = [...new Set([mechanic, 'spinner', 'wall'])];
  const { level } = construct({ seed: 1, arrows: 8, mechanics });
  const held = level.arrows.filter((_, i) => i % 2 === 0);
  const firstRow = [...level.terrain[1]].map((_, x) => [x, 1]);
  const pinned = [...held.map(({ at }) => at), ...firstRow];
  const result = await refine(level, { pinned, gates: { freshShare: { min: 0.7 } }, budget: 150 });
  const made = (result.ok ? result : result.nearest).level;

  const inFirstRow = ({ arrows }) => arrows.filter(({ at }) => at[1] === 1).map(rulesOf);
  expect(made.arrows).not.toEqual(level.arrows);
  expect(made.arrows.map(rulesOf)).toEqual(expect.arrayContaining(held.map(rulesOf)));
  expect(inFirstRow(made)).toEqual(inFirstRow(level));
  expect(made.terrain[1]).toBe(level.terrain[1]);
});
