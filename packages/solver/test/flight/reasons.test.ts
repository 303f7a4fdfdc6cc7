import { Game, parseLevel } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { solve, whyDead } from '../../src/index';
import { draw, SPIN } from './boards';

function after(moves, level) {
  const { state } = Game.replay(level, moves);
  expect(solve(level, { state, prunes: [] }).solvable).toBe(false);
  return whyDead(level, { state });
}

describe('stranded', () => {
  it('names the wall that is gone', () => {
    const level = draw(['#v#', '>%.', '###']);
    expect(whyDead(level)).toBeUndefined();
    expect(after([1], level)).toMatchObject({
      kind: 'stranded',
      cause: 'wall-gone',
      arrows: [0],
      walls: [[1, 1]],
      stones: [[1, 2]],
      sentence: 'The arrow at (1,0) can never leave: the wall at (1,1) that it needed is gone.',
    });
  });

  it.each([
    ['stone', ['>.#'], {}],
    ['endless', ['1>1'], {}],
    ['twin', ['>>.'], { 0: { twin: 'a' }, 1: { twin: 'a' } }],
    ['stone', ['>...#'], { 0: { steps: 1 } }],
  ])('by %s in %j', (cause, rows, fields) => {
    expect(after([], draw(rows, fields))).toMatchObject({ kind: 'stranded', cause });
  });
});

describe('deadlock', () => {
  it('names only the arrows that wait on each other', () => {
    expect(after([], draw(['>>.<', '^..^']))).toMatchObject({
      kind: 'deadlock',
      arrows: [1, 2],
      waits: [
        [1, 2],
        [2, 1],
      ],
      sentence: 'The arrows at (1,0) and (3,0) wait for each other, so none can go first.',
    });
  });

  it('follows from a stepper that lands in the way', () => {
    // The stepper rests at 1,1 and then needs 2,0, whose arrow goes through 1,1.
    const level = draw(['./<.', '>./.', '....'], { 1: { steps: 1 } });
    expect(whyDead(level)).toBeUndefined();
    expect(after([1], level)).toMatchObject({ kind: 'deadlock', arrows: [0, 1] });
  });

  it('counts the arrows that cannot go before a lock opens', () => {
    expect(after([], draw(['>>', '^v'], { 1: { lock: 2 } }))).toMatchObject({
      kind: 'deadlock',
      arrows: [1, 0, 2],
      lock: { arrow: 1, needs: 2, most: 1 },
    });
  });

  it('knows that a wall must be left for the arrow that needs it', () => {
    expect(after([], draw(['.v.', '.>\\', '.%/', '.#.']))).toMatchObject({
      kind: 'deadlock',
      claims: [{ arrow: 0, wall: [1, 2] }],
    });
  });
});

describe('too few walls', () => {
  it('names the arrows and the walls that they share', () => {
    expect(after([], draw(['>>>%%#', '>....%']))).toMatchObject({
      kind: 'too-few-walls',
      arrows: [0, 1, 2],
      walls: [
        [3, 0],
        [4, 0],
      ],
    });
  });

  it('lets twins share one', () => {
    const level = draw(['#v#', '>%#', '###'], { 0: { twin: 'a' }, 1: { twin: 'a' } });
    expect(whyDead(level)).toBeUndefined();
  });
});

describe('missed beat', () => {
  it('when the game ends before the beat comes again', () => {
    expect(after([], draw(['###^', '#<o#', '####'], { 1: SPIN }))).toMatchObject({
      kind: 'missed-beat',
      arrows: [1],
      moves: [],
      lastMove: 2,
    });
  });

  it('when too many must go before it', () => {
    expect(after([], draw(['#####', '#^>>o', '#####'], { 0: SPIN }))).toMatchObject({
      kind: 'missed-beat',
      arrows: [0, 2, 1],
      moves: [2],
      before: [2, 1],
      after: [],
      sentence:
        'The spinner at (1,1) can leave only on move 2, but the arrows at (3,1) and (2,1) must go before it and only 3 moves are left to make.',
    });
  });

  it('when too many must go after it', () => {
    // Its way out is to the right, on move 3, and then two more must follow it.
    expect(after([], draw(['#####^', '#>><o#', '######'], { 3: SPIN }))).toMatchObject({
      kind: 'missed-beat',
      moves: [3],
      before: [],
      after: [2, 1],
    });
  });

  it('when its lock opens too late', () => {
    const level = draw(['###^', '#^o#', '###v'], { 1: { spin: true, lock: 2 } });
    expect(after([], level)).toMatchObject({ kind: 'missed-beat', moves: [2], locked: [1] });
  });
});

describe('crowded beats', () => {
  it('counts moves from the start of the level', () => {
    const level = draw(['^^^^^^', '######', '#<o>##', '######'], { 6: SPIN, 7: SPIN });
    expect(whyDead(level)).toBeUndefined();
    expect(after([0, 1, 2], level)).toMatchObject({
      kind: 'crowded-beats',
      rivals: [6, 7],
      moves: [7],
      lastMove: 8,
    });
  });
});

describe('stuck', () => {
  it('gives way to the beat that was missed', () => {
    expect(after([], draw(['###', '#^o', '###'], { 0: SPIN })).kind).toBe('missed-beat');
  });

  it('when nothing can move', () => {
    expect(after([], draw(['#######', '^^^^^^^'], Array(7).fill(SPIN)))).toMatchObject({
      kind: 'stuck',
      arrows: [],
      walls: [],
      sentence: 'Nothing can move.',
    });
  });

  it('is not said of a board that is clear', () => {
    const level = draw(['^'], { 0: SPIN });
    expect(whyDead(level, { state: Game.replay(level, [0]).state })).toBeUndefined();
  });
});

describe('in format 2', () => {
  const KEY = { key: 'red' };
  const SLIDE = { slide: true };
  const second = (rows, fields, more) =>
    parseLevel({
      ...draw(rows),
      format: 2,
      ...more,
      arrows: draw(rows).arrows.map((arrow, i) => ({ ...arrow, ...fields[i] })),
    });
  const shutter = (at) => ({ gates: [{ at, ...KEY, shuts: true }] });

  it('the tile that an arrow needed is gone', () => {
    const level = second(['.v.', '>S#', '...'], {}, { oneUse: [[1, 1]] });
    expect(whyDead(level)).toBeUndefined();
    expect(after([0], level)).toMatchObject({ cause: 'tile-gone', arrows: [1], walls: [[1, 1]] });
  });

  it('a tile is in the way that nothing can use up', () => {
    const level = second(['.#.', '>N.'], {}, { oneUse: [[1, 1]] });
    expect(after([], level)).toMatchObject({ cause: 'tile-stays', walls: [[1, 1]] });
  });

  it('a shutter has fallen', () => {
    const level = second(['>..', '..v'], { 1: KEY }, shutter([1, 0]));
    expect(whyDead(level)).toBeUndefined();
    expect(after([1], level).steps.map(({ sentence }) => sentence)).toEqual([
      'The shutter at (1,0) fell when the last key left, and will never open again.',
      'The arrow at (0,0) can never leave: it has no way past a fallen shutter.',
    ]);
  });

  it('the last key of a shutter is in the way of an arrow that needs it open', () => {
    const level = second(['>v..', '...v'], { 1: KEY, 2: KEY }, shutter([2, 0]));
    expect(whyDead(level)).toBeUndefined();
    expect(after([2], level)).toMatchObject({ kind: 'deadlock', arrows: [0, 1] });
  });

  it('every key of a shutter is in the way of an arrow that needs it open', () => {
    const level = second(['>vv.'], { 1: KEY, 2: KEY }, shutter([3, 0]));
    expect(after([], level).arrows.toSorted()).toEqual([0, 1, 2]);
  });

  it('a key may leave once a slider is through its shutter', () => {
    expect(whyDead(second(['>..v'], { 0: SLIDE, 1: KEY }, shutter([1, 0])))).toBeUndefined();
  });

  it("keys wait on each other's gates", () => {
    const gates = [
      { at: [1, 0], key: 'blue' },
      { at: [1, 1], key: 'red' },
    ];
    const { kind, steps } = after(
      [],
      second(['>.', '>.'], { 0: KEY, 1: { key: 'blue' } }, { gates }),
    );
    expect(kind).toBe('deadlock');
    expect(steps[0].sentence).toBe(
      'The arrow at (0,0) must wait for the arrow at (0,1), whose key keeps the gate at (1,0) closed.',
    );
  });

  it('a slider is parked for good', () => {
    expect(after([0], second(['>..#'], { 0: SLIDE }))).toMatchObject({
      cause: 'parked',
      stones: [[3, 0]],
    });
    const level = second(['./<.', '>./.', '....'], { 1: SLIDE });
    expect(after([1], level).steps.map(({ sentence }) => sentence)).toContain(
      'The slider at (1,1) is parked behind the arrow at (2,0).',
    );
  });
});

describe('a sentence', () => {
  const TWIN = { twin: 'a' };
  const both = { ...TWIN, ...SPIN };

  it.each([
    [['o<%', '.o%', 'o>v'], { 0: SPIN, 1: both, 2: both }, 'twin pair at (1,2)'],
    [['%#v', '^ov', '%<%', '%%#'], { 2: TWIN, 3: TWIN }, 'at (2,0) and (2,1) each need'],
    [['.o#%%', '>.>.%', '^%.%#'], { 1: TWIN, 2: TWIN }, 'at (0,1) and (2,1) wait'],
  ])('names a twin pair as one, in %j', (rows, fields, words) => {
    expect(after([], draw(rows, fields)).sentence).toContain(words);
  });

  it('does not say that an arrow cannot leave when it only has a claim on a wall', () => {
    const level = draw(['v##%', '#%<>', '%^##'], {
      0: { ...SPIN, lock: 1 },
      1: SPIN,
      2: { lock: 3 },
    });
    expect(after([], level).sentence).toContain('as the spinner at (2,1) cannot');
  });
});
