import { plainAnalyze, reachablePositions } from '@arrow-exodus/baseline';
import { Game } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { analyze, solve } from '../../src/index';
import {
  crossbreeds,
  expectMeasures,
  fixtureLevels,
  forRandomLevels,
  randomLevels,
  withQueue,
} from './boards';

const crossed = crossbreeds(200);
const levels = [...randomLevels(1000), ...crossed];
const withTraps = [...fixtureLevels('flight'), ...fixtureLevels('format-2'), ...levels].filter(
  (l) => analyze(l).safety < 1,
);

function expectAsPlain(level) {
  const plain = plainAnalyze(level, { prune: false });
  expectMeasures(analyze(level), plain, level);
  const { solvable, moves } = solve(level);
  expect(solvable, JSON.stringify(level)).toBe(plain.solvable);
  if (solvable) expect(Game.replay(level, moves).status).toBe('won');
}

describe('the tuned solver equals the plain one', () => {
  it('on random levels', () => {
    expect(withTraps.length).toBeGreaterThan(150);
    forRandomLevels(1500, expectAsPlain);
    for (const level of crossed) expectAsPlain(level);
  });

  it.each([27, 31, 62])('with %i more arrows, across word boundaries', (length) => {
    const small = withTraps.filter((level) => level.arrows.length <= 5);
    for (const level of small.slice(length, length + 20)) expectAsPlain(withQueue(level, length));
  });

  it('from states in mid-game, won and lost ones too', () => {
    for (const level of withTraps.slice(0, 120)) {
      const positions = reachablePositions(level);
      for (const { state, live } of positions.filter((_, i) => i % 7 === 2).slice(-12)) {
        expectMeasures(analyze(level, { state }), plainAnalyze(level, { state }), level);
        expect(solve(level, { state }).solvable).toBe(live);
      }
    }
  });

  it.each([[], ['stranded'], ['walls'], ['deadlines'], ['crowding'], ['reasons']].map((p) => [p]))(
    'with the prunes %j',
    (prunes) => {
      for (const level of [...withTraps, ...fixtureLevels('speed-13')]) {
        expectMeasures(analyze(level, { prunes }), analyze(level), level);
      }
    },
  );
});
