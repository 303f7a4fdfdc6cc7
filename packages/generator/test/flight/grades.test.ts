import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { chapterOf, generate, makeHarder, verifyLevel } from '../../src/index';

const reasoned = (level) => analyze(level, { reasoner: true });

describe('a grade', () => {
  it.each([1, 2, 3, 4, 5])('of %i is met, and who sees less mostly loses', async (grade) => {
    const analysis = reasoned((await generate({ grade })).level);
    expect(analysis.grade).toBe(grade);
    expect(analysis.reasonerWin[grade - 1]).toBeLessThanOrEqual(0.5 + 1e-9);
  });

  it('goes with a chapter', async () => {
    const analysis = reasoned((await generate({ chapter: 3, grade: 2 })).level);
    expect([chapterOf(analysis), analysis.grade]).toEqual([3, 2]);
  });
});

const { level } = await generate({ chapter: 3, grade: 2 });
const before = reasoned(level);

it('a band on reasonerWin is held for its own size of reason', () => {
  const gates = { reasonerWin: { 1: { max: 0.5 }, 2: { max: 0.5 } } };
  expect(verifyLevel(level, gates).misses).toMatchObject([{ gate: 'reasonerWin', size: 2 }]);
});

describe('makeHarder', () => {
  it('can aim at the grade', async () => {
    const { suggestions } = await makeHarder(level, { aim: 'grade', count: 1 });
    const [{ level: harder, gain }] = suggestions;
    expect(gain.grade).toBeGreaterThan(0);
    expect(reasoned(harder).grade).toBe(before.grade + gain.grade);
  });

  it.each([1, 2])('can aim at the wins of reasoner %i', async (reasonSize) => {
    const { suggestions } = await makeHarder(level, { aim: 'reasonerWin', reasonSize, count: 1 });
    const [{ level: harder, gain }] = suggestions;
    const change = reasoned(harder).reasonerWin[reasonSize] - before.reasonerWin[reasonSize];
    expect(change).toBeLessThan(0);
    expect(gain.reasonerWin[reasonSize]).toBeCloseTo(change);
  });
});
