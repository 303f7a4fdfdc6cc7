import { Game } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { analyze, deadTurnAudit, hint, solveRotations } from '../../src/index';

const dial = (radius, ...pieces) => ({ rules: 'dial', radius, pieces });
const dot = (q, r, dir) => ({ cells: [[q, r]], dir });

//  . . .        0 and 1 face each other. 2 waits for 1, and 3 is free at once.
// . . . .
//. 0 . 1 2
// . . . .
//  3 . .
const standoff = dial(2, dot(-1, 0, 0), dot(1, 0, 3), dot(2, 0, 3), dot(-2, 2, 3));

//  0 0          Piece 0 is a closed ring round piece 1.
// 0 1 0
//  0 0
const ring = {
  cells: [
    [1, 0],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [0, -1],
    [1, -1],
  ],
  dir: 0,
};
const caged = dial(2, ring, dot(0, 0, 0), dot(2, 0, 0));

const searches = [solveRotations, analyze, deadTurnAudit, hint];

describe('the pace of a level', () => {
  test('counts the pieces that each turn frees, and the waves of taps', () => {
    expect(analyze(standoff)).toMatchObject({
      moves: [3, 'right', 0, 1, 2],
      freedPerTurn: [3],
      waves: 2,
      lockedShare: 0.75,
    });
  });

  test('marks the random player as a sample, and repeats it for a seed', () => {
    const sample = (seed) => analyze(standoff, { seed }).randomPlayer;
    expect(sample(7)).toMatchObject({ sample: true, seed: 7, games: 100 });
    expect(sample(7)).toEqual(sample(7));
    expect(sample(7).actionsPerPiece).not.toBe(sample(8).actionsPerPiece);
  });

  test('has the random player take about three actions over a lone piece: tap, left or right', () => {
    const { actionsPerPiece } = analyze(dial(1, dot(0, 0, 0))).randomPlayer;
    expect(Math.abs(actionsPerPiece - 3)).toBeLessThan(0.75);
  });
});

describe('the three ways to fail', () => {
  test('an unsolvable level says which pieces lock each other', () => {
    const reason = { kind: 'interlock', pieces: [0, 1] };
    expect(analyze(caged)).toMatchObject({ verdict: 'unsolvable', reason, stuck: [0, 1] });
    expect(hint(caged)).toEqual({ kind: 'unsolvable', reason });
    expect(deadTurnAudit(caged)).toMatchObject({ solvable: false, states: 12, deadEnds: 12 });
  });

  test('a search that runs out says nothing about the level', () => {
    const { level } = levelSet('dial')[23];
    for (const search of [solveRotations, analyze, deadTurnAudit]) {
      const { visited, ...answer } = search(level, { budget: 6 });
      expect(answer).toEqual({ verdict: 'out-of-budget' });
      expect(visited).toBeLessThanOrEqual(6);
    }
    expect(hint(level, { budget: 6 })).toEqual({ kind: 'out-of-budget' });
  });

  test('a budget of just the positions visited is enough', () => {
    for (const search of [solveRotations, analyze, deadTurnAudit]) {
      const answer = search(standoff);
      expect(search(standoff, { budget: answer.visited })).toEqual(answer);
    }
  });

  test.each(searches)('an invalid level or option is an error (%#)', (search) => {
    const failure = (code) => expect.objectContaining({ code });
    const { state } = new Game(caged);
    expect(() => search(dial(1, dot(5, 5, 0)))).toThrow(failure('invalid-level'));
    if (search !== analyze && search !== hint)
      expect(() => search(levelSet('flight')[0].level)).toThrow(failure('bad-option'));
    expect(() => search(standoff, { state })).toThrow(failure('bad-option'));
    expect(() => search(standoff, { budget: Number.NaN })).toThrow(failure('bad-option'));
  });
});
