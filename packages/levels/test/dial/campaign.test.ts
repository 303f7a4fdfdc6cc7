// The campaign's red lines. Every figure is recomputed from the stored board.

import { Game, initialState, legalMoves, tap } from '@arrow-exodus/core';
import { analyze, solve } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { dialCampaign, dialChapters } from '../../src/index';
import { levelId } from '../level-id';

const entries = dialChapters().flatMap(({ levels }) => levels);
const levels = dialCampaign().map((level, i) => ({
  ...entries[i],
  level,
  analysis: analyze(level),
}));
const inChapter = (number) => levels.filter(({ chapter }) => chapter === number);
const wasteOf = ({ analysis }) => Math.min(...Object.values(analysis.bots)) / analysis.minTurns;
const freePieces = (level, state) => legalMoves(level, state).filter(Number.isInteger);

function tapAllFree(level, state) {
  const [piece] = freePieces(level, state);
  return piece === undefined ? state : tapAllFree(level, tap(level, state, piece).state);
}

test('there are 48 levels in four chapters, named in both languages', () => {
  expect(dialChapters().map(({ levels }) => levels.length)).toEqual([8, 12, 14, 14]);
  for (const { name } of dialChapters()) {
    expect(name).toEqual({
      en: expect.stringMatching(/\w/),
      zh: expect.stringMatching(/\p{sc=Han}/u),
    });
  }
});

test('no two levels have the same id, or even the same bodies', () => {
  const bodies = levels.map(({ level }) => `${level.pieces.map(({ cells }) => cells).sort()}`);
  expect(new Set(bodies).size).toBe(48);
  expect(new Set(levels.map(({ id }) => id)).size).toBe(48);
});

describe.each(levels)('$name', ({ level, analysis, id, name, chapter, par }) => {
  test('is what its entry says, and can be won at par', () => {
    expect(level).toMatchObject({ id, name, chapter, tutorial: chapter === 1 });
    expect(id).toBe(levelId(level));
    expect(par).toBe(analysis.minTurns);
    const game = Game.replay(level, analysis.moves);
    expect([game.status, game.state.turns]).toEqual(['won', par]);
  });

  test('passes the fairness gate', () => {
    expect(analysis).toMatchObject({ opensBothWays: true, deadEnds: 0, blindStates: 0 });
    expect(analysis.overBudget).toBeUndefined();
    expect(analysis.lockedShare).toBeGreaterThanOrEqual(0.7);
    expect(analysis.lockedShare).toBeLessThanOrEqual(0.9);
  });

  test('frees at least two pieces on the first turn of every best line', () => {
    const locked = tapAllFree(level, initialState(level));
    const bestStarts = ['left', 'right']
      .map((turn) => tap(level, locked, turn).state)
      .filter((state) => solve(level, { state }).minTurns === par - 1);
    const freed = bestStarts.map((state) => tapAllFree(level, state).cleared - locked.cleared);
    expect(freed).not.toEqual([]);
    expect(Math.min(...freed)).toBeGreaterThanOrEqual(2);
  });
});

test('the lead-in needs one or two turns', () => {
  expect(inChapter(1).map(({ analysis }) => analysis.minTurns)).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
});

test('the other 40 have 12 to 18 pieces and need at least three turns', () => {
  for (const { level, analysis } of levels.slice(8)) {
    expect(level.pieces.length).toBeGreaterThanOrEqual(12);
    expect(level.pieces.length).toBeLessThanOrEqual(18);
    expect(analysis.minTurns).toBeGreaterThanOrEqual(3);
  }
});

test.each(inChapter(2))('$name is built on a deep lock', ({ level }) => {
  const lock = new Game({ ...level, pieces: level.pieces.slice(0, 4) }).level;
  const opens = (forth, back) => {
    const game = new Game(lock);
    return [forth, 1, forth, 2, back, 0, 3].every((move) => {
      const free = freePieces(lock, game.state);
      game.tap(move);
      return `${free}` === (Number.isInteger(move) ? `${move}` : '');
    });
  };
  expect(opens('right', 'left') || opens('left', 'right')).toBe(true);
  expect(solve(lock).minTurns).toBe(3);
});

test('par never falls within the deep locks or the climbs, and the climbs reach nine turns', () => {
  const [locks, climbs] = [2, 3].map((n) => inChapter(n).map(({ analysis }) => analysis.minTurns));
  for (const pars of [locks, climbs]) expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  expect(climbs[0]).toBeGreaterThanOrEqual(Math.max(6, locks.at(-1)));
  expect(climbs.at(-1)).toBeGreaterThanOrEqual(9);
});

test('in the last chapter every bot needs 1.5 times par, and twice par on at least five levels', () => {
  const wastes = inChapter(4).map(wasteOf);
  expect(Math.min(...wastes)).toBeGreaterThanOrEqual(1.5);
  expect(wastes.filter((waste) => waste >= 2).length).toBeGreaterThanOrEqual(5);
});
