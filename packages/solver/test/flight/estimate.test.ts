import { describe, expect, it } from 'vitest';
import { analyze, estimate, estimateAsync } from '../../src/index';
import { draw, fixtureLevels, randomLevels } from './boards';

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
