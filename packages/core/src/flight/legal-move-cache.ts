import { addTo } from '../multimap';
import type { FlightLevel } from './level';
import type { FlightState } from './state';
import { tryArrow } from './tap';

/**
 * Finds whether any move is legal, as a game goes on, without trying every arrow each time. One that
 * is blocked sleeps until its blocker moves, and one that is locked until its lock opens. That is
 * only a guess at where to look: before the answer is no, every arrow is tried.
 */
export class LegalMoveCache {
  readonly #level: FlightLevel;
  /** The arrows to try, from the end. */
  #awake: number[] = [];
  /** By the arrow that they wait for, or by minus the count of arrows that must be cleared. */
  readonly #sleepers = new Map<number, number[]>();
  #cleared = 0;
  #stuckAt: FlightState | undefined;

  constructor(level: FlightLevel) {
    this.#level = level;
  }

  /** Call it for an arrow that has moved or come back. */
  wake(arrow: number): void {
    this.#release(arrow);
    this.#awake.push(arrow);
  }

  hasMove(state: FlightState): boolean {
    if (state === this.#stuckAt) return false;
    for (let count = this.#cleared + 1; count <= state.cleared; count++) this.#release(-count);
    this.#cleared = state.cleared;
    if (this.#search(state)) return true;
    this.#sleepers.clear();
    this.#awake = [...state.arrows.keys()];
    if (this.#search(state)) return true;
    this.#stuckAt = state;
    return false;
  }

  #search(state: FlightState): boolean {
    for (const awake = this.#awake; awake.length > 0; awake.pop()) {
      const arrow = awake[awake.length - 1];
      const { outcome, flights, needs } = tryArrow(this.#level, state, arrow);
      if (outcome === 'moved') return true;
      const blocker = flights.find(({ end }) => end === 'blocked')?.blocker;
      if (needs) addTo(this.#sleepers, -state.cleared - needs, arrow);
      else if (blocker?.kind === 'arrow') addTo(this.#sleepers, blocker.arrow, arrow);
    }
    return false;
  }

  #release(awaited: number): void {
    for (const sleeper of this.#sleepers.get(awaited) ?? []) this.#awake.push(sleeper);
    this.#sleepers.delete(awaited);
  }
}
