import { expect, test } from 'vitest';
import { Game, initialState, LIMITS, legalMoves, parseLevel, tap } from '../../src';
import { Random } from '../../src/random';
import { cells, drawn, lastTap } from '../board';
import { randomLevels } from '../random-levels';

/** Each state of one random game on each of many random levels. */
function* randomStates(levels) {
  const random = new Random(3);
  for (const level of randomLevels(levels)) {
    for (let state = initialState(level); state; ) {
      yield { level, state };
      const moves = legalMoves(level, state);
      state = moves.length > 0 && tap(level, state, moves[random.below(moves.length)]).state;
    }
  }
}

test('the legal moves are exactly the taps that move, and no tap changes its input', () => {
  for (const { level, state } of randomStates(800)) {
    const before = JSON.stringify(state);
    const taps = level.arrows.map((_, arrow) => tap(level, state, arrow));
    const moved = taps.filter(({ outcome }) => outcome === 'moved');
    const named = new Set(moved.map(({ flights }) => flights[0].arrow));
    expect(legalMoves(level, state)).toEqual([...named]);
    expect(taps.filter((each) => each.state !== state)).toEqual(moved);
    expect(JSON.stringify(state)).toBe(before);
  }
});

test('a state plays on the same after a trip through JSON', () => {
  for (const { level, state } of randomStates(200)) {
    const copy = JSON.parse(JSON.stringify(state));
    expect(tap(level, copy, 0)).toEqual(tap(level, state, 0));
    expect(copy.cleared).toBe(copy.arrows.filter((pose) => pose === null).length);
  }
});

test('a level is frozen, and the JSON it came from stays the caller’s', () => {
  const json = drawn('<.%', [{ tail: cells('1,0') }]);
  const level = parseLevel(json);
  const [arrow] = level.arrows;
  const parts = [level, level.terrain, level.arrows, arrow, arrow.at, arrow.tail, arrow.tail[0]];
  expect(parts.filter((part) => !Object.isFrozen(part))).toEqual([]);
  json.terrain[0] = '###';
  json.arrows[0].tail[0][0] = 9;
  expect(level).toMatchObject({ terrain: ['..%'], arrows: [{ tail: cells('1,0') }] });
});

test('a route may cross every cell of the largest board', () => {
  const inner = '.'.repeat(LIMITS.side - 2);
  const terrain = Array.from({ length: LIMITS.side }, (_, y) =>
    y % 2 === 0 ? `E${inner}S` : `S${inner}W`,
  );
  const level = parseLevel({ terrain, arrows: [{ at: [1, 0], dir: 'right' }] });
  const [{ end, path }] = lastTap(level, 0).flights;
  expect([end, path.length]).toEqual(['left', LIMITS.side ** 2 - 2]);
});

test('a 300×300 board of 9,000 long arrows is played to the end and taken back', () => {
  const arrows = Array.from({ length: 9000 }, (_, i) => {
    const [x, y] = [(i % 30) * 10, Math.floor(i / 30)];
    return { at: [x, y], dir: 'left', tail: Array.from({ length: 9 }, (_, n) => [x + n + 1, y]) };
  });
  const level = parseLevel({ terrain: Array(300).fill('.'.repeat(300)), arrows });
  expect(legalMoves(level, initialState(level))).toHaveLength(300);
  const game = Game.replay(level, [...arrows.keys()]);
  expect(game.status).toBe('won');
  game.undo();
  expect(legalMoves(level, game.state)).toEqual([8999]);
});
