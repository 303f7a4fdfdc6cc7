import { Random, runSync } from '@arrow-exodus/core/internal';
import { analyze } from '@arrow-exodus/solver';
import { countBits } from '@arrow-exodus/solver/internal';
import { expect, test } from 'vitest';
import { WorkBudget } from '../../src/budget';
import { Bitboard } from '../../src/dial/bitboard';
import { blindSpans, closedSides, isSolvable, parOf, turnsOfBots } from '../../src/dial/measures';
import { Mutator } from '../../src/dial/mutations';
import { DIAL_FAMILIES, HexGrid, shapesOf } from '../../src/dial/shapes';

test.each(DIAL_FAMILIES)(
  'after any edits to %s, a bitboard measures as the solver does',
  (family) => {
    const random = new Random(family);
    const grid = HexGrid.of(random.between(3, 5));
    const budget = new WorkBudget();
    const rules = { shapes: runSync(shapesOf(grid, family, budget)), symmetry: 1, fixed: 0 };
    const mutator = runSync(Mutator.of(grid, rules, random, budget));
    let board = mutator.add(mutator.add(new Bitboard(grid)) ?? new Bitboard(grid));
    let measured = 0;
    for (let step = 0; step < 60; step++) {
      board = mutator[random.pick(['add', 'aim', 'reshape', 'reshape'])](board) ?? board;
      const analysis = analyze(board.toLevel(), { budget: 1000 });
      expect(isSolvable(board)).toBe(analysis.solvable);
      if (!analysis.solvable) continue;
      const locked = board.settle(board.all, 0);
      expect(blindSpans(board) === 0).toBe(analysis.blindStates === 0);
      expect(analysis).toMatchObject({
        minTurns: parOf(board).turns,
        lockedShare: countBits(locked) / board.pieces.length,
        opensBothWays: closedSides(board, locked) === 0,
      });
      const { right, left, peek } = analysis.bots;
      expect(turnsOfBots(board)).toEqual([right, left, peek]);
      expect(turnsOfBots(board.mirrored()).slice(0, 2)).toEqual([left, right]);
      measured++;
    }
    expect(measured).toBeGreaterThan(0);
  },
);

test('no family is mostly the shapes of another', () => {
  const bodies = DIAL_FAMILIES.filter((family) => family !== 'tangles').map(
    (family) =>
      new Set(
        runSync(shapesOf(HexGrid.of(5), family, new WorkBudget())).map(({ body }) => `${body}`),
      ),
  );
  for (const [i, one] of bodies.entries()) {
    for (const other of bodies.slice(i + 1)) {
      const shared = [...one].filter((body) => other.has(body)).length;
      expect(shared / (one.size + other.size - shared)).toBeLessThan(0.5);
    }
  }
});
