import { Game, initialState, parseLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, it } from 'vitest';
import { whyDead } from '../../src/index';
import { tellReason } from '../../src/words';
import { crossbreeds, draw, fixtureLevels, forRandomLevels, SPIN, TANGLED } from './boards';
import { faultOf } from './checker/check';
import { realGame } from './checker/plays';

/** Plays some seeded games, and proves the first reason that comes up in each. Gives their steps. */
function proveGames(level, games) {
  const random = new Random(level.arrows.length);
  const start = realGame(level)(initialState(level));
  const reasons = new Map();
  for (let game = 0; game < games; game++) {
    for (let at = start; at; at = at.moves[random.below(at.moves.length || 1)]?.to) {
      if (!reasons.has(at)) reasons.set(at, whyDead(level, { state: at.state }));
      if (reasons.get(at)) break;
    }
  }
  return [...reasons].flatMap(([position, reason]) => {
    const fault = reason && faultOf(reason, level, position);
    if (fault) expect.fail(`${fault} in ${JSON.stringify({ level, state: position.state })}`);
    return reason?.steps ?? [];
  });
}

const factsIn = (steps) => [...new Set(steps.map(({ fact }) => fact))];

describe('every step is true of all that can still be played', () => {
  it.each([
    ['flight', ['gone', 'needs', 'too-few', 'waits', 'locked', 'beats', 'no-move']],
    ['format-2', ['fallen', 'no-way', 'kept', 'barred', 'waits', 'none-first']],
    ['speed-13', ['moves-left', 'kept', 'too-early', 'too-late']],
  ])('in the %s set', (set, facts) => {
    const steps = fixtureLevels(set).flatMap((level) => proveGames(level, 4));
    expect(factsIn(steps)).toEqual(expect.arrayContaining(facts));
  });

  it('in levels that mix mechanics with many traps', () => {
    expect(factsIn(crossbreeds(120).flatMap((level) => proveGames(level, 2)))).toContain('window');
  });

  it('where claims follow from one another, and sliders have stops ahead', () => {
    const steps = TANGLED.flatMap((level) => proveGames(level, 8));
    for (const field of ['isLastWay', 'isPartial', 'past']) {
      expect(
        steps.some((step) => step[field]),
        field,
      ).toBe(true);
    }
  });

  it('in random levels with every mechanic', () => {
    forRandomLevels(600, (level) => proveGames(level, 2));
  });
});

describe('a crowded beat', () => {
  const spinners = (rows, spinning, order) => {
    const { terrain, arrows } = draw(rows);
    const arrowAt = (cell) => ({
      ...arrows.find(({ at }) => `${at}` === cell),
      spin: spinning.includes(cell),
    });
    return parseLevel({ terrain, arrows: order.split(' ').map(arrowAt) });
  };

  it.each([
    [
      spinners(['%#####', '%><#<#', '#>v>2#', '#%%#2%'], '4,1 1,1 2,1', '4,1 1,2 1,1 2,1 3,2 2,2'),
      [5, 4, 1],
    ],
    [
      spinners(
        ['##<v#', '%<2##', '^/^\\%', '#..%#', '#v2^#', '<.%#%'],
        '0,2 1,4 1,1 2,0 3,0 2,2',
        '3,4 0,2 1,4 1,1 2,0 3,0 2,2 0,5',
      ),
      [7, 0],
    ],
  ])('puts before its rivals only what must precede them all (%#)', (level, moves) => {
    const { state } = Game.replay(level, moves);
    const reason = whyDead(level, { state });
    expect(reason.kind).toBe('crowded-beats');
    expect(faultOf(reason, level, realGame(level)(state))).toBeUndefined();
  });
});

describe('a missed beat', () => {
  const level = draw(['#####^', '#>><o#', '######'], { 3: SPIN });
  const reason = whyDead(level);

  it('says why each move fails, and draws the real way out', () => {
    expect(reason.steps.map(({ sentence }) => sentence)).toEqual([
      'The 4 arrows make 4 moves, ending on move 4, and every move turns the spinners.',
      'The spinner at (3,1) can leave only going right, and it faces right on move 3.',
      'Move 3 is too late for (3,1): (2,1) and (1,1) must go after it, but the arrows run out by move 4.',
      'So there is no move on which the spinner at (3,1) can go.',
    ]);
    const { routes, moves } = reason.steps[1].marks;
    expect(routes).toMatchObject([{ from: { dir: 'right' }, end: 'pit' }]);
    expect(moves.map(({ is }) => is)).toEqual(['off-beat', 'off-beat', 'open', 'off-beat']);
  });

  it('keeps its steps when it is sent to a worker or written out', () => {
    expect(structuredClone(reason).steps).toEqual(reason.steps);
    expect(JSON.parse(JSON.stringify(reason)).steps).toEqual(reason.steps);
  });

  it.each([
    ['a wrong count', 0, { count: 3 }],
    ['a wrong way out', 1, { dirs: ['up'], moves: [2] }],
    ['a follower that is free to go', 2, { others: [0] }],
    ['a move that is never ruled out', 2, { moves: [4] }],
  ])('is refused by the checker with %s', (_, index, change) => {
    const steps = reason.steps.with(index, { ...reason.steps[index], ...change });
    expect(faultOf({ ...reason, steps }, level, realGame(level)(initialState(level)))).toMatch(
      /^untrue/,
    );
  });
});

it('the count of moves says which stops and twins it is made of', () => {
  const twin = { twin: 'a' };
  const fields = { 0: { ...SPIN, lock: 4 }, 1: { steps: 2 }, 3: twin, 4: twin };
  const level = draw(['###', '#^o', '###', '>..', 'vvv'], fields);
  const [count] = whyDead(level).steps;
  expect(count.sentence).toBe(
    'The 3 arrows, 1 twin pair and 1 marked stepper stop make at most 5 moves, ending by move 5.',
  );
  expect(count.marks.cells).toEqual([[2, 3]]);
});

it('the cause that rules out a late move also tells the moves before it', () => {
  const level = draw(['######', '#^><>o', '######', 'vvvv..'], {
    0: SPIN,
    2: SPIN,
    3: { lock: 3 },
  });
  const reason = whyDead(level);
  expect(
    reason.steps.filter(({ fact, arrow }) => fact === 'too-early' && arrow === 0),
  ).toMatchObject([{ moves: [2, 6], others: [2], limit: 7 }]);
  expect(faultOf(reason, level, realGame(level)(initialState(level)))).toBeUndefined();
});

it('an order that rests on a gate names the gate and its key', () => {
  const level = parseLevel({
    format: 2,
    terrain: ['####', '#..o', '####', '....'],
    gates: [{ at: [2, 1], key: 'a' }],
    arrows: [
      { at: [1, 1], dir: 'right', spin: true },
      { at: [0, 3], dir: 'down', key: 'a' },
    ],
  });
  const reason = whyDead(level);
  expect(tellReason(reason, level).steps[2]).toBe(
    'Move 1 is too early for A: B must go first, at best on move 1 (B keeps the marked gate closed).',
  );
  expect(faultOf(reason, level, realGame(level)(initialState(level)))).toBeUndefined();
});

it('a ring of twelve arrows is told in eight steps', () => {
  const level = draw(['>v....', '.>v...', '..>v..', '...>v.', '....>v', '^....<']);
  const reason = whyDead(level);
  expect(reason.steps.at(-1).sentence).toBe(
    'So the 12 marked arrows wait for each other, and none can go first.',
  );
  const told = reason.steps.flatMap((step) => step.parts ?? step);
  expect(told.filter(({ fact }) => fact === 'waits')).toHaveLength(12);
  expect(faultOf(reason, level, realGame(level)(initialState(level)))).toBeUndefined();
});
