import { plainDialAnalysis, plainDialAudit, plainMinTurns } from '@arrow-exodus/baseline';
import { Game, HEX_STEPS, initialState, isWon, parseLevel, tap } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { expect, test } from 'vitest';
import { Batch, pieceSetOf } from '../../src/dial/batch';
import { compile, settle } from '../../src/dial/position';
import { searchTurns } from '../../src/dial/turn-search';
import { analyze, deadTurnAudit, hint, solveRotations } from '../../src/index';
import { randomDialLevel, randomState } from './boards';

const levels = Array.from({ length: 150 }, (_, seed) => randomDialLevel(seed));

test('every measure equals that of the plain solver', () => {
  const analyses = levels.map((level) => analyze(level));
  for (const [seed, level] of levels.entries()) {
    expect(analyses[seed], `seed ${seed}`).toMatchObject(plainDialAnalysis(level));
  }
  expect(analyses.some((analysis) => analysis.blindStates > 0)).toBe(true);
  expect(analyses.some((analysis) => !analysis.solvable)).toBe(true);
});

test('par and the audit equal those of the plain solver from any state', () => {
  for (const [seed, level] of levels.entries()) {
    const state = randomState(level, seed);
    expect(solveRotations(level, { state }).minTurns).toBe(plainMinTurns(level, state));
    expect(deadTurnAudit(level, { state })).toMatchObject(plainDialAudit(level, state));
  }
});

test('following the hints from any state wins in the turns promised', () => {
  for (const [seed, { level, expected }] of levelSet('dial').entries()) {
    if (!expected.solvable) continue;
    const parsed = parseLevel(level);
    let state = randomState(parsed, seed);
    const due = state.turns + (hint(parsed, { state }).turnsLeft ?? 0);
    while (!isWon(state)) {
      const { turns, move } = hint(parsed, { state, rung: 3 });
      for (const each of [...turns, move]) {
        const result = tap(parsed, state, each);
        expect(result.outcome).toBe('moved');
        state = result.state;
      }
    }
    expect(state.turns).toBe(due);
    expect(hint(parsed, { state })).toEqual({ kind: 'won' });
  }
});

test('the pieces of an interlock are stuck by themselves, and each is needed', () => {
  const jammed = [...levels, ...levelSet('dial').map(({ level }) => parseLevel(level))]
    .map((level) => ({ level, ...solveRotations(level) }))
    .filter(({ solvable }) => !solvable);
  expect(jammed.length).toBeGreaterThan(3);
  for (const { level, reason, stuck } of jammed) {
    const canClear = (group) => {
      const pieces = level.pieces.map((_, piece) => group.includes(piece));
      const state = { ...initialState(level), pieces, cleared: pieces.length - group.length };
      return plainMinTurns(level, state) !== undefined;
    };
    expect(stuck).toEqual(expect.arrayContaining(reason.pieces));
    expect(canClear(reason.pieces)).toBe(false);
    for (const piece of reason.pieces) {
      expect(canClear(reason.pieces.filter((other) => other !== piece))).toBe(true);
    }
  }
});

test.each([31, 32, 33, 64, 65, 130])(
  'a level keeps its measures behind %i other pieces',
  (many) => {
    const { level, expected } = levelSet('dial')[17];
    const spare = Array.from({ length: many }, (_, i) => ({
      cells: [[(i % 20) - 10, 10 + Math.floor(i / 20)]],
      dir: 0,
    }));
    const crowded = parseLevel({ ...level, radius: 30, pieces: [...spare, ...level.pieces] });
    const pieces = crowded.pieces.map((_, piece) => piece >= many);
    const state = { ...initialState(crowded), pieces, cleared: many };
    const { name: _, ...measures } = expected;
    expect(analyze(crowded, { state })).toMatchObject(measures);
  },
);

test('a board of hundreds of pieces gets a winning line, and soon says what it cannot count', () => {
  const level = randomDialLevel(1, { radius: 14, count: 200, longest: 3 });
  const analysis = analyze(level);
  expect(level.pieces).toHaveLength(200);
  expect(analysis.overBudget).toContain('states');
  expect(analysis.visited).toBeLessThan(1000);
  expect(analysis.minTurns).toBeLessThanOrEqual(Math.min(...Object.values(analysis.bots)));
  const game = Game.replay(level, analysis.moves);
  expect([game.status, game.state.turns]).toEqual(['won', analysis.minTurns]);
});

test('a narrow search that widens finds the par of one that drops nothing', () => {
  for (let seed = 0; seed < 12; seed++) {
    const level = randomDialLevel(seed, { radius: 13, count: 450, longest: 1 + (seed % 2) });
    const { blockers, start } = compile(level);
    const search = (limits) =>
      runSync(searchTurns(blockers, start, limits, { visited: 0, budget: 1e6 }));
    const whole = search({ width: 1e6 });
    expect(search({ width: 48 }).isWhole).toBe(false);
    const { minTurns, moves } = solveRotations(level);
    expect(minTurns).toBe(whole.turns.length);
    expect(Game.replay(level, moves).status).toBe('won');
    // The bound keeps a line that only just fits.
    expect(search({ width: 1e6, shorterThan: minTurns + 1 }).turns).toHaveLength(minTurns);
  }
});

test('a position is never called hopeless within its par, and often is a turn short of it', () => {
  let caught = 0;
  for (let seed = 0; seed < 40; seed++) {
    const level = randomDialLevel(seed, { radius: 9, count: 230, longest: 1 });
    const { minTurns } = solveRotations(level);
    const { blockers, start } = compile(level);
    const pieces = pieceSetOf(settle(blockers, start).pieces, level.pieces.length);
    const batch = new Batch(blockers, start.orientation, [pieces]);
    expect(runSync(batch.cannotClearWithin(minTurns)), `seed ${seed}`).toBe(0);
    caught += runSync(batch.cannotClearWithin(minTurns - 1));
  }
  expect(caught).toBeGreaterThan(10);
});

test('an interlock among hundreds of stuck pieces is narrowed to the few that need each other', () => {
  const ring = (radius) =>
    HEX_STEPS.flatMap(([q, r], side) => {
      const [dq, dr] = HEX_STEPS[(side + 2) % 6];
      return Array.from({ length: radius }, (_, i) => [q * radius + dq * i, r * radius + dr * i]);
    });
  const inside = [1, 2, 3, 4, 5, 6, 7, 8].flatMap(ring).map((cell) => ({ cells: [cell], dir: 0 }));
  const pieces = [...inside, { cells: ring(9), dir: 0 }];
  const { stuck, reason } = solveRotations({ radius: 9, pieces });
  expect(stuck).toHaveLength(217);
  expect(reason.pieces).toEqual([expect.any(Number), 216]);
});
