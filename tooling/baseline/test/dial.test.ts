import { parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { expect, test } from 'vitest';
import { plainDialAnalysis } from '../src/dial';

// The larger fixtures take this solver many seconds each.
const small = levelSet('dial').filter(({ expected }) => (expected.states ?? 0) < 4000);

test.each(small)('$expected.name has the expected measures', ({ level, expected }) => {
  const { name, ...measures } = expected;
  expect(plainDialAnalysis(parseLevel(level)), name).toEqual(measures);
});
