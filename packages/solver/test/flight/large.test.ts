import { plainSolve } from '@arrow-exodus/baseline';
import { Game, parseLevel, turnClockwise } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { compileLevel } from '../../src/flight/compile/compiled-level';
import { budgetOf } from '../../src/flight/decide/budget';
import { SatEncoding } from '../../src/flight/decide/sat-encoding';
import { SearchState } from '../../src/flight/decide/search-state';
import { estimate, findTrap, solve } from '../../src/index';
import { Meter } from '../../src/meter';
import { draw, fixtureLevels, randomLevels } from './boards';

function expectWon(level) {
  const { moves, visited } = solve(level);
  expect(Game.replay(level, moves).status).toBe('won');
  return visited;
}

it('decides every large board on the default budget', () => {
  for (const { level, expected } of levelSet('large')) {
    if (expected.solvable) expectWon(parseLevel(level));
    else expect(solve(level).verdict, level.name).toBe('unsolvable');
  }
});

it('a schedule exists just when the plain solver wins, and wins too', () => {
  const levels = [...fixtureLevels('flight'), ...fixtureLevels('format-2'), ...randomLevels(800)];
  let scheduled = 0;
  for (const level of levels) {
    const { model } = runSync(compileLevel(level));
    const table = new SearchState(model);
    const schedule = SatEncoding.of(table, table.pieces());
    if (!schedule) continue;
    const line = runSync(schedule.solve(new Meter(1e6)));
    expect(line !== 'none', JSON.stringify(level)).toBe(plainSolve(level).solvable);
    if (line === 'none') continue;
    const moves = line.map((piece) => model.pieces[piece].arrow);
    expect(Game.replay(level, moves).status).toBe('won');
    scheduled++;
  }
  expect(scheduled).toBeGreaterThan(300);
});

it.each([0, 1, 2, 3])('spinners that outnumber the moves on beat %i are counted out', (beat) => {
  const board = (spinners) => {
    const rows = Array.from({ length: 56 }, () => ['###', '#>o']).flat();
    const spinner = { spin: true, dir: turnClockwise('right', -beat) };
    return draw([...rows, '###'], Array(spinners).fill(spinner));
  };
  const scheduled = (level) => {
    const table = new SearchState(runSync(compileLevel(level)).model);
    return runSync(SatEncoding.of(table, table.pieces()).solve(new Meter(20_000)));
  };
  expect(scheduled(board(14))).toHaveLength(56);
  expect(scheduled(board(15))).toBe('none');
  expect(solve(board(15), { budget: 1000 }).verdict).toBe('unsolvable');
});

describe('positions grow in step with the board', () => {
  // The arrow with another way out comes first, so a greedy try goes wrong in every room.
  const rooms = (count) => draw(Array(count).fill(['###', '>%o', '#^#']).flat().concat('###'));

  it.each([34, 340])('in %i rooms with a trap each', (count) => {
    const level = rooms(count);
    expect(expectWon(level)).toBeLessThan(10 * count);
    expect(findTrap(level)).toMatchObject({ losable: true, moves: [expect.any(Number)] });
  });

  it.each([
    ['a lock', { lock: 300 }],
    ['a stepper', { steps: 1 }],
  ])('in rooms of which one has %s', (_, field) => {
    const { terrain, arrows } = rooms(340);
    const level = { terrain, arrows: arrows.with(1, { ...arrows[1], ...field }) };
    expect(expectWon(level)).toBeLessThan(3400);
    expect(findTrap(level).losable).toBe(true);
  });

  it('in the proofs of a sample game through rooms with a trap each', () => {
    for (const count of [10, 100]) {
      expect(estimate(rooms(count), { games: 10 }).visited).toBeLessThan(50 * count);
    }
  });

  it('in more rooms than the default budget has positions', () => {
    const { terrain, arrows } = rooms(340);
    const beside = (x) => arrows.map(({ at, dir }) => ({ at: [at[0] + 3 * x, at[1]], dir }));
    const level = {
      terrain: terrain.map((row) => row.repeat(30)),
      arrows: [...Array(30).keys()].flatMap(beside),
    };
    const budget = budgetOf(runSync(compileLevel(parseLevel(level))).model, {});
    expect(solve(level, { budget }).verdict).toBe('out-of-budget');
    expect(expectWon(level)).toBeGreaterThan(budget);
  });

  it('in a queue of steppers', () => {
    const steppers = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [i, { steps: 1 }]));
    const level = draw(['>'.repeat(100) + '.'.repeat(100)], steppers);
    expect(expectWon(level)).toBe(1);
    expect(findTrap(level)).toMatchObject({ losable: false, visited: 1 });
  });
});
