// Depth-first search with a transposition table, for a win or for a loss.
//
// Three things keep it small. The goal makes the moves that need no choice. Relaxed reachability
// ends a line as soon as some piece can never leave. And of the other moves, only a persistent set
// is tried. It keeps its own stack, as a line may be many thousands of moves long.
import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import type { MovePool, PoolCheckpoint } from './move-pool';
import { PersistentSets } from './persistent-sets';
import { RelaxedReachability } from './relaxed-reachability';
import type { SearchState } from './search-state';

/**
 * The pieces of a line, `none` if it is proved that there is none, or `unknown` if out of budget.
 */
export type SearchResult = number[] | 'none' | 'unknown';

/** What a search looks for, and which moves it tries. */
export interface Goal {
  /** A win, or a position from which there can be none. */
  readonly wants: 'win' | 'loss';
  /** Makes the moves that need no choice, and returns the taps to choose among, best first. */
  advanceToChoice(): number[];
  /** Whether a position with these choices has no move that can be made on its beat. */
  isStuck(taps: readonly number[]): boolean;
  /**
   * The taps from which a persistent set may be grown. A move that turns a spinner is never one.
   */
  seedsAmong(taps: readonly number[]): readonly number[];
  /** Where the harmless moves go while a spinner is left. */
  readonly pool?: MovePool;
}

/** A position on the line in hand. */
interface Frame {
  readonly length: number;
  readonly checkpoint: PoolCheckpoint | undefined;
  /** The taps still to try, with the best last. */
  readonly untried: number[];
}

/** Searches one component, and leaves the state as it was. It gives up after `limit` positions. */
export function* depthFirstSearch(
  state: SearchState,
  component: readonly number[],
  goal: Goal,
  meter: Meter,
  limit = Infinity,
): Task<SearchResult> {
  const { pool, wants } = goal;
  const relaxed = RelaxedReachability.of(state);
  const persistentSets = PersistentSets.of(state);
  const start = state.line.length;
  const piecesElsewhere = state.piecesLeft - component.length;
  const seen = new Set<string>();
  const stack: Frame[] = [];
  const isPooling = () => pool !== undefined && state.spinnersLeft > 0;

  /** The taps to try from the position in hand, or `found` if it is what the goal wants. */
  function expand(): number[] | 'found' {
    const taps = goal.advanceToChoice();
    if (state.piecesLeft === piecesElsewhere) return wants === 'win' ? 'found' : [];
    const pieces = state.piecesFrom(component);
    if (goal.isStuck(taps) || relaxed.isDeadEnd(pieces)) return wants === 'loss' ? 'found' : [];
    // A key does not say what is in the pool, so positions are remembered only without one.
    if (!isPooling()) {
      const key = relaxed.positionKey(state.spinnersLeft > 0 ? state.line.length & 3 : 0);
      if (seen.has(key)) return [];
      seen.add(key);
    }
    return persistentSets.reduce(taps, goal.seedsAmong(taps), pieces);
  }

  /**
   * Goes back to the latest position with an untried tap, and makes that. False if there is none.
   */
  function playNextTap(): boolean {
    while (stack.length > 0) {
      const { length, checkpoint, untried } = stack[stack.length - 1];
      const tap = untried.pop();
      if (tap === undefined) {
        stack.pop();
        continue;
      }
      state.undoTo(length);
      if (checkpoint) pool?.restore(checkpoint);
      if (isPooling() && !pool?.tryToSchedule(tap)) continue;
      state.play(tap);
      return true;
    }
    return false;
  }

  let result: SearchResult = 'unknown';
  for (let visited = 0; visited < limit && meter.visit(); visited++) {
    const taps = expand();
    if (taps === 'found') {
      result = pool?.toLine() ?? state.piecesPlayedSince(start);
      break;
    }
    stack.push({
      length: state.line.length,
      checkpoint: pool?.checkpoint(),
      untried: taps.reverse(),
    });
    if (meter.isDueToPause(10 + 4 * relaxed.takeWork())) yield meter.progress;
    if (!playNextTap()) {
      result = 'none';
      break;
    }
  }
  state.undoTo(start);
  return result;
}
