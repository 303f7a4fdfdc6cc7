import { readFileSync } from 'node:fs';
import { checkLevel } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { analyze, estimate, estimateAsync, measure } from '../../src/index';
import { draw, fixtureLevels, randomLevels, stacked, TANGLED } from './boards';

const MEASURES = ['width', 'safety', 'tightShare', 'freshShare', 'randomWin', 'searchEffort'];

const measured = (levels) => levels.map((level) => ({ level, exact: analyze(level) }));

/** The share of intervals that hold the exact figure, by measure. */
function coverage(cases, seeds) {
  const hits = MEASURES.map(() => 0);
  for (const [i, { level, exact }] of cases.entries()) {
    for (let seed = 0; seed < seeds; seed++) {
      const found = estimate(level, { games: 25, seed: `${i} ${seed}` });
      for (const [m, name] of MEASURES.entries()) {
        if (found[name].low - 1e-9 <= exact[name] && exact[name] <= found[name].high + 1e-9)
          hits[m]++;
      }
    }
  }
  return Object.fromEntries(MEASURES.map((name, m) => [name, hits[m] / cases.length / seeds]));
}

describe('about 95 intervals in 100 hold the exact figure', () => {
  it('where moves can hurt', () => {
    const levels = ['flight', 'format-2', 'speed-13'].flatMap(fixtureLevels);
    const cases = measured(levels).filter(({ exact }) => exact.safety < 1);
    expect(cases.length).toBeGreaterThan(150);
    const shares = coverage(cases, 1);
    for (const name of MEASURES) expect(shares[name], name).toBeGreaterThan(0.92);
  });

  it('where none can, with twins, locks and gates', () => {
    const cases = measured(randomLevels(2000, { arrows: 12 })).filter(
      ({ exact }) => exact.waves > 1,
    );
    expect(cases.length).toBeGreaterThan(40);
    const shares = coverage(cases, 10);
    for (const name of MEASURES) expect(shares[name], name).toBeGreaterThan(0.92);
  });
});

describe('the interval of randomWin holds the exact figure on boards with many traps', () => {
  const shareHeld = (level, exact, seeds) => {
    const found = Array.from({ length: seeds }, (_, seed) => estimate(level, { seed, games: 25 }));
    const held = found.filter(({ randomWin: { low, high } }) => low <= exact && exact <= high);
    return held.length / seeds;
  };
  const isJoinable = ({ terrain, arrows, variant }) =>
    !variant &&
    !/\d/.test(terrain.join('')) &&
    !arrows.some(({ spin, lock, steps, slide }) => spin || lock || steps || slide);
  const withoutSpin = ({ terrain, arrows }) => ({
    terrain,
    arrows: arrows.filter(({ spin }) => !spin),
  });
  const candidates = [
    ...TANGLED,
    ...['flight', 'speed-13'].flatMap(fixtureLevels).map(withoutSpin),
  ];
  const parts = measured(
    candidates.filter((level) => isJoinable(level) && checkLevel(level).length === 0),
  ).filter(({ exact }) => exact.randomWin < 0.9);

  // No part can reach another, so a random player's chance is the product of those of the parts.
  it.each([
    ['apart', false],
    ['tied into one component by a lock that opens last', true],
  ])('that are joined from small ones, %s', (_, isTied) => {
    const shares = [0, 1, 2].map((i) => {
      const some = [...parts.slice(2 * i, 2 * i + 2), ...parts.slice(-8)];
      const arrows = some.reduce((sum, { level }) => sum + level.arrows.length, 0);
      const last = isTied ? [draw(['>'], [{ lock: arrows }])] : [];
      const exact = some.reduce((product, part) => product * part.exact.randomWin, 1);
      return shareHeld(stacked([...some.map(({ level }) => level), ...last]), exact, 8);
    });
    expect(parts.length).toBeGreaterThanOrEqual(18);
    expect((shares[0] + shares[1] + shares[2]) / 3).toBeGreaterThan(0.92);
  });

  it('with gates, twins and one-use tiles', () => {
    const level = JSON.parse(readFileSync(new URL('eight-parts.json', import.meta.url), 'utf8'));
    expect(shareHeld(level, 0.0090385, 25)).toBeGreaterThan(0.92);
  });
});

describe('measure', () => {
  it('gives the exact measures of a small level, with a line and an estimate', () => {
    const [level] = fixtureLevels('speed-13');
    const { verdict, solvable, visited, ...sampled } = estimate(level);
    expect(measure(level)).toMatchObject({ ...analyze(level), losable: true, estimate: sampled });
  });

  it('never puts an estimate under an exact name', () => {
    const rooms = Array(30).fill(draw(['#v#', '>%.', '###']));
    const found = measure(stacked(rooms), { budget: 20_000 });
    expect(found).toMatchObject({ solvable: true, losable: true });
    expect(found.moves).toHaveLength(60);
    expect(found.estimate.randomWin.mean).toBeCloseTo(0.5 ** 30, 15);
    expect(MEASURES.filter((name) => name in found)).toEqual([]);
  });

  it('says what follows from a proof that no move loses', () => {
    const found = measure(stacked(Array(60).fill(draw(['>.>.'], [{ steps: 1 }, { steps: 1 }]))));
    expect(found).toMatchObject({ losable: false, safety: 1, randomWin: 1, freshShare: 0 });
  });

  it('keeps unsolvable and out of budget apart', () => {
    expect(measure(draw(['><']))).toMatchObject({ verdict: 'unsolvable' });
    expect(measure(fixtureLevels('speed-13')[0], { budget: 1 }).verdict).toBe('out-of-budget');
  });
});

describe('estimate', () => {
  const [level] = fixtureLevels('speed-13');

  it('is the same for the same seed, also when asynchronous', async () => {
    const first = estimate(level, { games: 20, seed: 1 });
    expect(await estimateAsync(level, { games: 20, seed: 1 })).toEqual(first);
    expect(estimate(level, { games: 20, seed: 2 })).not.toEqual(first);
  });

  it('halves its intervals with four times the games', () => {
    const open = draw(['>>>.', '>>..', '>...', '>>>>']);
    const [wide, narrow] = [100, 400].map((games) => estimate(open, { games }).width);
    expect((wide.high - wide.low) / (narrow.high - narrow.low)).toBeCloseTo(2, 0);
    expect(wide.high - wide.low).toBeLessThan(0.1 * wide.mean);
  });

  it('gives no figure for a level that is unsolvable, or not known to be won', () => {
    expect(estimate(draw(['><']))).toMatchObject({ verdict: 'unsolvable' });
    expect(estimate(level, { budget: 200 })).toEqual({ verdict: 'out-of-budget', visited: 200 });
  });

  it.each([{ games: 2 }, { games: 20.5 }, { seed: Number.NaN }])('refuses %j', (options) => {
    expect(() => estimate(level, options)).toThrow(Object.keys(options)[0]);
  });
});
