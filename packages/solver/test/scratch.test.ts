import { expect, it } from 'vitest';
import { Scratch } from '../src/graph/scratch';
import { analyze } from '../src/index';
import { crossbreeds, fixtureLevels, withQueue } from './flight/boards';

it('an analysis is the same, whichever left its arrays behind', () => {
  const [small] = fixtureLevels('speed-13');
  const levels = [small, withQueue(small, 40), fixtureLevels('speed-18')[2], ...crossbreeds(6)];
  const options = { profile: true, trapDepth: true };
  const expected = levels.map((level) => {
    Scratch.borrow();
    return analyze(level, options);
  });
  for (const before of levels) {
    for (const [i, level] of levels.entries()) {
      analyze(before);
      expect(analyze(level, options)).toEqual(expected[i]);
    }
  }
});

it('a large array grows with pauses, keeps its numbers, and is not handed on', () => {
  const scratch = Scratch.borrow();
  const { length } = scratch.ints('edges', 3_000_000).fill(7);
  expect([...scratch.grow('edges', length + 1)].length).toBeGreaterThan(4);
  const grown = scratch.ints('edges', 0);
  expect([grown.indexOf(0), grown.lastIndexOf(7)]).toEqual([length, length - 1]);
  scratch.release();
  expect(Scratch.borrow()).not.toBe(scratch);
});
