import { reachablePositions } from '@arrow-exodus/baseline';
import { checkLevel, Game, initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { partsOf, without } from '../../src/flight/measure/idle-parts';
import { analyze, solve, whyDead } from '../../src/index';
import { crossbreeds, draw, fixtureLevels, randomLevels } from './boards';

const solvable = (level) => solve(level).solvable;
const small = [...fixtureLevels('flight'), ...randomLevels(300)].filter(solvable);
const levels = [...small, ...crossbreeds(120).filter(solvable)];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

it('leaves the extras out unless they are asked for', () => {
  const analysis = analyze(fixtureLevels('speed-13')[0]);
  for (const extra of ['explainedShare', 'traps', 'trapDepth', 'profile', 'idleParts']) {
    expect(analysis).not.toHaveProperty(extra);
  }
});

it('gives trap depth and the look-ahead player as a walk over every position does', () => {
  for (const level of levels) {
    const longest = new Map();
    const chance = new Map();
    const depths = [];
    const positions = reachablePositions(level);
    for (const position of positions.toReversed()) {
      const next = position.moves.map((move) => move.next);
      longest.set(position, Math.max(0, ...next.map((child) => 1 + longest.get(child))));
      if (!position.live) continue;
      depths.push(...next.filter((child) => !child.live).map((child) => longest.get(child)));
      const choices = next.filter((child) => child.live || longest.get(child) >= 3);
      const wins = sum(choices.map((child) => chance.get(child) ?? 0));
      chance.set(position, next.length === 0 ? 1 : wins / choices.length);
    }
    const { trapDepth, lookaheadWin } = analyze(level, { trapDepth: true, lookahead: 3 });
    expect(trapDepth.max).toBe(Math.max(0, ...depths));
    expect(trapDepth.mean).toBeCloseTo(sum(depths) / (depths.length || 1), 9);
    expect(lookaheadWin).toBeCloseTo(chance.get(positions[0]), 9);
  }
});

it('gives a profile whose steps add up to the measures', () => {
  for (const level of levels) {
    const { profile, width, tightShare, freshShare } = analyze(level, { profile: true });
    const mean = (key) =>
      sum(profile.map((step) => step[key] * step.reach)) / sum(profile.map((step) => step.reach));
    expect(mean('width')).toBeCloseTo(width, 9);
    expect(mean('tight')).toBeCloseTo(tightShare, 9);
    expect(mean('fresh')).toBeCloseTo(freshShare, 9);
  }
});

it('gives lines that end in a trap with no short reason', () => {
  const lines = fixtureLevels('speed-13').flatMap((level) =>
    analyze(level, { explainedShare: true }).traps.unexplained.map((line) => ({ level, line })),
  );
  expect(lines.length).toBeGreaterThan(10);
  for (const { level, line } of lines) {
    const { state } = Game.replay(level, line);
    expect(solve(level, { state: Game.replay(level, line.slice(0, -1)).state }).solvable).toBe(
      true,
    );
    expect(solve(level, { state }).solvable).toBe(false);
    expect(whyDead(level, { state })?.arrows.length <= 5).toBe(false);
  }
});

describe('idle parts', () => {
  const idleIn = (level) => analyze(level, { idleParts: true }).idleParts;

  it('are those that change no legal move', () => {
    expect(idleIn(draw(['>\\#', '1o1', '.#%']))).toEqual([
      {
        kind: 'portal',
        cells: [
          [0, 1],
          [2, 1],
        ],
        arrows: [],
      },
      { kind: 'wall', cells: [[2, 2]], arrows: [] },
    ]);
  });

  it('include a lock that is open by the time the way is', () => {
    const level = draw(['>>.'], { 0: { lock: 1 } });
    expect(idleIn(level)).toEqual([{ kind: 'lock', cells: [[0, 0]], arrows: [0] }]);
  });

  it('are those without which core allows just the same lines', () => {
    function playAlike(a, b, stateA, stateB, seen) {
      const key = JSON.stringify([stateA, stateB]);
      if (seen.has(key)) return true;
      seen.add(key);
      const moves = legalMoves(a, stateA);
      if (`${moves}` !== `${legalMoves(b, stateB)}`) return false;
      return moves.every((m) =>
        playAlike(a, b, tap(a, stateA, m).state, tap(b, stateB, m).state, seen),
      );
    }
    const kinds = new Set();
    for (const level of small.filter(({ arrows }) => arrows.length <= 6)) {
      const idle = partsOf(level).filter((part) => {
        const json = without(part, level);
        if (checkLevel(json).length > 0) return false;
        const other = parseLevel(json);
        return playAlike(level, other, initialState(level), initialState(other), new Set());
      });
      expect(idleIn(level)).toEqual(idle);
      for (const { kind } of idle) kinds.add(kind);
    }
    expect(kinds.size).toBe(13);
  });
});
