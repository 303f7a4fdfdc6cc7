import { readFileSync } from 'node:fs';
import { initialState, isMonotone, isWon, legalMoves, tap } from '@arrow-exodus/core';
import { Random, runSync } from '@arrow-exodus/core/internal';
import { levelSetPath } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { compileLevel } from '../../src/flight/compile/compiled-level';
import { Playout } from '../../src/flight/measure/playout';
import { analyze, estimate, worstDecoys } from '../../src/index';
import { levelPrecedenceOf, wavesOf } from '../../src/internal';
import { draw, fixtureLevels, randomLevels, stepperLanes, TANGLED } from './boards';

/** The sum of gap / (gap + 8) over the taps that would cost a life, from core's flights alone. */
function decoyWeightAt(level, state) {
  const gapOf = ({ blocker, path }) => (blocker.at && blocker.kind !== 'revisit' ? path.length : 0);
  return level.arrows.reduce((sum, _, arrow) => {
    const { outcome, flights } = tap(level, state, arrow);
    if (outcome !== 'blocked' || flights[0].arrow !== arrow) return sum;
    const gap = Math.min(...flights.filter(({ blocker }) => blocker).map(gapOf));
    return sum + gap / (gap + 8);
  }, 0);
}

describe('decoys', () => {
  it('are 0.25 for an arrow that is blocked 8 cells ahead by the only free arrow', () => {
    expect(estimate(draw(['>........^'])).decoys.mean).toBeCloseTo(0.25, 8);
  });

  it('are none in a queue, and none for an arrow that is locked', () => {
    expect(estimate(draw(['>>>>>'])).decoys.mean).toBe(0);
    expect(estimate(draw(['>........^'], [{ lock: 1 }])).decoys.mean).toBe(0);
  });

  it.each(['flight', 'format-2'])('have intervals that hold the exact figures of %s', (name) => {
    const lines = readFileSync(levelSetPath(`${name}.decoys`), 'utf8')
      .trim()
      .split('\n');
    const cases = fixtureLevels(name)
      .map((level, i) => ({ level, exact: JSON.parse(lines[i]).decoys }))
      .filter(({ exact }) => exact !== null)
      .map(({ level, exact }, seed) => ({ exact, ...estimate(level, { seed }).decoys }));
    const held = cases.filter(({ low, exact, high }) => low <= exact && exact <= high);
    expect(cases.filter(({ exact }) => exact > 0).length).toBeGreaterThan(50);
    expect(held.length / cases.length).toBeGreaterThan(0.95);
    expect(cases.filter(({ mean, exact }) => Math.abs(mean - exact) > 0.1)).toEqual([]);
  });
});

it('a playout agrees with core on the legal moves and the gaps, all through random games', () => {
  const random = new Random(1);
  for (const level of [...randomLevels(1200, { arrows: 8 }), ...TANGLED, ...stepperLanes(300)]) {
    const { model } = runSync(compileLevel(level, undefined, true));
    const playout = new Playout(model);
    playout.restart();
    for (let state = initialState(level); ; ) {
      expect(playout.legalCount).toBe(legalMoves(level, state).length);
      expect(playout.decoyWeight, JSON.stringify(level)).toBeCloseTo(
        decoyWeightAt(level, state),
        7,
      );
      if (playout.legalCount === 0) break;
      const next = playout.anyLegalTap(random);
      playout.play(next);
      state = tap(level, state, model.pieces[next >> 2].arrow).state;
    }
  }
});

it("a monotone level's precedence graph agrees with core, wave by wave", () => {
  const levels = randomLevels(4000, { arrows: 8 }).filter((level) => isMonotone(level));
  expect(levels.length).toBeGreaterThan(200);
  for (const level of levels) {
    const graph = levelPrecedenceOf(level);
    const gone = new Set();
    let state = initialState(level);
    for (const wave of wavesOf(graph)) {
      const arrows = wave.map((move) => graph.arrows[move]);
      expect(arrows, JSON.stringify(level)).toEqual(legalMoves(level, state));
      const weight = graph.blockers.reduce((sum, blockers, move) => {
        const gap = graph.gaps[move][blockers.findIndex((other) => !gone.has(other))] ?? 0;
        return gone.has(move) || graph.locks[move] > state.cleared ? sum : sum + gap / (gap + 8);
      }, 0);
      if (analyze(level).solvable) expect(weight).toBeCloseTo(decoyWeightAt(level, state), 9);
      for (const move of wave) gone.add(move);
      for (const arrow of arrows) state = tap(level, state, arrow).state;
    }
    expect(legalMoves(level, state)).toEqual([]);
    expect(estimate(level, { games: 10 }).solvable).toBe(isWon(state));
  }
});

describe('the worst decoys', () => {
  it('are the arrows with the longest clear runs, with the run and the blocker', () => {
    const level = draw(['>........^', '>..v......', '>v........']);
    const { worst } = worstDecoys(level);
    expect(worst.map(({ arrow, gap }) => [arrow, gap])).toEqual([
      [0, 8],
      [2, 2],
    ]);
    expect(worst[0]).toMatchObject({ moves: [], flight: { blocker: { arrow: 1, at: [9, 0] } } });
    expect(worstDecoys(level, { count: 1 }).worst).toHaveLength(1);
  });

  it('are real blocked taps, and never add up to more than the estimate', () => {
    const levels = ['flight', 'format-2'].flatMap(fixtureLevels).filter((_, i) => i % 2);
    const listed = levels.flatMap((level) => {
      const { worst = [] } = worstDecoys(level, { count: 99, games: 10 });
      const sum = worst.reduce((all, { decoys }) => all + decoys, 0);
      if (sum > 0) expect(sum).toBeLessThan(estimate(level, { games: 10 }).decoys.high + 0.1);
      return worst;
    });
    expect(listed.length).toBeGreaterThan(50);
    for (const { flight, gap } of listed)
      expect([flight.end, flight.path.length]).toEqual(['blocked', gap]);
  });
});
