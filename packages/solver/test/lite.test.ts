import { Game } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { expect, it } from 'vitest';
import * as main from '../src';
import * as lite from '../src/lite';

const levels = levelSet('flight').map(({ level }) => level);
const withoutReason = ({ reason, ...rest }) => rest;

it('solve and findTrap give the answers of the main entry, without reasons', () => {
  for (const level of levels) {
    expect(lite.solve(level)).toEqual(withoutReason(main.solve(level)));
    expect(lite.findTrap(level)).toEqual(withoutReason(main.findTrap(level)));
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

it('refuses a dial level', () => {
  expect(() => lite.solve(levelSet('dial')[0].level)).toThrow('expected a flight level');
});
