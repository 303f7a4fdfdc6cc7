import { Game, initialState, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { analyze, dialHint, estimate, findTrap, hint, reviewLine, solve, whyDead } from '../src';
import { draw } from './flight/boards';

// Arrow 1 can leave only by the wall, and arrow 0 takes it if it goes first.
const flight = draw(['#v#', '>%#', '#.#']);
const dial = parseLevel(levelSet('dial').find(({ expected }) => expected.minTurns > 1).level);

describe.each([
  ['flight', flight, [0], [solve, analyze, findTrap, estimate, whyDead]],
  ['dial', dial, ['left', 'left'], [solve, analyze, findTrap, (l, o) => dialHint(l, o)]],
])('a position of a %s level', (_, level, moves, queries) => {
  const game = Game.replay(level, moves);
  const { state } = game;

  it.each(queries)('is the same to query %# however it is passed', (query) => {
    const expected = query(level, { state });
    expect(expected).not.toEqual(query(level));
    const saved = JSON.parse(JSON.stringify(state));
    for (const slip of [{ moves }, moves, state, saved, game, { ...state }, { state, moves }]) {
      expect(query(level, slip)).toEqual(expected);
    }
  });

  it('is the same to hint, in the released form too', () => {
    const expected = hint(level, { moves, rung: 3 });
    expect(hint(level, moves, 3)).toEqual(expected);
    expect(hint(level, moves, 3, { budget: 1000 })).toEqual(expected);
    expect(hint(level, game, { rung: 3 })).toEqual(expected);
    expect(hint(level).kind).toBe('winnable');
    expect(hint(level, 3)).toEqual(hint(level, { rung: 3 }));
  });

  it.each([solve, analyze, findTrap, hint])('gets a named cause from query %#', (query) => {
    const other = initialState(level === dial ? flight : dial);
    expect(() => query(game)).toThrow('level: this is a game or its state');
    expect(() => query(state)).toThrow('level: this is a game or its state');
    expect(() => query(level, other)).toThrow('state: it is not a state of this level');
    expect(() => query(level, { state: moves })).toThrow('pass a list of moves as { moves }');
    expect(() => query(level, { moves: '0' })).toThrow('moves: expected a list');
    expect(() => query(level, { moves: [999] })).toThrow('move 1: there is no');
    expect(() => query(level, { budget: '5' })).toThrow(/budget: expected a number.*found "5"/);
    expect(() => query()).toThrow('level: expected an object');
  });
});

describe('a state of another level with as many rows and arrows is refused', () => {
  const start = initialState(flight);
  const [first, second] = start.arrows;

  it.each([
    ['wider rows', initialState(draw(['#v##', '>%##', '#.##']))],
    ['stone gone', initialState(draw(['#v#', '>%.', '#.#']))],
    ['a wall more', initialState(draw(['#v#', '>%#', '#%#']))],
    ['an arrow turned', initialState(draw(['#^#', '>%#', '#.#']))],
    ['an arrow elsewhere', { ...start, arrows: [{ ...first, at: [1, 2] }, second] }],
    ['a wrong count', { ...start, arrows: [null, second] }],
    ['a level', flight],
  ])('with %s', (_, state) => {
    for (const query of [solve, analyze, findTrap, estimate, hint, whyDead, reviewLine]) {
      expect(() => query(flight, { state })).toThrow('state: it is not a state of this level');
    }
  });
});

it('a game may be given as the state', () => {
  expect(solve(flight, { state: Game.replay(flight, [0]) }).solvable).toBe(false);
});

it('a query that has no meaning on a dial board says so', () => {
  for (const query of [whyDead, estimate, reviewLine]) {
    expect(() => query(dial)).toThrow('takes a flight level, not a dial one');
  }
});

describe('what has no effect is listed', () => {
  const json = { terrain: ['..'], arrows: [{ at: [0, 0], dir: 'up', needsKey: 1 }], maxMoves: 3 };

  it.each([solve, analyze, findTrap, estimate, hint])('by query %#', (query) => {
    const { ignored } = query(json, { explainedshare: true });
    expect(ignored).toEqual(['maxMoves', 'needsKey', 'explainedshare']);
    expect(query(JSON.stringify(json)).ignored).toEqual(['maxMoves', 'needsKey']);
    expect(query(flight)).not.toHaveProperty('ignored');
  });

  it('or refused, where the answer has no place for it', () => {
    expect(() => whyDead(flight, { stat: 1 })).toThrow('stat: unknown option');
    expect(whyDead(flight, { stat: undefined })).toBeUndefined();
  });
});
