import { Game, initialState, parseLevel } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { describe, expect, it } from 'vitest';
import { compileLevel } from '../../src/flight/compile/compiled-level';
import { startOrderOf } from '../../src/flight/decide/topological-pass';
import { explore, searchOf } from '../../src/flight/measure/explore';
import { START } from '../../src/graph/graph';
import { analyze, solve, whyDead } from '../../src/index';
import { draw, fixtureLevels, randomLevels } from './boards';

const open = (side) => Array(side).fill('.'.repeat(side));
const filled = (width, height, dirOf) =>
  Array.from({ length: width * height }, (_, i) => {
    const at = [i % width, Math.floor(i / width)];
    return { at, dir: dirOf(...at) };
  });

describe('a budget', () => {
  const [level] = fixtureLevels('speed-13');

  it.each([analyze, solve])(
    'is enough for search %# just when it covers the positions visited',
    (search) => {
      const { visited } = search(level);
      expect(search(level, { budget: visited }).verdict).toBe('solvable');
      expect(search(level, { budget: visited - 1 })).toEqual({
        verdict: 'out-of-budget',
        visited: visited - 1,
      });
    },
  );

  it('never turns a level that can be won into one that cannot', () => {
    for (const each of fixtureLevels('flight').filter((json) => solve(json).solvable)) {
      for (const budget of [0, 1, 2, 5]) {
        expect(analyze(each, { budget }).solvable).not.toBe(false);
        expect(solve(each, { budget }).solvable).not.toBe(false);
      }
    }
  });

  it('leaves out and names an extra that does not fit', () => {
    const [, larger] = fixtureLevels('speed-18');
    const analysis = analyze(larger, { budget: analyze(larger).visited, trapDepth: true });
    expect(analysis).toMatchObject({ solvable: true, overBudget: ['trapDepth'] });
    expect(analysis).not.toHaveProperty('trapDepth');
  });

  it.each(['speed-18', 'speed-24'])('goes five times as far for solve, on %s', (set) => {
    for (const each of fixtureLevels(set)) {
      expect(solve(each).visited).toBeLessThan(analyze(each).visited / 5);
    }
  });
});

describe('a monotone level', () => {
  it('is counted whenever its positions fit the budget', () => {
    const monotone = randomLevels(2000, { arrows: 12 }).filter((level) => analyze(level).waves > 1);
    expect(monotone.length).toBeGreaterThan(20);
    for (const level of monotone) {
      const { visited, width } = analyze(level);
      expect(analyze(level, { budget: visited }).width).toBe(width);
    }
  });

  it('is decided at any size, with no count begun', () => {
    const arrows = filled(250, 200, (x) => (x < 100 ? 'left' : 'right'));
    const level = parseLevel({ terrain: open(300), arrows });
    expect(solve(level).moves).toHaveLength(50_000);
    const analysis = analyze(level);
    expect(analysis).toMatchObject({ freeAtStart: 400, waves: 150, safety: 1, visited: 1 });
    expect(analysis.overBudget).toEqual(['width', 'solutions']);
    expect(analysis).not.toHaveProperty('width');
  });

  it('may be one queue of ten thousand arrows', () => {
    const snake = (x, y) => {
      if (x === (y % 2 ? 0 : 99)) return 'down';
      return y % 2 ? 'left' : 'right';
    };
    const { moves } = solve({ terrain: open(100), arrows: filled(100, 100, snake) });
    expect(moves.slice(0, 2)).toEqual([9900, 9901]);
    expect(moves.at(-1)).toBe(0);
  });

  it('names the two arrows at fault among thousands', () => {
    const arrows = filled(100, 100, (x, y) => (x === 99 && y === 50 ? 'left' : 'right'));
    const { reason } = solve({ terrain: open(100), arrows });
    expect(reason).toMatchObject({ kind: 'deadlock', arrows: [5098, 5099] });
  });

  it('caps its solutions at the largest float', () => {
    // Locks let them go six at a time, in 720 orders for each six.
    const arrows = filled(660, 1, () => 'up').map((arrow, i) => ({ ...arrow, lock: i - (i % 6) }));
    const terrain = ['.'.repeat(660)];
    expect(analyze({ terrain, arrows }).solutions).toBe(Number.MAX_VALUE);
  });
});

describe('a large board on which moves can hurt', () => {
  const terrain = open(100).with(0, `${'.'.repeat(99)}%`);
  const arrows = filled(99, 100, () => 'right');

  it.each([
    ['a wall', {}],
    ['a spinner', { spin: true }],
    ['a stepper', { steps: 40 }],
  ])('is solved in a few positions, with %s', (_, fields) => {
    const level = parseLevel({ terrain, arrows: arrows.with(197, { ...arrows[197], ...fields }) });
    const { moves, visited } = solve(level);
    expect(Game.replay(level, moves).status).toBe('won');
    expect(visited).toBeLessThan(10);
  });

  it('stores no more positions than the budget, however many moves one has', () => {
    const level = parseLevel({ terrain, arrows });
    const search = searchOf(startOrderOf(runSync(compileLevel(level)).model), { budget: 20 });
    expect(runSync(explore(search))).toBeUndefined();
    expect(search.store.count - START).toBe(21);
  });
});

describe('bad input', () => {
  const level = draw(['>.']);

  it('throws, so that invalid is never taken for unsolvable', () => {
    const json = { terrain: ['#'], arrows: [{ at: [0, 0], dir: 'up' }] };
    for (const call of [solve, analyze, whyDead]) {
      expect(() => call(json)).toThrow('arrows[0].at: cell (0,0) is stone');
    }
  });

  it.each([
    [{ budget: -1 }, 'budget: expected'],
    [{ budget: Number.NaN }, 'budget: expected'],
    [{ lookahead: 99 }, 'lookahead: expected'],
    [{ state: initialState(draw(['>>'])) }, 'not a state of this level'],
  ])('names the option in %j', (options, message) => {
    expect(() => analyze(level, options)).toThrow(message);
  });
});
