import { Game, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { analyze, solve } from '../../src/index';
import { expectMeasures } from './boards';

describe.each(['flight', 'format-2', 'speed-13', 'speed-18', 'speed-24'])('the %s set', (set) => {
  it.each(levelSet(set))('$expected.name', ({ level, expected }) => {
    const analysis = analyze(level);
    expectMeasures(analysis, expected, level);
    for (const measure of ['width', 'waves', 'freeAtStart', 'bots']) {
      expect(measure in analysis).toBe(measure in expected);
    }
    const { solvable, moves } = solve(level);
    expect(solvable).toBe(expected.solvable);
    if (solvable) expect(Game.replay(parseLevel(level), moves).status).toBe('won');
  });
});
