import { Game } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { expect } from 'vitest';

export function expectWitnessWins({ level, witness }) {
  expect(Game.replay(level, witness).status).toBe('won');
}

/** Measures the level afresh, and expects it to be fair. Returns the measures. */
export function expectFair(result) {
  expect(result).toMatchObject({ ok: true });
  expectWitnessWins(result);
  const analysis = analyze(result.level);
  expect(result.analysis).toEqual(analysis);
  expect(analysis).toMatchObject({ opensBothWays: true, deadEnds: 0, blindStates: 0 });
  expect(analysis.lockedShare).toBeGreaterThanOrEqual(0.7);
  expect(analysis.lockedShare).toBeLessThanOrEqual(0.9);
  expect(analysis.freedPerTurn[0]).toBeGreaterThanOrEqual(2);
  return analysis;
}
