import { Game } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { analyze, deadTurnAudit, solveRotations } from '../../src/index';

describe.each(levelSet('dial'))('$expected.name', ({ level, expected }) => {
  const { name: _, ...measures } = expected;

  test('has the expected measures', () => {
    expect(analyze(level)).toMatchObject(measures);
    expect(deadTurnAudit(level).solvable).toBe(expected.solvable);
  });

  if (!expected.solvable) return;

  test('is won at par by the line that is given', () => {
    const game = Game.replay(level, solveRotations(level).moves);
    expect(game.status).toBe('won');
    expect(game.state.turns).toBe(expected.minTurns);
  });

  test('keeps all it can prove when the audit does not fit', () => {
    const { states, blindStates, ...rest } = measures;
    const analysis = analyze(level, { budget: solveRotations(level).visited });
    expect(analysis).toMatchObject(rest);
    expect(analysis).not.toHaveProperty('states');
    expect(analysis.blindStates).toBe(blindStates === 0 ? 0 : undefined);
    expect(analysis.overBudget).toEqual(blindStates === 0 ? ['states'] : ['states', 'blindStates']);
  });
});
