import { plainAnalyze, reachablePositions } from '@arrow-exodus/baseline';
import { Game, parseLevel, tap } from '@arrow-exodus/core';
import { describe, expect, it, vi } from 'vitest';
import { symmetryClassesOf } from '../../src/flight/measure/symmetry';
import { analyze, solve } from '../../src/index';
import { draw, expectMeasures, fixtureLevels } from './boards';

vi.mock('../../src/flight/measure/symmetry', { spy: true });

/** The level, with a row of free arrows under it, out of order, that each fall into a pit. */
function withFree(level, count, fields = {}) {
  const width = Math.max(count, level.terrain[0].length + 1);
  const top = level.terrain.map((row) => row.padEnd(width, 'o'));
  const free = Array.from({ length: count }, (_, i) => ({
    at: [(i + 2) % count, top.length + 1],
    dir: i % 2 ? 'up' : 'down',
    ...fields,
  }));
  const terrain = [...top, 'o'.repeat(width), '.'.repeat(width)];
  return parseLevel({ ...level, terrain, arrows: [...free, ...level.arrows] });
}

const small = [...fixtureLevels('flight'), ...fixtureLevels('format-2')].filter(
  (level) => level.arrows.length <= 5 && analyze(level).safety < 1,
);
const levels = small
  .filter((_, i) => i % 2 === 0)
  .map((level, i) => withFree(level, 4 + (i % 2), { lock: i % 3 === 0 ? 1 : 0 }));

describe('arrows that play alike', () => {
  it('add a position each, and do not double them', () => {
    const trap = draw(['#o##', '#>.%', '#^##']);
    const { visited } = analyze(trap);
    const analysis = analyze(withFree(trap, 16), { idleParts: true, explainedShare: true });
    expect(analysis.visited).toBe(17 * visited);
    expect(analysis).not.toHaveProperty('overBudget');
  });

  it('are counted on a monotone board too', () => {
    const analysis = analyze(draw(['^'.repeat(100)]));
    expect(analysis).toMatchObject({ visited: 101, width: 50.5, searchEffort: 1 });
  });

  it('may wait for one arrow, and hold up another', () => {
    const tail = [1, 2, 3, 4].map((x) => [x, 0]);
    const level = draw(['<.....', '>^^^^%'], { 0: { tail } });
    expect(analyze(level).visited).toBe(7);
    expectMeasures(analyze(level), plainAnalyze(level), level);
  });

  it('give the measures and bots of the plain solver', () => {
    expect(levels.length).toBeGreaterThan(20);
    let folded = 0;
    for (const level of levels) {
      const analysis = analyze(level, { prunes: [] });
      expectMeasures(analysis, plainAnalyze(level), level);
      if (analysis.visited < reachablePositions(level).length) folded++;
    }
    expect(folded).toBeGreaterThan(levels.length / 2);
  });

  it('give every extra as if they were told apart', () => {
    const extras = { explainedShare: true, trapDepth: true, idleParts: true, reasoner: true };
    const rounded = (level) => {
      const { visited, traps, ...rest } = analyze(level, {
        ...extras,
        lookahead: 2,
        profile: true,
      });
      const lastMoves = traps?.unexplained.map((line) => line.at(-1)).sort();
      const round = (_, value) => (typeof value === 'number' ? value.toPrecision(8) : value);
      return JSON.parse(JSON.stringify({ ...rest, ...traps, unexplained: lastMoves }, round));
    };
    const folded = levels.map(rounded);
    symmetryClassesOf.mockImplementation(() => []);
    const apart = levels.map(rounded);
    symmetryClassesOf.mockRestore();
    expect(folded).toEqual(apart);
  });

  it('each get a line of their own for a trap with no short reason', () => {
    const crowded = fixtureLevels('speed-13').map((level) => withFree(level, 4));
    const found = crowded.slice(0, 6).flatMap((level) => {
      const lines = analyze(level, { explainedShare: true }).traps?.unexplained ?? [];
      return lines.filter((line) => line.at(-1) < 4).map((line) => ({ level, line }));
    });
    expect(found.length).toBeGreaterThanOrEqual(4);
    for (const { level, line } of found) {
      const { state } = Game.replay(level, line.slice(0, -1));
      expect(solve(level, { state }).solvable).toBe(true);
      const after = tap(level, state, line.at(-1));
      expect(after.outcome).toBe('moved');
      expect(solve(level, { state: after.state }).solvable).toBe(false);
    }
  });
});
