import { describe, expect, test } from 'vitest';
import { initialState, isWon, legalMoves, mechanicsOf } from '../../src';
import { board, cells, drawn, lastTap, told } from '../board';

const twins = { 0: { twin: 'a' }, 1: { twin: 'a' } };

describe('a spinner', () => {
  const level = board(
    `
    ^^#
    ##v
    ###`,
    { 2: { spin: true } },
  );

  test('turns clockwise with every move', () => {
    const headingAfter = (...moves) => lastTap(level, ...moves).state.arrows[2].dir;
    expect([headingAfter(0), headingAfter(0, 1)]).toEqual(['left', 'up']);
  });

  test('does not turn on a blocked tap', () => {
    expect(lastTap(level, 2).state.arrows[2].dir).toBe('down');
  });

  test('flies the way it points now', () => {
    expect(told(lastTap(board('^o^', { 0: { spin: true } }), 1, 0).flights[0])).toBe('1,0 pit');
  });

  test('turns once for a twin pair, and once for a hop', () => {
    const mixed = board('^^>.^', { ...twins, 2: { steps: 1 }, 3: { spin: true } });
    expect(lastTap(mixed, 0, 2).state.arrows[3].dir).toBe('down');
  });
});

describe('a stepper', () => {
  const stepper = (drawing, steps) => board(drawing, { 0: { steps } });

  test('rests after its steps, whatever lies beyond, and clears nothing', () => {
    const { flights, state } = lastTap(stepper('>..#', 2), 0);
    expect(told(flights[0])).toBe('1,0 2,0 rested');
    expect(state).toMatchObject({ arrows: [{ at: [2, 0], dir: 'right' }], moves: 1, cleared: 0 });
  });

  test('does not count mirrors, portals or deflectors, and keeps its new heading', () => {
    const drawing = `
      >1#1\\
      ...SW
      .....`;
    expect(lastTap(stepper(drawing, 1), 0).state.arrows[0]).toEqual({ at: [3, 2], dir: 'down' });
  });

  test('counts its own starting cell', () => {
    expect(lastTap(stepper('.>W', 1), 0).state.arrows[0]).toEqual({ at: [1, 0], dir: 'left' });
  });

  test('may rest where a wall stood', () => {
    expect(lastTap(stepper('>%<', 1), 1, 0).state.arrows[0].at).toEqual([1, 0]);
  });

  test.each([
    ['>.', '1,0 left'],
    ['>o..', '1,0 pit'],
    ['>.%.', '1,0 2,0 broke'],
    ['>.^.', '1,0 blocked'],
  ])('ends like any arrow if that comes first: %s', (drawing, flight) => {
    expect(told(lastTap(stepper(drawing, 2), 0).flights[0])).toBe(flight);
  });

  test('blocks where it is now, not where it began', () => {
    const level = stepper(
      `
      >.
      ^^`,
      1,
    );
    expect(legalMoves(level, initialState(level))).toEqual([0, 2]);
    expect(legalMoves(level, lastTap(level, 0).state)).toEqual([0, 1]);
  });
});

describe('a long arrow', () => {
  test('blocks with every cell, until it leaves', () => {
    const drawing = `
      <..
      ..^`;
    const level = board(drawing, { 0: { tail: cells('1,0 2,0') } });
    expect(lastTap(level, 1).flights[0].blocker).toEqual({ kind: 'arrow', arrow: 0, at: [2, 0] });
    expect(isWon(lastTap(level, 0, 1).state)).toBe(true);
  });

  test('is not blocked by its own body', () => {
    const level = board('>..', { 0: { tail: cells('1,0 2,0') } });
    expect(told(lastTap(level, 0).flights[0])).toBe('1,0 2,0 left');
  });
});

describe('twins', () => {
  test('fire together from a tap on either, as one move named by the lower index', () => {
    const level = board('<.>', twins);
    expect(legalMoves(level, initialState(level))).toEqual([0]);
    expect(lastTap(level, 1)).toEqual(lastTap(level, 0));
    expect(lastTap(level, 1)).toMatchObject({
      flights: [{ arrow: 0 }, { arrow: 1 }],
      state: { moves: 1, cleared: 2 },
    });
  });

  test('both stay if one is blocked', () => {
    const { outcome, flights, state } = lastTap(board('<.>#', twins), 0);
    expect([outcome, state.cleared]).toEqual(['blocked', 0]);
    expect(flights.map(({ end }) => end)).toEqual(['left', 'blocked']);
  });

  test('block each other', () => {
    expect(lastTap(board('>>.', twins), 1).outcome).toBe('blocked');
  });

  test('may hit the same wall', () => {
    const { flights, state } = lastTap(board('#>%<#', twins), 0);
    expect(flights.map(told)).toEqual(['2,0 broke', '2,0 broke']);
    expect(state.terrain).toEqual(['#...#']);
  });

  test('need both locks open', () => {
    const level = board('^^^', { 0: { twin: 'a' }, 1: { twin: 'a', lock: 1 } });
    expect(lastTap(level, 0)).toMatchObject({ outcome: 'locked', needs: 1 });
    expect(lastTap(level, 2, 0).outcome).toBe('moved');
  });
});

describe('a lock', () => {
  test('says how many more arrows must go, blocked or not', () => {
    const level = board('>^^', { 0: { lock: 2 } });
    expect(lastTap(level, 0)).toMatchObject({ outcome: 'locked', needs: 2, flights: [] });
    expect(lastTap(level, 1, 0).needs).toBe(1);
    expect(lastTap(level, 1, 2, 0).outcome).toBe('moved');
  });

  test('counts arrows, not moves', () => {
    const level = board('^^>.^', { ...twins, 2: { steps: 1 }, 3: { lock: 2 } });
    expect(lastTap(level, 2, 3).needs).toBe(2);
    expect(lastTap(level, 0, 3).outcome).toBe('moved');
  });
});

test('a cleared arrow is gone', () => {
  expect(lastTap(board('^^'), 0, 0)).toMatchObject({ outcome: 'gone', state: { moves: 1 } });
});

test.each([-1, 2, 0.5, Number.NaN, '0', 'left', undefined])('%s is not an arrow', (move) => {
  expect(() => lastTap(board('^^'), move)).toThrow(/there is no arrow .*: they run from 0 to 1/);
});

test('mechanics are listed in the order of the campaign', () => {
  expect(mechanicsOf(drawn('>#.'))).toEqual([]);
  expect(mechanicsOf(drawn('^^^ 1o1 N/%', { ...twins, 2: { spin: true, lock: 1 } })).join()).toBe(
    'wall,spinner,mirror,deflector,pit,portal,lock,twin',
  );
});
