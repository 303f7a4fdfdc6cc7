// Turns any line that ends lost into a short losing line: safe moves, and then one that is fatal.
//
// A binary search finds the fatal move. The line is then shrunk much as delta debugging shrinks a
// failing test: moves are left out, and if what remains still loses, it is the new line.

import type { Task } from '@arrow-exodus/core/internal';
import { Meter } from '../../meter';
import { membersOf } from '../compile/model';
import { findWin } from './find-win';
import type { SearchState } from './search-state';

/** Shortening a line may take this many positions. A replay of 100 pieces counts as one. */
const POSITIONS_TO_SHORTEN = 1500;

/** The state must be at its live start, and is left there. Gives nothing when out of budget. */
export function* losingLineFrom(
  state: SearchState,
  lost: readonly number[],
  meter: Meter,
): Task<readonly number[] | undefined> {
  let best = yield* cutAtFatalMove(state, lost, meter);
  if (!best) return undefined;
  const allowance = new Meter(Math.min(POSITIONS_TO_SHORTEN, meter.budget - meter.visited - 1));
  const charge = Math.ceil(state.piecesLeft / 100);

  /** Keeps the legal moves of `shorter` if they lose sooner. False once the allowance is spent. */
  function* attempt(shorter: readonly number[]): Task<boolean> {
    if (allowance.budget < 1 || !allowance.visit(charge)) return false;
    const line = shorter.filter((piece) => state.tryToPlay(piece));
    const result = line.length < (best as number[]).length && (yield* findWin(state, allowance));
    state.undoTo(0);
    if (result === 'none') best = (yield* cutAtFatalMove(state, line, allowance)) ?? best;
    return result !== 'unknown';
  }

  let goesOn =
    (yield* attempt(neededIn(state, best, false))) && (yield* attempt(neededIn(state, best, true)));
  for (let run = best.length >> 1; goesOn && run > 0; run >>= 1) {
    for (let from = best.length - 1 - run; goesOn && from >= 0; from -= run) {
      if (from + run < best.length)
        goesOn = yield* attempt([...best.slice(0, from), ...best.slice(from + run)]);
    }
  }
  if (allowance.visited > 0) meter.visit(allowance.visited);
  return best;
}

/** A lost game stays lost, so its first lost position is found by halving. */
function* cutAtFatalMove(
  state: SearchState,
  line: readonly number[],
  meter: Meter,
): Task<readonly number[] | undefined> {
  let live = 0;
  let lost = line.length;
  while (lost - live > 1) {
    const middle = (live + lost) >> 1;
    state.undoTo(middle);
    for (const piece of line.slice(state.line.length, middle)) state.tryToPlay(piece);
    const result = yield* findWin(state, meter);
    if (result === 'unknown') break;
    if (result === 'none') lost = middle;
    else live = middle;
  }
  state.undoTo(0);
  return lost - live > 1 ? undefined : line.slice(0, lost);
}

/** The last move of a line and, if asked, its critical moves, with all the moves that they need. */
function neededIn(state: SearchState, line: readonly number[], withCritical: boolean): number[] {
  const needed = new Set([line.length - 1]);
  /** By bit, the move that last flipped it. */
  const flippedOn = new Map<number, number>();
  const waitsFor = line.map((piece, move) => {
    const earlier: number[] = [];
    const tap = state.tapFor(piece);
    const flipped = [piece];
    state.forEachLeg(tap, ({ clear, fork, spent, stop }) => {
      for (const bit of [piece, ...clear, fork?.bit ?? piece].flatMap((each) =>
        membersOf(state.model, each),
      )) {
        earlier.push(flippedOn.get(bit) ?? move);
      }
      flipped.push(...spent, ...(stop < 0 ? [] : [stop]));
    });
    state.tryToPlay(piece);
    if (withCritical && !state.isHarmless(tap)) needed.add(move);
    for (const bit of flipped) flippedOn.set(bit, move);
    return earlier;
  });
  state.undoTo(0);
  for (const move of needed) for (const earlier of waitsFor[move]) needed.add(earlier);
  return line.filter((_, move) => needed.has(move));
}
