// A deep lock is four pieces that are cleared in three turns, by turning away and then back. It is
// the core of a level that takes planning.
//
//   orientation   0      1 (right)   2 (right)   1 (left)
//   free          none   B           C           A, then D
//
// It is found by simulated annealing on four pieces, with that table as the cost.

import { type DialLevel, type DialMove, Game, hexRing, legalMoves, tap } from '@arrow-exodus/core';
import { checkOptions, Random, runAsync, runSync, type Task } from '@arrow-exodus/core/internal';
import { analyzeTask, countBits } from '@arrow-exodus/solver/internal';
import { WorkBudget } from '../budget';
import { Bitboard } from './bitboard';
import { blindSpans, parOf } from './measures';
import { Mutator, packPieces } from './mutations';
import { aRadius, DIAL_SEARCH_CHECKS, type DialSearchOptions } from './options';
import { annealBoard } from './refine';
import { type DialResult, dialFailure, type MeasuredDial } from './results';
import { DIAL_FAMILIES, type DialFamily, HexGrid, shapesOf } from './shapes';

/** Settings for `createDeepLock`. */
export interface DeepLockOptions extends DialSearchOptions {
  /** Default 4. */
  readonly radius?: number;
}

export const LOCK_PIECES = 4;
const [A, B, C, D] = [0, 1, 2, 3];
const WITNESS: readonly DialMove[] = ['right', B, 'right', C, 'left', A, D];
const LONGEST_PIECE = 5;
const MOST_COVERAGE = 0.46;
const DEFAULT_LOCK_BUDGET = 100_000;

/**
 * Finds four pieces A, B, C and D, in that order, none of them free at the start. One turn right
 * frees only B. A second frees only C, while A and D lock each other. Turning back frees A, then D.
 * That line is the witness; no line has fewer turns, and no state is blind.
 *
 * @remarks Advanced: one stage of `generateDial`.
 */
export async function createDeepLock(given?: DeepLockOptions): Promise<DialResult> {
  const options = checkOptions(given, { ...DIAL_SEARCH_CHECKS, radius: aRadius });
  const random = new Random(options.seed ?? 0, 'lock');
  const budget = new WorkBudget(options.budget ?? DEFAULT_LOCK_BUDGET);
  function* attempts(): Task<DialResult> {
    while (!budget.isSpent) {
      const family = options.family ?? random.pick(DIAL_FAMILIES);
      const lock = yield* findLock(HexGrid.of(options.radius ?? 4), family, random, budget);
      if (lock) return { ok: true, ...lock, work: budget.work };
    }
    return dialFailure('lock', budget.work);
  }
  return runAsync(attempts(), options);
}

/** One attempt, from four random pieces. */
export function* findLock(
  grid: HexGrid,
  family: DialFamily,
  random: Random,
  budget: WorkBudget,
): Task<MeasuredDial | undefined> {
  // A lock that is central and no larger than this leaves room for a level to grow round it.
  const shapes = (yield* shapesOf(grid, family, budget)).filter(
    ({ cells }) => cells.length <= LONGEST_PIECE && cells.every((cell) => hexRing(cell) <= 3),
  );
  const mutator = yield* Mutator.of(grid, { shapes, symmetry: 1, fixed: 0 }, random, budget);
  const neighbourOf = (board: Bitboard) =>
    random.chance(0.3) ? mutator.aim(board) : mutator.reshape(board);
  const search = {
    stage: 'lock',
    patience: 2999,
    temperature: 0.25,
    neighbourOf,
    cost: lockFaults,
  };
  const start = yield* packPieces(new Bitboard(grid), LOCK_PIECES, mutator, budget);
  if (start.pieces.length < LOCK_PIECES) return undefined;
  const { state: board, cost } = yield* annealBoard(start, search, random, budget);
  return cost === 0 ? certified(board.toLevel()) : undefined;
}

const setOf = (...pieces: number[]) => pieces.reduce((set, piece) => set | (1 << piece), 0);

/** At each stage: the pieces left, the orientation, and the pieces that must be free. */
const STAGES = [
  [setOf(A, B, C, D), 0, setOf()],
  [setOf(A, B, C, D), 1, setOf(B)],
  [setOf(A, C, D), 1, setOf()],
  [setOf(A, C, D), 2, setOf(C)],
  [setOf(A, D), 2, setOf()],
  [setOf(A, D), 1, setOf(A)],
];

/** The cost of four pieces: mostly how many are free at a stage and should not be, or the reverse. */
function lockFaults(board: Bitboard): number {
  // No added piece can repair a blind state, so those count here.
  let faults = blindSpans(board);
  faults += Math.max(0, board.coveredCount - MOST_COVERAGE * board.grid.cells.length) / 2;
  for (const [left, orientation, free] of STAGES) {
    faults += countBits(board.free(left, orientation) ^ free);
  }
  return faults > 0 ? faults : (3 - parOf(board).turns) / 2;
}

/** Checks each stage with core's trace, and has the solver prove that no line is shorter. */
function certified(level: DialLevel): MeasuredDial | undefined {
  const game = new Game(level);
  const blockerOf = (piece: number) => tap(level, game.state, piece).slide?.blocker?.piece;
  for (const move of WITNESS) {
    const free = legalMoves(level, game.state).filter((legal) => typeof legal === 'number');
    if (`${free}` !== (typeof move === 'number' ? `${move}` : '')) return undefined;
    if (move === 'left' && (blockerOf(A) !== D || blockerOf(D) !== A)) return undefined;
    game.tap(move);
  }
  const analysis = runSync(analyzeTask(level));
  const isDeep = analysis.solvable && analysis.minTurns === 3 && analysis.blindStates === 0;
  return isDeep ? { level, witness: [...WITNESS], analysis } : undefined;
}
