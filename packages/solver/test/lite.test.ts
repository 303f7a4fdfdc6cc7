import { Game } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { expect, it } from 'vitest';
import * as main from '../src';
import * as lite from '../src/lite';

const levels = ['flight', 'format-2'].flatMap((set) => levelSet(set).map(({ level }) => level));

it('solve and findTrap give the verdicts of the main entry, without reasons', () => {
  for (const level of levels) {
    const solution = lite.solve(level);
    expect(solution.verdict).toBe(main.solve(level).verdict);
    expect(solution).not.toHaveProperty('reason');
    if (solution.solvable) expect(Game.replay(level, solution.moves).status).toBe('won');
    const { reason, visited, ...finding } = main.findTrap(level);
    expect(lite.findTrap(level)).toEqual({ ...finding, visited: expect.any(Number) });
  }
});

it('hint warns of a move that loses, and names it once it is made', () => {
  const traps = levels
    .map((level) => [level, lite.findTrap(level).moves])
    .filter(([, moves]) => moves);
  expect(traps.length).toBeGreaterThan(20);
  for (const [level, moves] of traps) {
    const safe = moves.slice(0, -1);
    const { move, ...rest } = lite.hint(level, { moves: safe, rung: 2 });
    expect(rest).toEqual({ kind: 'avoid' });
    expect(main.solve(level, { state: Game.replay(level, [...safe, move]).state }).solvable).toBe(
      false,
    );
    expect(lite.hint(level, { moves })).toEqual({
      kind: 'lost',
      index: safe.length,
      move: moves.at(-1),
    });
  }
});

it.each(['solve', 'findTrap', 'hint'])(
  '%s sends each option that it lacks to the main entry',
  (call) => {
    const refusalOf = (entry, options) => {
      try {
        entry[call](levels[0], options);
      } catch (error) {
        return error.message;
      }
      return '';
    };
    const [, names] = refusalOf(main, { zzzzzzzz: 1 }).split('The options are ');
    for (const name of names.match(/\w+/g))
      expect(refusalOf(lite, { [name]: 1 })).not.toContain('unknown option');
  },
);

it('refuses what it has no code for', () => {
  expect(() => lite.solve(levels[0], { shortest: true })).toThrow('shortest: it needs the main');
  expect(() => lite.hint(levels[0], { movesLeft: 9 })).toThrow('movesLeft: it needs the main');
  expect(() => lite.solve(levelSet('dial')[0].level)).toThrow('expected a flight level');
});
