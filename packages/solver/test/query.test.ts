import { Game, initialState, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { analyze, estimate, findTrap, hint, reviewLine, solve, whyDead } from '../src';
import { draw } from './flight/boards';

// Arrow 1 can leave only by the wall, and arrow 0 takes it if it goes first.
const flight = draw(['#v#', '>%#', '#.#']);
const dial = parseLevel(levelSet('dial').find(({ expected }) => expected.minTurns > 1).level);

// Only the steps of a reason depend on how the position was reached.
const reasonSentence = (...query) => whyDead(...query)?.sentence;

describe.each([
  ['flight', flight, [0], [solve, analyze, findTrap, estimate, reasonSentence]],
  ['dial', dial, ['left', 'left'], [solve, analyze, findTrap, hint]],
])('a position of a %s level', (_, level, moves, queries) => {
  const game = Game.replay(level, moves);
  const { state } = game;

  it.each(queries)('is the same to query %# as moves or as a state', (query) => {
    const expected = query(level, { state });
    expect(expected).not.toEqual(query(level));
    const saved = JSON.parse(JSON.stringify(state));
    for (const position of [{ moves }, { state: saved }, { state, moves }]) {
      expect(query(level, position)).toEqual(expected);
    }
  });

  it.each([solve, analyze, findTrap, hint])(
    'is never mistaken for options by query %#',
    (query) => {
      for (const slip of [moves, state, game, { state: game }, 3]) {
        expect(() => query(level, slip)).toThrow(expect.objectContaining({ code: 'bad-option' }));
      }
    },
  );

  it.each([solve, analyze, findTrap, hint])('gets a named cause from query %#', (query) => {
    const other = initialState(level === dial ? flight : dial);
    expect(() => query(game)).toThrow('level: this is a game or its state');
    expect(() => query(state)).toThrow('level: this is a game or its state');
    expect(() => query(level, { state: other })).toThrow('state: it is not a state of this level');
    expect(() => query(level, { state: moves })).toThrow('state: it is not a state of this level');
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

it('a query that has no meaning on a dial board says so', () => {
  for (const query of [whyDead, estimate, reviewLine]) {
    expect(() => query(dial)).toThrow('expected a flight level, found a dial level');
  }
});

describe.each([solve, analyze, findTrap, estimate, hint, whyDead, reviewLine])(
  'query %#',
  (query) => {
    const json = { terrain: ['..'], arrows: [{ at: [0, 0], dir: 'up' }] };

    it('refuses an unknown option, and names the nearest', () => {
      const error = { code: 'bad-option', option: 'stat', nearest: 'state' };
      expect(() => query(json, { stat: 1 })).toThrow(expect.objectContaining(error));
      expect(query(json, { stat: undefined })).toEqual(query(json));
    });

    it('gives no answer for a level with an unknown field, until that is named as harmless', () => {
      const foreign = { ...json, maxMoves: 3 };
      for (const level of [foreign, JSON.stringify(foreign)]) {
        expect(() => query(level)).toThrow('maxMoves');
        expect(query(level, { ignoreFields: ['maxMoves'] })).toEqual(query(json));
      }
    });
  },
);
