// Finds a winning line, with the cheapest method that works.
//
// 1. With no spinner, harmless moves are made at once, as they can never be wrong.
// 2. What is left is split into independent components, each of which is cleared alone:
// 3. by a greedy line, which is enough for most boards;
// 4. or else by a short depth-first search;
// 5. or else by the SAT solver or, where that does not apply, by a full depth-first search.
import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { HOPS, SPENDS } from '../compile/model';
import { inEachComponent } from './components';
import { depthFirstSearch, type Goal, type SearchResult } from './depth-first-search';
import { MovePool } from './move-pool';
import { pieceIn, type SearchState } from './search-state';

/**
 * The positions of the short search. With no spinner it prunes better, and gets more for each
 * piece.
 */
const SHORT_WIN_SEARCH_POSITIONS = 60;
const SHORT_WIN_SEARCH_POSITIONS_PER_PIECE = 20;

/**
 * Looks for a win from the state's position, and leaves the state as it was. Given one component,
 * the line has the harmless moves of the whole board, and then clears only that component.
 */
export function* findWin(
  state: SearchState,
  meter: Meter,
  only?: readonly number[],
): Task<SearchResult> {
  const start = state.line.length;
  if (state.spinnersLeft === 0) state.playHarmless();
  const line = state.piecesPlayedSince(start);
  let result: SearchResult = line;
  if (meter.isDueToPause(line.length)) yield meter.progress;
  const pieces = only ? state.piecesFrom(only) : state.pieces();
  const hasLocks = state.hasLocks(pieces);
  for (const component of inEachComponent(state, meter, pieces)) {
    result = yield* clearComponent(state, component, meter);
    if (!Array.isArray(result)) break;
    for (const piece of result) line.push(piece);
    // The component with the locks comes last, and needs the others to be really gone.
    if (!hasLocks || state.piecesLeft === component.length) continue;
    for (const piece of result) state.tryToPlay(piece);
  }
  state.undoTo(start);
  return Array.isArray(result) ? line : result;
}

function* clearComponent(
  state: SearchState,
  component: readonly number[],
  meter: Meter,
): Task<SearchResult> {
  const greedy = yield* greedyLine(state, component.length, meter);
  if (greedy !== 'none') return greedy;
  const search = (limit?: number) =>
    depthFirstSearch(state, component, winGoal(state), meter, limit);
  const extra =
    state.spinnersLeft > 0 ? 0 : SHORT_WIN_SEARCH_POSITIONS_PER_PIECE * component.length;
  const short = yield* search(SHORT_WIN_SEARCH_POSITIONS + extra);
  if (short !== 'unknown') return short;
  return yield* state.hardComponentSolver?.(state, component, meter) ?? search();
}

/**
 * Tries to clear so many pieces by always making the most promising move, and leaves the state as
 * it was. Here `none` proves nothing.
 */
export function* greedyLine(
  state: SearchState,
  pieceCount: number,
  meter: Meter,
  goal = winGoal(state),
): Task<SearchResult> {
  const start = state.line.length;
  const { pool } = goal;
  const piecesElsewhere = state.piecesLeft - pieceCount;
  let result: SearchResult | undefined;
  while (!result) {
    const before = state.line.length;
    const taps = goal.advanceToChoice();
    const tap = pool && state.spinnersLeft > 0 ? scheduleFirstOf(taps, pool) : taps[0];
    // A hop stores nothing, and there are no more hops than pieces, so the budget lets it pass.
    const isHop = tap !== undefined && state.effects[tap] === HOPS;
    if (!isHop && !meter.visit()) result = 'unknown';
    else if (tap !== undefined) state.play(tap);
    else if (state.piecesLeft > piecesElsewhere) result = 'none';
    else result = pool?.toLine() ?? state.piecesPlayedSince(start);
    if (meter.isDueToPause(2 * (taps.length + state.line.length - before))) yield meter.progress;
  }
  state.undoTo(start);
  return result;
}

/**
 * On a board with spinners, whether a greedy line shows that the level is still won after a player
 * makes any `slack` harmless moves, or fewer. `false` proves nothing.
 */
export function* winsWithSlack(state: SearchState, slack: number, meter: Meter): Task<boolean> {
  const goal = winGoal(state, slack);
  if (!goal.pool) return false;
  return Array.isArray(yield* greedyLine(state, state.piecesLeft, meter, goal));
}

function scheduleFirstOf(taps: readonly number[], pool: MovePool): number | undefined {
  const checkpoint = pool.checkpoint();
  return taps.find((tap) => {
    pool.restore(checkpoint);
    return pool.tryToSchedule(tap);
  });
}

function winGoal(state: SearchState, slack = 0): Goal {
  const usesPool = state.spinnersLeft > 0 && MovePool.canBeUsedOn(state);
  const pool = usesPool ? new MovePool(state, slack) : undefined;
  const needsNoChoice = (tap: number) =>
    state.spinnersLeft === 0 ? state.isHarmless(tap) : Boolean(pool?.tryToAdd(tap));
  // Spinners go first, as their chance passes, and moves that spend a tile go last. A stepper or
  // slider that has just moved keeps going.
  const rankOf = (tap: number) => {
    const { line, model } = state;
    const keepsGoing =
      model.hasSteppersOrSliders &&
      line.length > 0 &&
      pieceIn(tap) === pieceIn(line[line.length - 1]) + 1;
    return (
      (state.effects[tap] === SPENDS ? 3 : 0) + (state.isSpinner(tap) ? 0 : keepsGoing ? 1 : 2)
    );
  };
  return {
    wants: 'win',
    pool,
    advanceToChoice: () =>
      state
        .playAll(needsNoChoice)
        // With a pool, a spinner may wait for any of its beats.
        .filter((tap) => pool || state.isOnBeat(tap))
        .sort((a, b) => rankOf(a) - rankOf(b) || a - b),
    isStuck: (taps) => taps.length === 0,
    seedsAmong: (taps) => (state.spinnersLeft > 0 ? [] : taps),
  };
}
