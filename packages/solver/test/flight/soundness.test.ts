import { reachablePositions } from '@arrow-exodus/baseline';
import { describe, expect, it } from 'vitest';
import { analyze, whyDead } from '../../src/index';
import { crossbreeds, fixtureLevels, forRandomLevels, TANGLED } from './boards';

/** Checks every reachable position, and returns how many fatal moves have a short reason. */
function audit(level) {
  const positions = reachablePositions(level);
  const reasons = new Map(
    positions.map((position) => [position, whyDead(level, { state: position.state })]),
  );
  const tally = { fatal: 0, explained: 0 };
  for (const [{ state, live, moves }, reason] of reasons) {
    if (live && reason) expect.fail(`${reason.sentence} in ${JSON.stringify({ level, state })}`);
    if (!live && moves.length === 0) expect(reason).toBeDefined();
    if (
      reason?.arrows.some((arrow) => !state.arrows[arrow]) ||
      /undefined|NaN/.test(reason?.sentence ?? '')
    ) {
      expect.fail(`${reason.sentence} names what is not there`);
    }
    for (const { next } of live ? moves : []) {
      if (!next.live) tally.fatal++;
      if (reasons.get(next)?.arrows.length <= 5) tally.explained++;
    }
  }
  const { traps, explainedShare } = analyze(level, { explainedShare: true });
  if (positions[0].live) {
    expect(traps.count).toBe(tally.fatal);
    expect(explainedShare, JSON.stringify(level)).toBe(
      tally.fatal ? tally.explained / tally.fatal : 1,
    );
  }
  return tally;
}

describe('whyDead never condemns a live position', () => {
  it('in the flight set', () => {
    expect(
      fixtureLevels('flight').filter((level) => audit(level).fatal > 0).length,
    ).toBeGreaterThan(20);
  });

  it('in random levels', () => {
    let withTraps = 0;
    forRandomLevels(1200, (level) => {
      if (audit(level).fatal > 0) withTraps++;
    });
    expect(withTraps).toBeGreaterThan(30);
  });

  it('in levels that mix every mechanic with many traps', () => {
    expect(crossbreeds(200).filter((level) => audit(level).fatal > 0).length).toBeGreaterThan(15);
  });

  it('in speed-13, where it explains three fatal moves in four', () => {
    const tallies = fixtureLevels('speed-13').map(audit);
    const sum = (key) => tallies.reduce((total, tally) => total + tally[key], 0);
    expect(sum('explained') / sum('fatal')).toBeGreaterThanOrEqual(0.75);
  });

  // As a prune it is asked about every live position, and to condemn one would lose a solution.
  it.each([
    ['tangled levels of format 2', TANGLED],
    ['speed-18', fixtureLevels('speed-18')],
    ['speed-24', fixtureLevels('speed-24')],
    ['thousands of mixed levels', crossbreeds(2500)],
  ])('in %s', (_, levels) => {
    for (const level of levels) {
      const { solutions } = analyze(level, { prunes: [] });
      expect(analyze(level, { prunes: ['reasons'] }).solutions).toBe(solutions);
    }
  });
});
