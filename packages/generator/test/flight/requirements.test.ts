import { describe, expect, it } from 'vitest';
import { chapterOf, checkGates, removeIdleParts } from '../../src/index';
import { ONE_DOOR } from '../one-door';

describe('checkGates', () => {
  it('accepts a level on the very end of a band', () => {
    const gates = { freshShare: { min: 0.5, max: 0.5 }, explainedShare: { min: 1 } };
    expect(checkGates(ONE_DOOR, gates)).toEqual([]);
  });

  it('lists every requirement that is missed', () => {
    const misses = checkGates(ONE_DOOR, {
      safety: { max: 0.6 },
      width: { min: 2.4, max: 3.6 },
      lookaheadWin: { max: 0.1 },
      vetoBots: ['scan'],
      mechanics: ['wall', 'twin'],
      noIdleParts: true,
    });
    expect(misses.map(({ gate, message }) => [gate, message])).toEqual([
      ['safety', 'safety is 0.75, and should be at most 0.6'],
      ['width', 'width is 1.5, and should be from 2.4 to 3.6'],
      ['lookaheadWin', 'lookaheadWin is 1, and should be at most 0.1'],
      ['vetoBots', 'these bots win: scan'],
      ['mechanics', 'the level has no twin'],
      ['noIdleParts', 'idle: pit at (1,1)'],
    ]);
  });

  it('passes no level that cannot be won', () => {
    const shut = { ...ONE_DOOR, terrain: ONE_DOOR.terrain.with(0, '#####') };
    expect(checkGates(shut, {})).toMatchObject([{ gate: 'solvable' }]);
  });
});

describe('removeIdleParts', () => {
  it('takes out idle tiles and locks, and keeps the rest', () => {
    const arrows = [
      { at: [2, 0], dir: 'right', meta: 'red' },
      { at: [1, 0], dir: 'right', lock: 1 },
    ];
    const level = removeIdleParts({ name: 'Queue', terrain: ['o...', '1/.1'], arrows });
    expect(level).toMatchObject({ name: 'Queue', terrain: ['....', '....'] });
    expect(level.arrows).toEqual([arrows[0], { at: [1, 0], dir: 'right' }]);
  });

  it('keeps one of two parts that stand in for each other', () => {
    const level = removeIdleParts({ terrain: ['.oo#'], arrows: [{ at: [0, 0], dir: 'right' }] });
    expect(level.terrain[0].replaceAll('.', '')).toBe('o#');
  });
});

describe('chapterOf', () => {
  it.each([
    [0, 0, 1],
    [0.37, 0.28, 5],
    [0.9, 0.1, 2],
    [0.45, 0.45, 6],
    [1, 0.9, 10],
  ])('puts tight share %d with fresh share %d in chapter %i', (tightShare, freshShare, chapter) => {
    expect(chapterOf({ tightShare, freshShare })).toBe(chapter);
  });
});
