// The solver's measures on a `Layout`, to steer a search. They are exact, and a property test holds
// them equal to the solver's, but a level is accepted on the solver's word alone.

import type { DialBot } from '@arrow-exodus/solver';
import { type Layout, type PieceSet, sizeOf } from './layout';

const RIGHT = 1;
const LEFT = 5;

/** The pieces that `width` adjacent orientations, from `first` on, are not enough to clear. */
function stuckWithin(layout: Layout, first: number, width: number): PieceSet {
  let left = layout.all;
  for (let step = 0, idle = 0; left !== 0 && idle < width; step++) {
    const before = left;
    left = layout.settle(left, (first + (step % width)) % 6);
    idle = left === before ? idle + 1 : 1;
  }
  return left;
}

export function isSolvable(layout: Layout): boolean {
  return stuckWithin(layout, 0, 6) === 0;
}

/**
 * How many spans of three orientations cannot clear the board: 0 when no state is blind.
 * It stops counting once it is past `most`.
 */
export function blindSpans(layout: Layout, most = 6): number {
  let spans = 0;
  for (let first = 0; first < 6 && spans <= most; first++) {
    if (stuckWithin(layout, first, 3) !== 0) spans++;
  }
  return spans;
}

/** How many of the two first turns free nothing. */
export function closedSides(layout: Layout, locked: PieceSet): number {
  return Number(layout.free(locked, LEFT) === 0) + Number(layout.free(locked, RIGHT) === 0);
}

/**
 * How many of the two first turns begin a best line, yet free fewer than two pieces. At 0,
 * the first-turn gate holds for every best line, not just for the one that the solver gives.
 */
export function thinOpenings(layout: Layout, locked: PieceSet, par: number): number {
  const isThin = (side: number) =>
    sizeOf(locked ^ layout.settle(locked, side)) < 2 && parOf(layout, locked, side).turns < par;
  return Number(isThin(LEFT)) + Number(isThin(RIGHT));
}

export interface Par {
  readonly turns: number;
  /** The fewest pieces left after each number of turns, summed. It rises before `turns` does. */
  readonly resistance: number;
}

/** The search's queue, kept from call to call: this is the innermost loop of refinement. */
const queue = { left: [0], orientation: [0], length: 0 };

/** The fewest turns that clear a solvable layout, from its start or from a position. */
export function parOf(layout: Layout, pieces = layout.all, first = 0): Par {
  queue.length = 0;
  let fewest = sizeOf(enqueue(layout, pieces, first));
  let resistance = 0;
  let turns = 0;
  for (let head = 0; fewest > 0; turns++) {
    resistance += fewest;
    for (const layerEnd = queue.length; head < layerEnd; head++) {
      const left = queue.left[head];
      const orientation = queue.orientation[head];
      const afterRight = enqueue(layout, left, (orientation + RIGHT) % 6);
      const afterLeft = enqueue(layout, left, (orientation + LEFT) % 6);
      fewest = Math.min(fewest, sizeOf(afterRight), sizeOf(afterLeft));
    }
  }
  return { turns, resistance };
}

/** Taps all that is free and queues the rest, unless as good a position is there already. */
function enqueue(layout: Layout, pieces: PieceSet, orientation: number): PieceSet {
  if (isOutdone(pieces, orientation)) return pieces;
  const left = layout.settle(pieces, orientation);
  if (isOutdone(left, orientation)) return left;
  queue.left[queue.length] = left;
  queue.orientation[queue.length++] = orientation;
  return left;
}

function isOutdone(pieces: PieceSet, orientation: number): boolean {
  for (let i = queue.length - 1; i >= 0; i--) {
    if (queue.orientation[i] === orientation && (queue.left[i] & ~pieces) === 0) return true;
  }
  return false;
}

export const BOTS: readonly DialBot[] = ['right', 'left', 'peek'];

/** The turns that a bot uses on a solvable layout. */
export function botTurns(layout: Layout, bot: DialBot): number {
  let side = bot === 'left' ? LEFT : RIGHT;
  let turns = 0;
  for (let left = layout.settle(layout.all, 0), orientation = 0; left !== 0; turns++) {
    const ahead = layout.settle(left, (orientation + side) % 6);
    const behind = bot === 'peek' ? layout.settle(left, (orientation + 6 - side) % 6) : ahead;
    const turnsBack = behind !== ahead && sizeOf(behind) < sizeOf(ahead);
    if (turnsBack) side = 6 - side;
    left = turnsBack ? behind : ahead;
    orientation = (orientation + side) % 6;
  }
  return turns;
}
