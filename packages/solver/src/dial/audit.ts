// Counts every reachable state of a dial level without storing any, by backtracking enumeration.
//
// Turns are free, so a piece is removable once it is free at some orientation, and it then stays
// so. Every reachable set of pieces is therefore reached by exactly one line that takes pieces in
// the order in which they became removable. Following only those lines needs no table of what has
// been seen.
import type { DialState } from '@arrow-exodus/core';
import { runSync, type Task } from '@arrow-exodus/core/internal';
import { searchProgress } from '../meter';
import { dialQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { FreePieces } from './free-pieces';
import { type Blockers, compile, ORIENTATIONS, stuckPieces } from './position';
import type { DialAudit } from './results';

/**
 * Enough for any level of up to 22 pieces. The audit stores no states, so this bounds time alone.
 */
export const DEFAULT_AUDIT_BUDGET = 30_000_000;

/**
 * Visits every (orientation, pieces left) state that taps and turns can reach, and counts the ones
 * that are unfair: dead ends, and blind states, where no piece is free within one turn.
 *
 * @remarks Advanced: `analyze` gives these counts with the other measures.
 * @throws {LevelError} if the level is invalid.
 */
export function deadTurnAudit(level: unknown, options?: SearchOptions<DialState>): DialAudit {
  const query = dialQueryOf(level, options);
  const { state, budget = DEFAULT_AUDIT_BUDGET } = query.options;
  const { blockers, start } = compile(query.level, state);
  return runSync(audit(blockers, start.pieces, budget));
}

export function* audit(
  blockers: Blockers,
  pieces: readonly number[],
  budget: number,
): Task<DialAudit> {
  const boards = new Float64Array(64);
  const free = new FreePieces(blockers, pieces);
  const enumeration: Enumeration = { line: [], next: 0, visited: 0 };
  while (!enumeration.end) {
    if (enumeration.visited > 0) yield searchProgress(enumeration.visited, budget);
    countBoards(free, pieces, boards, budget, enumeration);
  }
  const { visited } = enumeration;
  if (enumeration.end === 'out-of-budget') return { verdict: 'out-of-budget', visited };

  let blindStates = 0;
  let longestBlindRun = 0;
  for (const [open, count] of boards.entries()) {
    for (const orientation of count > 0 ? ORIENTATIONS : []) {
      const runs = [1, 5].map((step) => emptyRun(open, orientation, step));
      if (Math.min(...runs) < 2) continue;
      blindStates += count;
      longestBlindRun = Math.max(longestBlindRun, ...runs);
    }
  }
  // If every board has a free piece somewhere, all can be cleared. If one has none, its pieces are
  // on every reachable board, and none can.
  const isStuck = boards[0] > 0;
  const deadEnds = isStuck ? visited : 0;
  const counts = { visited, states: visited, deadEnds, blindStates, longestBlindRun };
  return isStuck
    ? { verdict: 'unsolvable', solvable: false, ...counts }
    : { verdict: 'solvable', solvable: true, ...counts };
}

/** Where a count has got to. */
interface Enumeration {
  /** Places in `free.removable` of the pieces taken so far, and of the next to take. */
  readonly line: number[];
  next: number;
  visited: number;
  end?: 'finished' | 'out-of-budget';
}

const BOARDS_PER_PAUSE = 4096;

/**
 * Counts each reachable set of pieces under a bit mask of the orientations at which one is free.
 * Turns are free, so each set stands for six states.
 */
function countBoards(
  free: FreePieces,
  pieces: readonly number[],
  boards: Float64Array,
  budget: number,
  enumeration: Enumeration,
): void {
  const { line } = enumeration;
  // Any choice among the removable pieces can be taken, so with more than this the count cannot
  // end. It is the budget's logarithm, found without `Math.log2`, which engines round differently.
  let mostRemovable = 0;
  for (let sets = 2; sets <= budget && mostRemovable < pieces.length; sets *= 2) mostRemovable++;
  for (let step = 0; step < BOARDS_PER_PAUSE; step++) {
    if (line.length < pieces.length) {
      const cannotFinish = free.removableCount - line.length > mostRemovable;
      if (cannotFinish || enumeration.visited + 6 > budget) {
        enumeration.end = 'out-of-budget';
        return;
      }
      enumeration.visited += 6;
      let open = 0;
      for (let bit = 0; bit < 6; bit++) if (free.freeCount[bit] > 0) open |= 1 << bit;
      boards[open]++;
    }
    while (enumeration.next >= free.removableCount) {
      const last = line.pop();
      if (last === undefined) {
        enumeration.end = 'finished';
        return;
      }
      free.putBack(free.removable[last]);
      enumeration.next = last + 1;
    }
    line.push(enumeration.next);
    free.take(free.removable[enumeration.next++]);
  }
}

/** How many orientations in a row, from this one on, have no bit in `open`. */
function emptyRun(open: number, orientation: number, step: number): number {
  let run = 0;
  while (run < 6 && !((open >> ((orientation + run * step) % 6)) & 1)) run++;
  return run;
}

/**
 * `longestBlindRun` of a solvable board, with no audit. Some reachable board has nothing free at a
 * span of adjacent orientations exactly when that span is not enough to clear the level; a blind
 * state then lies one step in from the end of the span.
 */
export function longestBlindRunBySpans(blockers: Blockers, pieces: readonly number[]): number {
  const isTooNarrow = (width: number) =>
    ORIENTATIONS.some((first) => {
      const span = ORIENTATIONS.slice(0, width).map((step) => (first + step) % 6);
      return stuckPieces(blockers, pieces, span).length > 0;
    });
  const widest = [5, 4, 3].find(isTooNarrow);
  return widest ? widest - 1 : 0;
}
