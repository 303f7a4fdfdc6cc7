import { reachablePositions } from '@arrow-exodus/baseline';
import { Game, parseLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, it } from 'vitest';
import { findTrap, hint, reviewLine, solve } from '../../src/index';
import { draw, fixtureLevels, stackedLevels } from './boards';

// Arrow 0 needs the wall. Arrow 1 would take it, and 2 and 3 are free.
const door = draw(['#v#^', '>%..', '###v']);
const [NEEDY, SPARE, THIEF, OTHER] = [0, 1, 2, 3];

describe('hint', () => {
  it('gives away more with each rung', () => {
    expect(hint(door, { moves: [], rung: 1 })).toEqual({ kind: 'winnable' });
    expect(hint(door, { moves: [], rung: 2 })).toMatchObject({
      kind: 'avoid',
      move: THIEF,
      reason: { kind: 'stranded' },
    });
    expect(hint(door, { moves: [SPARE, OTHER], rung: 3 })).toEqual({ kind: 'safe', move: NEEDY });
    expect(hint(door, { moves: [NEEDY], rung: 2 })).toMatchObject({ kind: 'no-trap' });
  });

  it('blames a move only if the moves lead to the state', () => {
    const state = structuredClone(Game.replay(parseLevel(door), [SPARE, THIEF]).state);
    expect(hint(door, { state, moves: [SPARE, THIEF] })).toMatchObject({ move: THIEF });
    for (const moves of [[THIEF], [SPARE, NEEDY], [SPARE, SPARE], [SPARE, 9]]) {
      expect(hint(door, { state, moves })).toEqual(hint(door, { state }));
    }
  });

  it.each([1, 2, 3])('names the move that lost, on rung %i', (rung) => {
    expect(hint(door, { moves: [SPARE, THIEF, OTHER], rung })).toMatchObject({
      kind: 'lost',
      index: 1,
      move: THIEF,
      reason: { kind: 'stranded', arrows: [NEEDY] },
    });
  });

  it('blames no move for a level that could never be won', () => {
    expect(hint(draw(['><v']), { moves: [2] })).toMatchObject({
      kind: 'unsolvable',
      reason: { kind: 'deadlock' },
    });
  });

  it('tells a win and a spent budget from a loss', () => {
    expect(hint(door, { moves: solve(door).moves, rung: 3 })).toEqual({ kind: 'won' });
    expect(hint(fixtureLevels('speed-13')[0], { budget: 3 })).toEqual({
      kind: 'out-of-budget',
    });
  });

  it('refuses a move that cannot be made, and a rung that does not exist', () => {
    expect(() => hint(door, { moves: [SPARE, SPARE] })).toThrow('move 2: arrow 1 is gone');
    expect(() => hint(door, { moves: [], rung: 4 })).toThrow(
      'rung: expected one of 1, 2, 3, found 4',
    );
  });

  it('wins when its last rung is followed', () => {
    for (const level of fixtureLevels('speed-13')) {
      const game = new Game(level);
      while (game.status === 'playing') game.tap(hint(level, { moves: game.moves, rung: 3 }).move);
      expect(game.status).toBe('won');
    }
  });
});

describe('reviewLine', () => {
  it('counts a standing trap as fresh only once', () => {
    const level = draw(['#v#..', '>%...', '###>>']);
    expect(reviewLine(level, { moves: [3, 2] })).toEqual([
      { legal: [0, 1, 3], safe: [0, 3], tight: false, fresh: false },
      { legal: [0, 1, 2], safe: [0, 2], tight: false, fresh: false },
      { legal: [0, 1], safe: [0], tight: true, fresh: false },
    ]);
  });

  it.each([
    ['one room', fixtureLevels('speed-13').slice(0, 10)],
    ['two rooms', stackedLevels(500).filter((level) => findTrap(level).losable)],
  ])('finds the safe moves along lines that win and lines that lose, in %s', (_, levels) => {
    for (const [i, level] of levels.entries()) {
      const line = [];
      const expected = [];
      for (let [position] = reachablePositions(level); position.moves.length > 0; ) {
        const safe = position.moves.filter(({ next }) => next.live);
        expected.push(safe.map(({ move }) => move));
        const { move, next } = (i % 2 ? safe : position.moves).at(-1);
        line.push(move);
        position = next;
      }
      expect(
        reviewLine(level, { moves: line })
          .slice(0, line.length)
          .map(({ safe }) => safe),
      ).toEqual(expected);
    }
  });
});

it('keeps rooms apart that a one-use tile joined until it was used', () => {
  const terrain = ['.#...', '.%...', '..%..', '../.%', '.....'];
  const all = [
    { at: [3, 3], dir: 'left' },
    { at: [0, 1], dir: 'right' },
    { at: [0, 3], dir: 'right' },
    { at: [2, 1], dir: 'right' },
    { at: [1, 4], dir: 'up' },
    { at: [1, 2], dir: 'right' },
  ];
  const random = new Random(1);
  for (let trial = 0; trial < 200; trial++) {
    const arrows = [];
    for (const arrow of all)
      if (random.below(6) > 0) arrows.splice(random.below(arrows.length + 1), 0, arrow);
    const level = parseLevel({ format: 2, terrain, oneUse: [[2, 3]], arrows });
    const [start] = reachablePositions(level);
    const safe = start.moves.filter(({ next }) => next.live).map(({ move }) => move);
    expect(reviewLine(level)[0].safe, JSON.stringify(arrows)).toEqual(safe);
    const { moves } = findTrap(level);
    const end = moves?.reduce((at, made) => at.moves.find(({ move }) => move === made).next, start);
    expect(end?.live).not.toBe(true);
  }
});
