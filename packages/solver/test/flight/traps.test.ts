import { plainAnalyze, plainSolve } from '@arrow-exodus/baseline';
import { Game, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, it } from 'vitest';
import { analyze, findTrap, findTrapAsync, reviewLine, solve } from '../../src/index';
import {
  crossbreeds,
  draw,
  fixtureLevels,
  forRandomLevels,
  stackedLevels,
  stepperLanes,
  withQueue,
} from './boards';

const isLive = (level, moves) =>
  plainSolve(level, { state: Game.replay(level, moves).state }).solvable;

function expectAsPlain(level) {
  const plain = plainAnalyze(level);
  const { solvable, losable, moves } = findTrap(level);
  const expected = [plain.solvable, plain.solvable ? plain.randomWin < 1 - 1e-12 : undefined];
  expect([solvable, losable], JSON.stringify(level)).toEqual(expected);
  if (!losable) return;
  expect([isLive(level, moves.slice(0, -1)), isLive(level, moves)]).toEqual([true, false]);
}

describe('findTrap finds a losing line just when a random player can lose', () => {
  const fixtures = [...fixtureLevels('flight'), ...fixtureLevels('format-2')];

  it('on random levels', () => forRandomLevels(800, expectAsPlain));

  it('on the fixtures', () => {
    for (const level of [...fixtures, ...crossbreeds(40)]) expectAsPlain(level);
  });

  it.each([
    ['in two rooms, which a lock may link', stackedLevels(400)],
    ['among steppers that follow and cross each other', stepperLanes(600)],
  ])('%s', (_, levels) => {
    expect(levels.filter((level) => findTrap(level).losable).length).toBeGreaterThan(10);
    for (const level of levels) {
      expectAsPlain(level);
      const { moves } = solve(level);
      if (moves) expect(Game.replay(level, moves).status).toBe('won');
    }
  });

  it('among enough plain arrows to be taken as interchangeable beats', () => {
    const small = fixtures.filter(
      ({ arrows }) => arrows.length <= 5 && arrows.some(({ spin }) => spin),
    );
    expect(small.length).toBeGreaterThan(30);
    for (const [i, level] of small.entries()) expectAsPlain(withQueue(level, 21 + (i % 4)));
  });
});

describe('findTrap', () => {
  it('gives the reason after the fatal move', () => {
    const shared = draw(['#v#', '>%.', '###']);
    expect(findTrap(shared)).toMatchObject({
      losable: true,
      moves: [1],
      reason: { kind: 'stranded', arrows: [0] },
    });
  });

  it('keeps unsolvable and out of budget apart from unlosable', () => {
    const headOn = draw(['><']);
    expect(findTrap(headOn)).toMatchObject({ verdict: 'unsolvable' });
    expect(findTrap(headOn)).not.toHaveProperty('losable');
    const [hard] = fixtureLevels('speed-18');
    expect(findTrap(hard, { budget: 3 })).toEqual({ verdict: 'out-of-budget', visited: 3 });
  });

  it('leaves out the moves that have no part in the loss', () => {
    const level = withQueue(draw(['#v#', '>%.', '###']), 60);
    expect(findTrap(level).moves).toEqual([61]);
  });

  it('gives the same answer when asynchronous', async () => {
    const [level] = fixtureLevels('speed-18');
    expect(await findTrapAsync(level)).toEqual(findTrap(level));
  });

  it('says that a dial level cannot be lost', () => {
    const dial = { rules: 'dial', radius: 1, pieces: [{ cells: [[0, 0]], dir: 0 }] };
    expect(findTrap(dial)).toMatchObject({ solvable: true, losable: false });
  });

  it('gives lines that lose on large boards', () => {
    const levels = levelSet('large').filter(({ expected }) => expected.solvable);
    for (const { level: json } of levels.filter(({ level }) => level.arrows.length === 40)) {
      const level = parseLevel(json);
      const { moves } = findTrap(level);
      expect(solve(level, { moves: moves.slice(0, -1) }).solvable).toBe(true);
      expect(solve(level, { moves }).solvable).toBe(false);
    }
  });
});

it('reviewLine never carries a verdict past a move that changes it', () => {
  const levels = [...fixtureLevels('format-2'), ...fixtureLevels('flight'), ...crossbreeds(40)];
  for (const each of levels.filter((level) => analyze(level).safety < 1)) {
    const level = each.arrows.length <= 5 ? withQueue(each, 9) : each;
    const { moves } = solve(level);
    for (const [i, { legal, safe }] of reviewLine(level, { moves }).entries()) {
      const isSafe = (move) => analyze(level, { moves: [...moves.slice(0, i), move] }).solvable;
      expect(safe, JSON.stringify(level)).toEqual(legal.filter(isSafe));
    }
  }
});
