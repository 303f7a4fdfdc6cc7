import { Game, initialState, parseLevel, tap } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { plainAnalyze, plainSolve, reachablePositions } from '../src';

const nearly = (value) =>
  typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 9) : value;

function expectMeasures({ visited, searchEffort, ...found }, { name, ...expected }) {
  const rounded = Object.entries(found).map(([measure, value]) => [measure, nearly(value)]);
  expect(expected, name).toEqual(Object.fromEntries(rounded));
  expect(visited).toBeGreaterThan(0);
}

describe.each(['flight', 'format-2', 'speed-13', 'speed-18', 'speed-24'])(
  'the %s fixtures',
  (set) => {
    test('have their expected measures', () => {
      for (const { level, expected } of levelSet(set))
        expectMeasures(plainAnalyze(level), expected);
    });

    test('get a line that wins, when there is one', () => {
      for (const { level, expected } of levelSet(set)) {
        const { solvable, moves } = plainSolve(level);
        expect(solvable, level.name).toBe(expected.solvable);
        if (solvable) expect(Game.replay(level, moves).status).toBe('won');
      }
    });
  },
);

// Arrow 0 needs the wall. Arrow 1 can take it, or wait and leave through the gap.
const oneWall = parseLevel({
  terrain: ['.%#', '#.#'],
  arrows: [
    { at: [0, 0], dir: 'right' },
    { at: [1, 1], dir: 'up' },
  ],
});

test('the prune changes no measure', () => {
  for (const { level, expected } of levelSet('flight').slice(0, 80)) {
    expectMeasures(plainAnalyze(level, { prune: false }), expected);
  }
});

test('a search can start from any state', () => {
  const after = (move) => ({ state: tap(oneWall, initialState(oneWall), move).state });
  expect(plainSolve(oneWall, after(0))).toMatchObject({ solvable: true, moves: [1] });
  expect(plainAnalyze(oneWall, after(1))).toEqual({ solvable: false, visited: 1 });
});

test('search effort is the arrows looked at to find a move, a twin pair counting once', () => {
  const arrows = [0, 1, 2].map((x) => ({ at: [x, 0], dir: 'left' }));
  const twins = [0, 1].map((x) => ({ at: [x, 1], dir: 'down', twin: 'a', lock: 3 }));
  const { searchEffort } = plainAnalyze({ terrain: ['...', '...'], arrows: [...arrows, ...twins] });
  expect(searchEffort).toBe((5 / 2 + 4 / 2 + 3 / 2 + 2 / 2) / 4);
});

test('reachable positions are listed from the start, dead ones too', () => {
  const positions = reachablePositions(oneWall);
  expect(positions).toHaveLength(4);
  expect(positions[0].state).toEqual(initialState(oneWall));
  expect(positions[0].moves.map(({ move, next }) => [move, next.live])).toEqual([
    [0, true],
    [1, false],
  ]);
});
