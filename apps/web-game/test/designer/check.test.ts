import { lintLevel } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { stuckIn } from '../../src/screens/designer/check/findings';
import { marksOf } from '../../src/screens/designer/check/marks';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { describeFault, useFaultText } from '../../src/screens/designer/parts/fault-text';
import { verify } from '../../src/screens/designer/worker/verify';
import { draftFrom, draw, terrainDraft } from './drawing';

const findings = ({ sketch }) =>
  lintLevel(sketch).map(({ severity, code, cell }) => `${severity} ${code} ${cell}`);

describe('the health check', () => {
  it('marks a lone portal and a lone twin, and blames no arrow for them', () => {
    const draft = draw(draw(draftFrom('>..', '..^'), 'portal', '2,0'), 'twin', '2,1');
    expect(findings(draft)).toEqual(['error lone-portal 2,0', 'error lone-twin 2,1']);
  });

  it.each([
    ['keyless-gate', /No arrow carries/, draw(draftFrom('>..'), 'gate', '2,0')],
    ['forbidden-mix', /one-use tiles/, draw(draftFrom('>./', '0,0: steps 1'), 'oneUse', '2,0')],
    ['own-gate', /its own key/, draw(draw(draftFrom('>..'), 'gate', '2,0'), 'key', '0,0')],
  ])('words %s', (code, words, { sketch }) => {
    const [finding] = lintLevel(sketch);
    expect(finding.code).toBe(code);
    expect(describeFault(useFaultText.en, finding)).toMatch(words);
  });

  it('warns while the draft is invalid too', () => {
    const draft = draw(terrainDraft('.#1'), 'arrow', '0,0');
    expect(findings(draft)).toEqual(['error lone-portal 2,0', 'warning stone-ahead 0,0']);
  });
});

describe('verifying', () => {
  const marks = ({ sketch }) =>
    marksOf(sketch, { findings: lintLevel(sketch), report: verify(sketch, 1000) });

  it('marks an idle part', () => {
    expect(marks(draftFrom('>.', './'))).toEqual([{ tone: 'focus', cell: [1, 1], label: 'z' }]);
  });

  it('gives a cell one mark, with the letter that the reason uses', () => {
    expect(marks(draftFrom('E>W'))).toEqual([{ tone: 'warning', piece: 0, label: 'A' }]);
  });

  it('warns of arrows and pieces that keep each other from leaving', () => {
    const stuck = ({ sketch }) =>
      stuckIn(sketch, verify(sketch, 1000)).map(({ code, cell }) => `${code} ${cell}`);
    expect(stuck(draftFrom('><^')).sort()).toEqual(['waits-for-ever 0,0', 'waits-for-ever 1,0']);
    const ring = draw(blankDraft('dial'), 'piece', '1,0 0,1 -1,1 -1,0 0,-1 1,-1');
    expect(stuck(draw(ring, 'piece', '0,0'))).toEqual(['locked-in -1,1', 'locked-in 0,0']);
  });

  it('gives a solution when the count is out of budget', () => {
    const { sketch } = draftFrom('^^^^^^^^^^', '>%#.......', '.^........', '9,0: spin');
    const report = verify(sketch, 60);
    expect(report.analysis.width).toBeUndefined();
    expect(report.solution).toHaveLength(12);
  });
});

it('gives a twin pair one letter on an unsolvable board', () => {
  const { sketch } = draftFrom('>.<', '..v', '0,0: twin a', '2,1: twin a');
  const marks = marksOf(sketch, { findings: [], report: verify(sketch, 1000) });
  const [twin, other, partner] = [0, 1, 2].map((i) => marks.find(({ piece }) => piece === i).label);
  expect(partner).toBe(twin);
  expect(other).not.toBe(twin);
});

describe('a board that is too large to count', () => {
  const crowd = Array(4).fill('^'.repeat(30));
  const report = (...rows) =>
    verify(draftFrom(...crowd, ...rows.map((row) => row.padEnd(30, '.'))).sketch, 20_000);

  it('has its losing arrow marked, with the cast of the reason, and only estimates', () => {
    const losable = report('.v', '>%#', '..');
    expect(losable.analysis.safety).toBeUndefined();
    expect(losable.analysis.estimate.randomWin.high).toBeLessThan(1);
    expect(marksOf(losable.sketch, { findings: [], report: losable })).toMatchObject([
      { tone: 'danger', piece: 120 },
      { piece: 121, label: 'A' },
      { cell: [1, 5] },
    ]);
  });

  it('is proved safe when no move can lose', () => {
    expect(report('>%').analysis.losable).toBe(false);
    expect(report('>.').analysis.estimate.searchEffort.mean).toBeGreaterThan(1);
  });
});

it('grades a board that it can count, and names its chapter', () => {
  const report = verify(draftFrom('.v^', '>%#', '...').sketch, 1000);
  expect(report.chapter).toBe(1);
  expect(report.analysis).toMatchObject({ grade: 1, searchEffort: 1 });
});
