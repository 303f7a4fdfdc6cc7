import { parseGrid } from '@arrow-exodus/codec';
import { initialState, tap } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { planFlight } from '../src/board/flight/flight-plan';
import { poseAlong, stretchOf } from '../src/board/flight/track';

function planFor(grid) {
  const level = parseGrid(grid);
  return planFlight(tap(level, initialState(level), 0).flights[0], level.arrows[0]);
}

test('a long arrow snakes along its body, round a mirror, and jumps between portals', () => {
  const { legs, stop } = planFor(String.raw`
    r>\.1
    ..1.o`);
  expect(stretchOf(legs, 0, stop)).toBe('M0,0L1,0L2,0L2,1M4,0L4,1');
  expect(poseAlong(legs, 2.5)).toEqual({ at: [2, 0.5], dir: 'down' });
});

test('a blocked arrow goes up to its blocker and comes all the way back', () => {
  const { legs, distanceAt } = planFor('>..#');
  const [reached] = poseAlong(legs, distanceAt(0.45)).at;
  expect(reached).toBeGreaterThan(2);
  expect(reached).toBeLessThan(2.5);
  expect(distanceAt(1)).toBe(0);
});
