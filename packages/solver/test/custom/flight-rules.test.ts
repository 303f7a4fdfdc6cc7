import { reachablePositions } from '@arrow-exodus/baseline';
import { initialState, isMonotone, isWon, legalMoves, tap } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import {
  analyzeBlocking,
  analyzeCustom,
  findTrapCustom,
  hintCustom,
  solveCustom,
} from '../../src/custom';
import { analyze, hint, solve } from '../../src/index';
import { expectMeasures, fixtureLevels, withQueue } from '../flight/boards';

/** Flight, as a game that the solver does not know. */
function rulesOf(level, name = (move) => move) {
  const spins = level.arrows.some(({ spin }) => spin);
  const movesOf = (state) => legalMoves(level, state);
  return {
    start: initialState(level),
    moves: (state) => movesOf(state).map(name),
    play: (state, move) => tap(level, state, Number(move)).state,
    key: ({ terrain, arrows, moves }) =>
      `${terrain}${arrows.map((pose) => pose && pose.at + pose.dir)}${spins && moves % 4}`,
    isWon,
    piecesLeft: ({ arrows }) =>
      level.arrows.reduce((sum, { twin }, i) => sum + (arrows[i] ? (twin ? 0.5 : 1) : 0), 0),
  };
}

const levels = [...fixtureLevels('flight'), ...fixtureLevels('format-2')].filter(
  (level) => level.arrows.length <= 8,
);
const withTraps = levels.filter((level) => analyze(level).safety < 1);
const isLive = (level, moves) => solve(level, { moves }).solvable;

describe('flight, given as custom rules', () => {
  it('has the verdict and measures of the flight solver, past 32 moves too', () => {
    const wide = withTraps.slice(0, 40).filter(({ arrows }) => arrows.length <= 4);
    expect(wide.length).toBeGreaterThan(3);
    for (const level of [...levels, ...wide.map((level) => withQueue(level, 31))]) {
      const { bots, reason, waves, freeAtStart, ...expected } = analyze(level, { trapDepth: true });
      expectMeasures(analyzeCustom(rulesOf(level, String), { trapDepth: true }), expected, level);
    }
  });

  it('has its profile', () => {
    const rounded = ({ profile }) => profile.flatMap(Object.values).map((n) => n.toFixed(9));
    for (const level of withTraps.slice(0, 30)) {
      const custom = analyzeCustom(rulesOf(level), { profile: true });
      expect(rounded(custom)).toEqual(rounded(analyze(level, { profile: true })));
    }
  });

  it('is won by the line that is found', () => {
    for (const level of levels) {
      const { solvable, moves } = solveCustom(rulesOf(level));
      expect(solvable).toBe(solve(level).solvable);
      if (solvable) expect(hint(level, { moves }).kind).toBe('won');
    }
  });

  it('is losable just when a random player can lose, by a shortest losing line', () => {
    for (const level of levels) {
      const { randomWin } = analyze(level);
      const { losable, moves } = findTrapCustom(rulesOf(level));
      expect(losable).toBe(randomWin === undefined ? undefined : randomWin < 1);
      if (!losable) continue;
      expect([isLive(level, moves.slice(0, -1)), isLive(level, moves)]).toEqual([true, false]);
      let layer = reachablePositions(level).slice(0, 1);
      for (let i = 1; i < moves.length; i++) {
        layer = [...new Set(layer.flatMap(({ moves }) => moves.map(({ next }) => next)))];
      }
      expect(layer.every(({ live }) => live)).toBe(true);
    }
  });

  it('gives hints of the same kind, and true ones', () => {
    for (const level of withTraps.slice(0, 60)) {
      const rules = rulesOf(level);
      const line = findTrapCustom(rules).moves;
      const before = line.slice(0, -1);
      expect(hintCustom(rules, { moves: before })).toEqual({ kind: 'winnable' });
      for (const rung of [2, 3]) {
        const { kind, move } = hintCustom(rules, { moves: before, rung });
        expect(kind).toBe(hint(level, { moves: before, rung }).kind);
        expect(isLive(level, [...before, move])).toBe(rung === 3);
      }
      const { state } = line.reduce((last, move) => tap(level, last.state, move), {
        state: rules.start,
      });
      const moves = [...line, ...legalMoves(level, state).slice(0, 1)];
      expect(hint(level, { moves })).toMatchObject(hintCustom(rules, { moves }));
      expect(hintCustom(rules, { state })).toEqual({ kind: 'unsolvable' });
    }
  });
});

it('a monotone level, given as what blocks what, has its verdict and waves', () => {
  const isPlain = (level) =>
    isMonotone(level) &&
    level.format === 1 &&
    level.arrows.every(({ lock, twin }) => !lock && !twin);
  const blockersOf = (level, arrow) => {
    const state = initialState(level);
    for (const found = []; ; state.arrows[found.at(-1)] = null) {
      const [{ blocker }] = tap(level, state, arrow).flights;
      if (blocker?.kind !== 'arrow') return blocker ? [arrow] : found;
      state.cleared = found.push(blocker.arrow);
    }
  };
  const plain = levels.filter(isPlain);
  expect(plain.length).toBeGreaterThan(15);
  for (const level of plain) {
    const { solvable, waves, freeAtStart, width } = analyze(level);
    const result = analyzeBlocking(level.arrows.map((_, arrow) => blockersOf(level, arrow)));
    expect(result.solvable).toBe(solvable);
    if (!solvable) continue;
    expect(result).toMatchObject({ waves, freeAtStart });
    expect(hint(level, { moves: result.moves }).kind).toBe('won');
    expect(result.estimate.width.mean / width).toBeCloseTo(1, 1);
  }
});
