// Grows a deep lock into a full level by backward construction. Pieces are added greedily, the last
// to leave first, each so that it leaves at one stage of the lock's line and holds up no other piece.

import { type DialLevelJson, type DialMove, OptionError } from '@arrow-exodus/core';
import { checkOptions, Random, runAsync, type Task } from '@arrow-exodus/core/internal';
import { countBits } from '@arrow-exodus/solver/internal';
import { WorkBudget } from '../budget';
import { LEVEL_CHECKS, type LevelOptions } from '../options';
import { Bitboard, cellsAhead, type PieceSet, type PlacedPiece } from './bitboard';
import { blindSpans, closedSides } from './measures';
import { wantedCells } from './mutations';
import {
  DIAL_SEARCH_CHECKS,
  type DialSearchOptions,
  REQUEST_CHECKS,
  readDialLevel,
} from './options';
import { beyondRepair, type DialResult, finalDialResult, withAdditions } from './results';
import { DIAL_FAMILIES, overlap, type Shape, shapesOf } from './shapes';

/** Settings for `growDeepLevel`. */
export interface GrowOptions extends DialSearchOptions, LevelOptions {
  /** Pieces in the level, the lock's included. Default 12. */
  readonly pieces?: number;
}

const DEFAULT_GROWTH_BUDGET = 100_000;
/** In the middle of the band that fairness allows. */
const SHARE_FREE_AT_START = 0.2;
/** A piece that is free too early is a worse choice than one that leaves the opening as it is. */
const FLAW = { earlyStage: 2, noBetterOpening: 1 };

/**
 * Packs the board round a lock from `createDeepLock` until the level is fair. The lock's pieces keep
 * their places in the list, and its turns (right, right, left) still clear the board.
 *
 * @remarks Advanced: one stage of `generateDial`.
 * @throws {LevelError} if the lock is invalid.
 */
export async function growDeepLevel(lock: DialLevelJson, given?: GrowOptions): Promise<DialResult> {
  const checks = { ...DIAL_SEARCH_CHECKS, ...LEVEL_CHECKS, pieces: REQUEST_CHECKS.pieces };
  const options = checkOptions(given, checks);
  const level = readDialLevel(lock, options);
  const start = Bitboard.of(level);
  const { seed = 0, pieces = 12 } = options;
  const min = level.pieces.length;
  if (pieces < min) throw new OptionError('pieces', `the lock alone has ${min}`, { min });
  if (leftAfterStages(start).pop() !== 0) return beyondRepair('lock');
  if (blindSpans(start) > 0) return beyondRepair('blindStates');

  const random = new Random(seed, 'grow');
  const family = options.family ?? random.pick(DIAL_FAMILIES);
  const target = { pieces, minTurns: 3, maxTurns: 3, waste: 1 };
  const budget = new WorkBudget(options.budget ?? DEFAULT_GROWTH_BUDGET);
  function* attempts(): Task<DialResult> {
    const shapes = yield* shapesOf(start.grid, family, budget);
    for (let best = start; ; ) {
      const board = yield* grow(start, pieces, shapes, random, budget);
      if (board.pieces.length >= best.pieces.length) best = board;
      if (board.pieces.length < pieces && !budget.isSpent) continue;
      const grown = withAdditions(level, best);
      const result = yield* finalDialResult(grown, target, budget, lockLine(best));
      if (result.ok || budget.isSpent) return result;
    }
  }
  return runAsync(attempts(), options);
}

/** Adds pieces, the last to leave first, with a quota for each stage of the lock's line. */
export function* grow(
  lock: Bitboard,
  pieces: number,
  shapes: readonly Shape[],
  random: Random,
  budget: WorkBudget,
): Task<Bitboard> {
  budget.count();
  yield budget.progress('grow');
  const freeAtStart = Math.round(SHARE_FREE_AT_START * pieces);
  const locked = pieces - lock.pieces.length - freeAtStart;
  const quotas = [
    freeAtStart,
    Math.ceil(locked / 3),
    Math.round(locked / 3),
    Math.floor(locked / 3),
  ];
  let pool = random.shuffled(shapes);
  let board = lock;
  // What a stage cannot place falls to the one before it.
  for (let stage = quotas.length - 1, due = 0; stage >= 0; stage--) {
    for (due += quotas[stage]; due > 0 && board.pieces.length < pieces; due--) {
      yield budget.progress('grow');
      const taken = board.covered();
      const room = wantedCells(board, pieces) - board.coveredCount;
      const length = Math.floor(room / (pieces - board.pieces.length) + random.fraction());
      const misfit = ({ cells }: Shape) => Math.abs(cells.length - length);
      // The pool is ordered but never cut short: the last few pieces need its rarest shapes.
      pool = pool.filter(({ body }) => !overlap(body, taken));
      const ordered = [...pool].sort((a, b) => misfit(a) - misfit(b));
      const grown = yield* addAtStage(board, stage, ordered, random, budget);
      if (!grown) break;
      board = grown;
    }
  }
  return board;
}

/** Adds a piece that leaves by this stage, and if possible no sooner. */
function* addAtStage(
  board: Bitboard,
  stage: number,
  pool: readonly Shape[],
  random: Random,
  budget: WorkBudget,
): Task<Bitboard | undefined> {
  const before = leftAfterStages(board);
  const staying = board.covered(before[stage]);
  const allowedOpening =
    stage > 1 ? Number.POSITIVE_INFINITY : Math.max(0, openingFaults(board) - 1);
  const dirs = random.shuffled([0, 1, 2, 3, 4, 5]);
  let best: { board: Bitboard; flaws: number } | undefined;
  for (const shape of pool) {
    for (const dir of dirs) {
      const placed: PlacedPiece = { shape, dir };
      if (overlap(cellsAhead(placed, STAGE_ORIENTATIONS[stage]), staying)) continue;
      if (budget.isSpent) return best?.board;
      if (budget.count()) yield budget.progress('grow');
      const grown = board.plus(placed);
      const after = leftAfterStages(grown);
      if (after.some((left, i) => (left & board.all) !== before[i])) continue;
      const leavesAt = after.findIndex((left) => left <= board.all);
      if (leavesAt === 0 && stage > 0) continue;
      const flaws =
        FLAW.earlyStage * (stage - leavesAt) +
        FLAW.noBetterOpening * Math.max(0, openingFaults(grown) - allowedOpening);
      if ((best && flaws >= best.flaws) || blindSpans(grown) > 0) continue;
      if (flaws === 0) return grown;
      best = { board: grown, flaws };
    }
  }
  return best?.board;
}

/** Either first turn should free a piece, and the lock's own should free two. */
function openingFaults(board: Bitboard): number {
  const locked = board.settle(board.all, 0);
  return closedSides(board, locked) + Math.max(0, 2 - countBits(board.free(locked, 1)));
}

/** The stages of a deep lock's line: the start, right, right again, and back. */
const STAGE_ORIENTATIONS = [0, 1, 2, 1];

/** The pieces left after each stage of the lock's line. */
function leftAfterStages(board: Bitboard): PieceSet[] {
  let left = board.all;
  return STAGE_ORIENTATIONS.map((orientation) => {
    left = board.settle(left, orientation);
    return left;
  });
}

/** The lock's line, or its mirror image, as moves; nothing if neither clears the board. */
export function lockLine(board: Bitboard): DialMove[] | undefined {
  return lineOf(board, ['right', 'right', 'left']) ?? lineOf(board, ['left', 'left', 'right']);
}

function lineOf(board: Bitboard, turns: readonly ('left' | 'right')[]): DialMove[] | undefined {
  const moves: DialMove[] = [];
  let left = board.all;
  let orientation = 0;
  for (const turn of [undefined, ...turns]) {
    if (left === 0) break;
    if (turn) {
      moves.push(turn);
      orientation = (orientation + (turn === 'right' ? 1 : 5)) % 6;
    }
    for (let free = board.free(left, orientation); free; free = board.free(left, orientation)) {
      moves.push(...[...board.pieces.keys()].filter((piece) => (free >> piece) & 1));
      left ^= free;
    }
  }
  return left === 0 ? moves : undefined;
}
