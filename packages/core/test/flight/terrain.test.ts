import { describe, expect, test } from 'vitest';
import { initialState, RouteWalker } from '../../src';
import { board, lastTap, told } from '../board';

const flightOn = (drawing, arrow = 0) => lastTap(board(drawing), arrow).flights[0];

test.each([
  ['floor is flown over', '>..', '1,0 2,0 left'],
  ['the edge clears at once', '<..', 'left'],
  ['a pit clears', '>.o#', '1,0 2,0 pit'],
  ['a cracked wall clears', '>.%#', '1,0 2,0 broke'],
  ['stone blocks', '>.#.', '1,0 blocked'],
])('%s: %s', (_, drawing, flight) => {
  expect(told(flightOn(drawing))).toBe(flight);
});

test('a blocked tap names what is in the way, and changes nothing', () => {
  const level = board('>.>#');
  expect(lastTap(level, 0)).toMatchObject({
    outcome: 'blocked',
    state: initialState(level),
    flights: [{ blocker: { kind: 'arrow', arrow: 1, at: [2, 0] } }],
  });
  expect(lastTap(level, 1).flights[0].blocker).toEqual({ kind: 'stone', at: [3, 0] });
});

test('a broken wall is floor from then on', () => {
  const level = board('>>%.#');
  expect(lastTap(level, 1).state.terrain).toEqual(['....#']);
  expect(told(lastTap(level, 1, 0).flights[0])).toBe('1,0 2,0 3,0 blocked');
});

test('a pit takes any number of arrows', () => {
  expect(lastTap(board('>>o#'), 1, 0).state).toMatchObject({ cleared: 2, terrain: ['..o#'] });
});

test.each([
  ['/', ['left', 'up', 'down', 'right']],
  ['\\', ['right', 'down', 'up', 'left']],
  ['N', ['up', 'up', 'up', 'up']],
  ['E', ['right', 'right', 'right', 'right']],
  ['S', ['down', 'down', 'down', 'down']],
  ['W', ['left', 'left', 'left', 'left']],
])('%s sends arrows from above, left, right and below %j', (sign, headings) => {
  const drawing = `
    .v.
    >${sign}<
    .^.`;
  expect([0, 1, 2, 3].map((arrow) => flightOn(drawing, arrow).path[0].dir)).toEqual(headings);
});

test('an arrow that is turned back flies through its own cell', () => {
  expect(told(flightOn('.>W'))).toBe('2,0 1,0 0,0 left');
});

describe('a portal', () => {
  test('is one waypoint with an exit, and keeps the heading', () => {
    const { path } = flightOn(`
      >1#
      #1.`);
    expect(path).toEqual([
      { at: [1, 0], dir: 'right', exit: [1, 1] },
      { at: [2, 1], dir: 'right' },
    ]);
  });

  test('may lead straight into another', () => {
    const drawing = `
      >1#
      12#
      #2o`;
    expect(told(flightOn(drawing))).toBe('1,0 1,1 2,2 pit');
  });

  test('shows an arrow that waits beyond it', () => {
    expect(flightOn('>1#1<').blocker).toEqual({ kind: 'arrow', arrow: 1, at: [4, 0] });
  });
});

describe('a route that never ends is blocked', () => {
  test.each([
    ['between deflectors', '>E.W'],
    ['between portals', '1>1'],
    ['round mirrors', '/>\\ \\./'],
  ])('%s', (_, drawing) => {
    expect(flightOn(drawing)).toMatchObject({ end: 'blocked', blocker: { kind: 'endless' } });
  });

  test('unless a wall ends it', () => {
    expect(told(flightOn('>E%W'))).toBe('1,0 2,0 broke');
  });

  test('but not one that only crosses itself', () => {
    const drawing = `
      ./\\
      >./
      ...`;
    expect(told(flightOn(drawing))).toBe('1,1 2,1 2,0 1,0 1,1 1,2 left');
  });
});

test('the route walker names each step, and walks on through walls', () => {
  const walker = new RouteWalker(['..%1#1\\', '......o']);
  walker.start(0, 0, 1);
  const steps = Array.from({ length: 5 }, () => walker.next());
  expect(steps).toEqual(['floor', 'wall', 'portal', 'turn', 'pit']);
  expect([walker.x, walker.y, walker.heading]).toEqual([6, 1, 2]);
});
