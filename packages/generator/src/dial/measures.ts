// The solver's measures on a `Bitboard`, to steer a search. The solver's own search for par takes any
// number of pieces, and is many times slower on boards this small (see the benchmark `fast-paths`).
// A property test holds the two equal, and only the solver ever accepts a level.

import { botTurns, countBits } from '@arrow-exodus/solver/internal';
import type { Bitboard, PieceSet } from './bitboard';

const RIGHT = 1;
const LEFT = 5;

/** The pieces that `width` adjacent orientations, from `first` on, are not enough to clear. */
function stuckWithin(board: Bitboard, first: number, width: number): PieceSet {
  let left = board.all;
  for (let step = 0, idle = 0; left !== 0 && idle < width; step++) {
    const before = left;
    left = board.settle(left, (first + (step % width)) % 6);
    idle = left === before ? idle + 1 : 1;
  }
  return left;
}

export function isSolvable(board: Bitboard): boolean {
  return stuckWithin(board, 0, 6) === 0;
}

/**
 * How many spans of three orientations cannot clear the board: 0 when no state is blind.
 * It stops counting once it is past `most`.
 */
export function blindSpans(board: Bitboard, most = 6): number {
  let spans = 0;
  for (let first = 0; first < 6 && spans <= most; first++) {
    if (stuckWithin(board, first, 3) !== 0) spans++;
  }
  return spans;
}

/** How many of the two first turns free nothing. */
export function closedSides(board: Bitboard, locked: PieceSet): number {
  return Number(board.free(locked, LEFT) === 0) + Number(board.free(locked, RIGHT) === 0);
}

/**
 * How many of the two first turns begin a best line, yet free fewer than two pieces. At 0,
 * the first turn is fair for every best line, not just for the one that the solver gives.
 */
export function thinOpenings(board: Bitboard, locked: PieceSet, par: number): number {
  const isThin = (side: number) =>
    countBits(locked ^ board.settle(locked, side)) < 2 && parOf(board, locked, side).turns < par;
  return Number(isThin(LEFT)) + Number(isThin(RIGHT));
}

export interface Par {
  readonly turns: number;
  /** The fewest pieces left after each number of turns, summed. It rises before `turns` does. */
  readonly piecesLeftSum: number;
}

/** The search's queue, kept from call to call: this is the innermost loop of refinement. */
const queue = { left: [0], orientation: [0], length: 0 };

/**
 * The fewest turns that clear a solvable board, from its start or from a position. It is a
 * breadth-first search over turns, which taps everything free after each, since that never hurts.
 */
export function parOf(board: Bitboard, pieces = board.all, first = 0): Par {
  queue.length = 0;
  let fewest = countBits(enqueue(board, pieces, first));
  let piecesLeftSum = 0;
  let turns = 0;
  for (let head = 0; fewest > 0; turns++) {
    piecesLeftSum += fewest;
    for (const layerEnd = queue.length; head < layerEnd; head++) {
      const left = queue.left[head];
      const orientation = queue.orientation[head];
      const afterRight = enqueue(board, left, (orientation + RIGHT) % 6);
      const afterLeft = enqueue(board, left, (orientation + LEFT) % 6);
      fewest = Math.min(fewest, countBits(afterRight), countBits(afterLeft));
    }
  }
  return { turns, piecesLeftSum };
}

/** Taps all that is free and queues the rest, unless as good a position is there already. */
function enqueue(board: Bitboard, pieces: PieceSet, orientation: number): PieceSet {
  if (isDominated(pieces, orientation)) return pieces;
  const left = board.settle(pieces, orientation);
  if (isDominated(left, orientation)) return left;
  queue.left[queue.length] = left;
  queue.orientation[queue.length++] = orientation;
  return left;
}

/** Whether this orientation was reached as early with only some of these pieces left. */
function isDominated(pieces: PieceSet, orientation: number): boolean {
  for (let i = queue.length - 1; i >= 0; i--) {
    if (queue.orientation[i] === orientation && (queue.left[i] & ~pieces) === 0) return true;
  }
  return false;
}

/** The turns that each of the solver's bots uses on a solvable board. */
export function turnsOfBots(board: Bitboard): number[] {
  const start = { pieces: board.all, orientation: 0 };
  return [
    botTurns(board, start, 'right'),
    botTurns(board, start, 'left'),
    botTurns(board, start, 'peek'),
  ];
}
