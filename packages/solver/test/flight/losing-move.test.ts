import { reachablePositions } from '@arrow-exodus/baseline';
import { isWon, legalMoves, parseLevel, stateAfter, tap } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, it } from 'vitest';
import { findTrap, hint, whyDead } from '../../src/index';
import { tellReason } from '../../src/words';
import { crossbreeds, draw, fixtureLevels, randomLevels, SPIN, TANGLED } from './boards';
import { faultOf } from './checker/check';
import { realGame } from './checker/plays';

/** As `draw`, with the fields of format 2. */
function drawWith(rows, arrowFields, levelFields = {}) {
  const { terrain, arrows } = draw(rows);
  const withFields = arrows.map((arrow, i) => ({ ...arrow, ...arrowFields[i] }));
  return parseLevel({ format: 2, terrain, arrows: withFields, ...levelFields });
}

const KEY = { key: 'a' };
const shutterAt = (at) => ({ gates: [{ at, key: 'a', shuts: true }] });
const ONE_WALL = draw(['..v.', '>.%#', '....']);

describe('the first step says what the losing move took away', () => {
  it.each([
    ['wall', ONE_WALL, [0], 'This tap breaks the marked wall, which A needs.'],
    [
      'wall',
      draw(['^.v.', '>.%#', '....'], { 0: { twin: 'a' }, 1: { twin: 'a' } }),
      [0],
      'This tap, firing both twins, breaks the marked wall, which A needs.',
    ],
    [
      'tile',
      drawWith(['..v.', '>.S#', '....'], {}, { oneUse: [[2, 1]] }),
      [0],
      'This tap uses up the marked tile, which A needs.',
    ],
    [
      'key',
      drawWith(['^..', '>..'], { 0: KEY }, shutterAt([2, 1])),
      [0],
      'This tap takes the last key and drops the marked shutter, which A needs open.',
    ],
    [
      'key',
      drawWith(['^...', '>^..'], { 0: KEY, 2: KEY }, shutterAt([3, 1])),
      [0],
      'This tap takes a key of the marked shutter, which A needs open, and leaves only B to hold it.',
    ],
    [
      'beat',
      draw(['###^', '#>o#', '####'], { 1: SPIN }),
      [0],
      'This tap spends move 1, which A needs in order to leave on time.',
    ],
    [
      'beat',
      draw(['####^', '#^>o#', '#####'], { 1: SPIN }),
      [0],
      'This tap spends move 1, which B needs so that A can leave on time.',
    ],
    [
      'spare-move',
      drawWith(['###', '#vo', '###', '>.v'], { 0: SPIN, 1: { slide: true } }),
      [2],
      'This tap gives up a stop on the marked cell, a spare move for turning A.',
    ],
    [
      'place',
      drawWith(['>.v', '.^<'], { 0: { slide: true } }),
      [0],
      'This tap parks the slider in the way of D.',
    ],
    [
      'clearer',
      drawWith(['^>.', '>\\.', '.#.'], { 1: SPIN }, { oneUse: [[1, 1]] }),
      [1],
      'This tap sends off an arrow that could have used up the marked tile, which A needs gone.',
    ],
  ])('a %s', (what, level, moves, sentence) => {
    expect(hint(level).kind).toBe('winnable');
    const { reason } = hint(level, { moves });
    expect(reason.steps[0]).toMatchObject({ fact: 'spent', what, arrow: moves.at(-1) });
    expect(tellReason(reason, level).steps[0]).toBe(sentence);
    expect(tellReason(reason, level, { language: 'zh' }).steps[0]).toMatch(/^这一步[^a-z]+[A-D]/);
  });

  it('in every call that knows the move', () => {
    const reasons = [
      hint(ONE_WALL, { moves: [0] }).reason,
      hint(ONE_WALL, { rung: 2 }).reason,
      findTrap(ONE_WALL).reason,
      whyDead(ONE_WALL, { moves: [0] }),
    ];
    for (const { steps } of reasons) {
      expect(steps[0].sentence).toBe(
        'This tap breaks the wall at (2,1), which the arrow at (0,1) needs.',
      );
      expect(steps[0].marks.routes).toMatchObject([{ arrow: 1, end: 'broke' }]);
      for (const { marks } of steps) {
        expect(marks.ghost).toMatchObject({ cells: [[2, 1]], flights: [{ arrow: 0 }] });
      }
    }
  });

  it('but blames no move that is unknown, or that came after the loss', () => {
    const level = draw(['^.v.', '>.%#', '....']);
    expect(whyDead(level, { state: stateAfter(level, [1]) }).steps[0].fact).toBe('gone');
    expect(whyDead(level, { moves: [1, 0] }).steps[0].fact).toBe('gone');
    expect(hint(level, { moves: [1, 0] }).reason.steps[0]).toMatchObject({ arrow: 1, move: 1 });
  });
});

describe('an arrow is said to need what the move took only if no win does without it', () => {
  const crosses = (flights, cells) =>
    flights.some(({ path }) => path.some(({ at }) => cells.some((cell) => `${cell}` === `${at}`)));

  /** Whether there is a win from `start` in which the step's arrows never have what it names. */
  function winsWithout({ what, arrows, cells }, level, start) {
    const reached = new Set([start]);
    for (const position of reached) {
      if (isWon(position.state)) return true;
      for (const { move, next } of position.moves.filter(({ next }) => next.live)) {
        const { flights, state } = tap(level, position.state, move);
        const isTheirs = flights.some(({ arrow }) => arrows.includes(arrow));
        const isUsedUp = cells.some(
          ([x, y]) => state.terrain[y][x] !== position.state.terrain[y][x],
        );
        const hasIt = { beat: position === start, wall: isUsedUp, tile: isUsedUp }[what];
        if (!isTheirs || !(hasIt ?? crosses(flights, cells))) reached.add(next);
      }
    }
    return false;
  }

  /** The first step for each losing move of a level, with the position that it was made in. */
  function* firstSteps(level) {
    const lines = new Map([[reachablePositions(level)[0], []]]);
    for (const [position, line] of lines) {
      for (const { move, next } of position.live ? position.moves : []) {
        if (!lines.has(next)) lines.set(next, [...line, move]);
        const step = !next.live && whyDead(level, { moves: [...line, move] })?.steps[0];
        if (step) yield [step, position];
      }
    }
  }

  it('on the fixtures and on random levels', () => {
    const levels = [
      ...['flight', 'format-2'].flatMap(fixtureLevels),
      ...TANGLED,
      ...randomLevels(300),
    ];
    const checked = new Set();
    const avoidable = [];
    for (const level of levels.filter(({ arrows }) => arrows.length <= 6)) {
      for (const [step, position] of firstSteps(level)) {
        expect(/ needs/.test(step.sentence)).toBe(step.isNeeded);
        const isTile = step.what === 'wall' || step.what === 'tile';
        if (isTile && step.arrows.length > 0 && winsWithout(step, level, position))
          avoidable.push(step.sentence);
        if (!step.isNeeded) continue;
        expect(winsWithout(step, level, position), JSON.stringify(level)).toBe(false);
        checked.add(step.what);
      }
    }
    expect([...checked]).toEqual(expect.arrayContaining(['beat', 'key', 'tile', 'wall']));
    expect(avoidable[0]).toMatch(/, on a way out for /);
  });
});

it('the rest of the argument still holds, in the room that is left', () => {
  const opened = [...fixtureLevels('format-2'), ...crossbreeds(40), ...TANGLED].flatMap((level) => {
    const random = new Random(level.arrows.length);
    for (const moves = []; ; ) {
      const state = stateAfter(level, moves);
      const reason = whyDead(level, { moves });
      if (reason && moves.length === 0) return [];
      if (reason) {
        expect(faultOf(reason, level, realGame(level)(state))).toBeUndefined();
        return reason.steps[0].fact;
      }
      const legal = legalMoves(level, state);
      if (legal.length === 0) return [];
      moves.push(legal[random.below(legal.length)]);
    }
  });
  expect(new Set(opened)).toEqual(new Set(['spent']));
});

it('a key is not called the last while another is on the board', () => {
  const level = drawWith(['>^^..'], { 1: KEY, 2: KEY }, shutterAt([4, 0]));
  expect(tellReason(whyDead(level), level).steps.slice(0, 2)).toEqual([
    'A must wait for C, which is in its way.',
    'A needs the marked shutter that B and C hold open; C must leave before A, so B, the last key, must wait.',
  ]);
});
