import { plainMinMoves } from '@arrow-exodus/baseline';
import { checkLevel, Game, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { hint, solve } from '../../src';
import { draw, randomLevels, stacked, stackedLevels, stepperLanes } from './boards';

/** A level in which every arrow that `fields` does not describe is a slider. */
function sliders(rows, fields = {}) {
  const { terrain, arrows } = draw(rows);
  const withFields = arrows.map((arrow, i) => ({ ...arrow, ...(fields[i] ?? { slide: true }) }));
  return parseLevel({ format: 2, terrain, arrows: withFields });
}

const PINWHEEL = ['>.v', '...', '^.<'];

/** A ring of arrows that wait for each other, among others, most of them sliders. */
function tangles(count) {
  const random = new Random(26);
  const any = (items) => items[random.below(items.length)];
  const odd = [
    {},
    {},
    { steps: 2 },
    { spin: true },
    { slide: true, lock: 2 },
    { slide: true, key: 'k' },
  ];
  const levels = Array.from({ length: count }, () => {
    const grid = Array.from({ length: 5 }, () =>
      Array.from({ length: 6 }, () => (random.below(16) ? '.' : any('%%o/\\#N'))),
    );
    const [left, top, right, bottom] = [
      random.below(2),
      random.below(2),
      3 + random.below(3),
      3 + random.below(2),
    ];
    [grid[top][left], grid[top][right], grid[bottom][right], grid[bottom][left]] = '>v<^';
    for (let more = random.below(5); more > 0; more--)
      grid[random.below(5)][random.below(6)] = any('>v<^');
    const { terrain, arrows } = draw(grid.map((row) => row.join('')));
    const level = {
      format: 2,
      terrain,
      arrows: arrows.map((arrow) => ({
        ...arrow,
        ...(random.below(4) ? { slide: true } : any(odd)),
      })),
    };
    if (level.arrows.some(({ key }) => key))
      level.gates = [
        { at: [random.below(6), random.below(5)], key: 'k', shuts: random.below(2) > 0 },
      ];
    return level;
  });
  return levels.filter((json) => checkLevel(json).length === 0).map((json) => parseLevel(json));
}

describe('the fewest moves are those of a breadth-first search', () => {
  it.each([
    ['on random levels', () => randomLevels(300, { seed: 26 }), 0],
    ['on steppers that follow and cross each other', () => stepperLanes(300), 0],
    ['in two components, which a lock may link', () => stackedLevels(100), 0],
    ['on sliders that wait for each other', () => tangles(300), 30],
  ])('%s', (_, levels, leastShortened) => {
    let shortened = 0;
    for (const level of levels()) {
      const { solvable, moves, minMoves } = solve(level, { shortest: true });
      expect(minMoves, JSON.stringify(level)).toBe(plainMinMoves(level).minMoves);
      if (!solvable) continue;
      expect(moves).toHaveLength(minMoves);
      expect(Game.replay(level, moves).status).toBe('won');
      if (solve(level).moves.length > minMoves) shortened++;
    }
    expect(shortened).toBeGreaterThanOrEqual(leastShortened);
  });
});

it('a slider waits for its route to clear, where that saves a move', () => {
  const level = sliders(['..v', '...', '..<']);
  expect(solve(level, { shortest: true })).toMatchObject({ moves: [1, 0], minMoves: 2 });
  expect(solve(level)).not.toHaveProperty('minMoves');
});

describe('an arrow that could leave is kept for a slider to stop at', () => {
  // With arrow 3 gone, arrow 2 would slide on into the way of arrow 5, which it waits for in the end.
  const rows = ['v..<..', '>.^.v.', '...^<.'];

  it('whichever of the others are sliders', () => {
    for (let others = 0; others < 128; others++) {
      const fields = Array.from({ length: 7 }, (_, i) => ({
        slide: i === 2 || ((others >> i) & 1) > 0,
      }));
      const level = sliders(rows, fields);
      expect(solve(level, { shortest: true }).minMoves, `${others}`).toBe(
        plainMinMoves(level).minMoves,
      );
    }
  });
});

it('components are solved apart, so their work adds up', () => {
  const { minMoves, visited } = solve(stacked(Array(200).fill(sliders(PINWHEEL))), {
    shortest: true,
  });
  expect(minMoves).toBe(1000);
  expect(visited).toBeLessThan(200 * 30);
});

it('costs nothing more with no stepper or slider', () => {
  for (const { level } of levelSet('speed-18')) {
    const { minMoves, ...rest } = solve(level, { shortest: true });
    expect(rest).toEqual(solve(level));
    expect(minMoves).toBe(rest.moves?.length);
  }
});

it('counts taps and turns on a dial level', () => {
  const { level, expected } = levelSet('dial').find((each) => each.expected.minTurns > 1);
  expect(solve(level, { shortest: true }).minMoves).toBe(level.pieces.length + expected.minTurns);
});

it('out of budget, it gives the best line so far and a bound, with the truth between them', () => {
  let unfinished = 0;
  for (const level of tangles(150)) {
    const { minMoves } = solve(level, { shortest: true });
    const result = solve(level, { shortest: true, budget: solve(level).visited + 3 });
    if (result.verdict !== 'out-of-budget') continue;
    unfinished++;
    expect(result).not.toHaveProperty('minMoves');
    expect(Game.replay(level, result.moves).status).toBe('won');
    expect(result.lowerBound).toBeLessThan(result.moves.length);
    expect(result.lowerBound).toBeLessThanOrEqual(minMoves);
  }
  expect(unfinished).toBeGreaterThan(10);
});

describe('a hint with a move limit', () => {
  const level = sliders(['..v', '...', '..<']);

  it('warns of a wasted move, and names it once it is made', () => {
    expect(hint(level, { movesLeft: 2, rung: 2 })).toEqual({
      kind: 'avoid',
      move: 0,
      outOfMoves: true,
    });
    expect(hint(level, { movesLeft: 3, rung: 2 }).kind).toBe('no-trap');
    expect(hint(level, { moves: [0, 1], movesLeft: 0 })).toEqual({
      kind: 'lost',
      index: 0,
      move: 0,
      outOfMoves: true,
    });
    expect(hint(level, { movesLeft: 1 })).toEqual({ kind: 'unsolvable', outOfMoves: true });
  });

  it('advises only moves that win in time, and rules out only moves that do not', () => {
    for (const each of tangles(30)) {
      const { minMoves } = solve(each, { shortest: true });
      if (minMoves === undefined) continue;
      const game = new Game(each);
      for (let movesLeft = minMoves; movesLeft > 0; movesLeft--) {
        const { state } = game;
        const isLate = (move) =>
          !(plainMinMoves(each, { state: tap(each, state, move).state }).minMoves < movesLeft);
        const { kind, move } = hint(each, { state, movesLeft, rung: 2 });
        expect(kind === 'avoid' ? isLate(move) : !legalMoves(each, state).some(isLate)).toBe(true);
        game.tap(hint(each, { state, movesLeft, rung: 3 }).move);
      }
      expect(game.status).toBe('won');
    }
  });

  it('is refused on a dial level', () => {
    expect(() => hint(levelSet('dial')[0].level, { movesLeft: 9 })).toThrow(
      'movesLeft: it is for flight',
    );
  });
});
