import type { DialState } from '@arrow-exodus/core';
import { runSync, type Task } from '@arrow-exodus/core/internal';
import { searchProgress } from '../meter';
import { dialQueryOf } from '../query';
import type { SearchOptions } from '../verdict';
import { type Blockers, compile, ORIENTATIONS } from './position';
import type { DialAudit } from './results';
import { stuckPieces } from './stuck';
import { Tally } from './tally';

/** Enough for any level of up to 22 pieces. The audit stores no states, so this bounds time alone. */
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
  return runSync(auditing(blockers, start.pieces, budget));
}

export function* auditing(
  blockers: Blockers,
  pieces: readonly number[],
  budget: number,
): Task<DialAudit> {
  const boards = new Float64Array(64);
  const tally = new Tally(blockers, pieces);
  const walk: Walk = { line: [], next: 0, visited: 0 };
  while (!walk.end) {
    if (walk.visited > 0) yield searchProgress(walk.visited, budget);
    countBoards(tally, pieces, boards, budget, walk);
  }
  const { visited } = walk;
  if (walk.end === 'out-of-budget') return { verdict: 'out-of-budget', visited };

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
  const jammed = boards[0] > 0;
  const deadEnds = jammed ? visited : 0;
  const counts = { visited, states: visited, deadEnds, blindStates, longestBlindRun };
  return jammed
    ? { verdict: 'unsolvable', solvable: false, ...counts }
    : { verdict: 'solvable', solvable: true, ...counts };
}

/** Where a count has got to. */
interface Walk {
  /** Places in `tally.loose` of the pieces taken so far, and of the next to take. */
  readonly line: number[];
  next: number;
  visited: number;
  end?: 'finished' | 'out-of-budget';
}

const BOARDS_PER_PAUSE = 4096;

/**
 * Counts each reachable set of pieces under a bit mask of the orientations at which one is free.
 * Turns are free, so each set stands for six states.
 *
 * A loose piece stays loose, so every set is reached by exactly one line that takes pieces in the
 * order in which they came loose. Following only those lines needs no table of what has been seen.
 */
function countBoards(
  tally: Tally,
  pieces: readonly number[],
  boards: Float64Array,
  budget: number,
  walk: Walk,
): void {
  const { line } = walk;
  // Any choice among the loose pieces can be taken, so with more than this the count cannot end.
  // It is the budget's logarithm, found without `Math.log2`, which engines round differently.
  let mostLoose = 0;
  for (let sets = 2; sets <= budget && mostLoose < pieces.length; sets *= 2) mostLoose++;
  for (let step = 0; step < BOARDS_PER_PAUSE; step++) {
    if (line.length < pieces.length) {
      const isHopeless = tally.looseCount - line.length > mostLoose;
      if (isHopeless || walk.visited + 6 > budget) {
        walk.end = 'out-of-budget';
        return;
      }
      walk.visited += 6;
      let open = 0;
      for (let bit = 0; bit < 6; bit++) if (tally.freeCount[bit] > 0) open |= 1 << bit;
      boards[open]++;
    }
    while (walk.next >= tally.looseCount) {
      const last = line.pop();
      if (last === undefined) {
        walk.end = 'finished';
        return;
      }
      tally.putBack(tally.loose[last]);
      walk.next = last + 1;
    }
    line.push(walk.next);
    tally.take(tally.loose[walk.next++]);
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
  const jams = (width: number) =>
    ORIENTATIONS.some((first) => {
      const span = ORIENTATIONS.slice(0, width).map((step) => (first + step) % 6);
      return stuckPieces(blockers, pieces, span).length > 0;
    });
  const widest = [5, 4, 3].find(jams);
  return widest ? widest - 1 : 0;
}
