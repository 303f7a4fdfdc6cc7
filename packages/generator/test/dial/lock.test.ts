import { Game, legalMoves, tap } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { createDeepLock, DIAL_FAMILIES, growDeepLevel } from '../../src/index';
import { expectFair, expectWitnessWins } from './proofs';

const [A, B, C, D] = [0, 1, 2, 3];
const settings = DIAL_FAMILIES.flatMap((family) => [3, 4, 5].map((radius) => ({ family, radius })));

describe.each(settings)('$family on radius $radius', (setting) => {
  const found = createDeepLock({ seed: 1, ...setting });

  test('the lock opens stage by stage, in no fewer than three turns, and is never blind', async () => {
    const lock = await found;
    const after = (...moves) => Game.replay(lock.level, moves).state;
    const freeAfter = (...moves) => legalMoves(lock.level, after(...moves)).slice(0, -2);
    expect(lock.level.pieces).toHaveLength(4);
    expect(freeAfter()).toEqual([]);
    expect(freeAfter('right')).toEqual([B]);
    expect(freeAfter('right', B)).toEqual([]);
    expect(freeAfter('right', B, 'right')).toEqual([C]);
    const standoff = after('right', B, 'right', C);
    expect([A, D].map((piece) => tap(lock.level, standoff, piece).slide.blocker.piece)).toEqual([
      D,
      A,
    ]);
    expect(freeAfter('right', B, 'right', C, 'left')).toEqual([A]);
    expectWitnessWins(lock);
    expect(analyze(lock.level)).toMatchObject({ minTurns: 3, blindStates: 0 });
  });

  test("it grows into a fair level that the author's turns still clear", async () => {
    const lock = await found;
    const pieces = 9 + setting.radius;
    const grown = await growDeepLevel(lock.level, { seed: 1, family: setting.family, pieces });
    expect(expectFair(grown).minTurns).toBe(3);
    expect(grown.level.pieces).toHaveLength(pieces);
    expect(grown.level.pieces.slice(0, 4)).toEqual(lock.level.pieces);
    const turns = grown.witness.filter((move) => typeof move === 'string');
    expect(turns).toEqual(['right', 'right', 'left']);
  });
});

test('too small a budget finds no lock, and says so', async () => {
  expect(await createDeepLock({ budget: 5 })).toMatchObject({ ok: false, gate: 'lock', work: 5 });
});

test('growth refuses a lock with a blind state, which no piece can repair', async () => {
  const { level, expected } = levelSet('dial')[5];
  expect(expected.blindStates).toBe(1);
  expect(await growDeepLevel(level)).toMatchObject({ ok: false, gate: 'blindStates' });
});

test('growth says when the pieces do not fit', async () => {
  const { level } = await createDeepLock({ radius: 3 });
  const result = await growDeepLevel(level, { pieces: 20, budget: 2000 });
  expect(result).toMatchObject({ ok: false, gate: 'pieces' });
  expectWitnessWins(result.nearest);
});
