import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import type { MovePool } from './move-pool';
import { RelaxedReachability } from './relaxed-reachability';
import type { SearchState } from './search-state';

/** Persistent sets are grown from this many taps, and the smallest is kept. */
const SEEDS = 6;

/** `unknown`: it ran out of positions first. */
export type Outcome = 'found' | 'none' | 'unknown';

/** What a search is for. */
export interface Goal {
  /** A win, or a position from which there can be none. */
  readonly wants: 'win' | 'loss';
  /** The taps to try, best first, once the harmless ones have been made. */
  taps(): number[];
  /** Whether a position with these taps has no move, in truth. */
  isStuck(taps: readonly number[]): boolean;
  /** The taps from which a persistent set may be grown. None if their order matters to a beat. */
  seedsAmong(taps: readonly number[]): readonly number[];
  readonly pool?: MovePool;
}

interface Frame {
  readonly length: number;
  readonly mark: number;
  readonly taps: number[];
}

/**
 * Searches one component of a state depth first, with no recursion, and leaves the state at what it
 * found. It gives up after `most` positions.
 */
export function* depthFirstSearch(
  state: SearchState,
  component: readonly number[],
  goal: Goal,
  meter: Meter,
  most = Infinity,
): Task<Outcome> {
  const { pool, wants } = goal;
  const relaxed = RelaxedReachability.of(state);
  const elsewhere = state.piecesLeft - component.length;
  const seen = new Set<string>();
  const frames: Frame[] = [];
  const isBanking = () => pool !== undefined && state.spinnersLeft > 0;

  function tapsToTry(): number[] | 'found' {
    const taps = goal.taps();
    if (state.piecesLeft === elsewhere) return wants === 'win' ? 'found' : [];
    const pieces = state.piecesFrom(component);
    if (goal.isStuck(taps) || relaxed.isHopeless(pieces)) return wants === 'loss' ? 'found' : [];
    // What is in the bank is no part of a position.
    if (!isBanking()) {
      const key = relaxed.relevant.key(state.spinnersLeft > 0 ? state.line.length & 3 : 0);
      if (seen.has(key)) return [];
      seen.add(key);
    }
    let fewest = taps;
    for (const seed of goal.seedsAmong(taps).slice(0, SEEDS)) {
      fewest = relaxed.persistentSet(pieces, seed, fewest.length) ?? fewest;
    }
    return taps.filter((tap) => fewest.includes(tap));
  }

  for (let visited = 0; ; visited++) {
    if (visited >= most || !meter.visit()) return 'unknown';
    const taps = tapsToTry();
    if (taps === 'found') return taps;
    frames.push({ length: state.line.length, mark: pool?.mark ?? 0, taps: taps.reverse() });
    if (meter.isDueToPause(10 + 4 * relaxed.work)) yield meter.progress;
    relaxed.work = 0;
    for (;;) {
      const frame = frames[frames.length - 1];
      if (!frame) return 'none';
      const tap = frame.taps.pop();
      if (tap === undefined) {
        frames.pop();
        continue;
      }
      state.undoTo(frame.length);
      pool?.undoTo(frame.mark);
      if (isBanking() && !pool?.pay(tap)) continue;
      state.play(tap);
      break;
    }
  }
}
