// Budgets count positions and never time, so that a result is the same on every machine.
import { type Progress, progressOf } from '@arrow-exodus/core/internal';

/** What a search reports as it pauses. */
export const searchProgress = (visited: number, budget: number): Progress =>
  progressOf('search', visited, budget);

/** What is reported while a large level is compiled, before its budget is known. */
export const NOT_BEGUN = /* @__PURE__ */ searchProgress(0, 1);

/** Work that takes about a millisecond: pieces read, or literals propagated. */
const SEARCH_WORK_PER_PAUSE = 10_000;

/** Counts what a search spends of its budget, and tells it when to pause. */
export class Meter {
  visited = 0;
  #work = 0;

  readonly #allowance: number;

  /** A default budget is there to bound memory, so it may grow as a job is done part by part. */
  constructor(
    public budget: number,
    isDefault = false,
  ) {
    this.#allowance = isDefault ? budget : 0;
  }

  /** Gives back so many positions of a default budget, or else all of it. */
  refund(positions = Infinity): void {
    if (this.#allowance === 0) return;
    this.budget = Math.min(this.budget + positions, this.visited + this.#allowance);
  }

  /** Counts positions. False, with the whole budget spent, if they do not fit. */
  visit(positions = 1): boolean {
    const most = Math.max(1, Math.floor(this.budget));
    const fits = this.visited + positions <= most;
    this.visited = fits ? this.visited + positions : most;
    return fits;
  }

  /** Adds to the work done since the last pause. */
  add(work: number): void {
    this.#work += work;
  }

  /** As `add`, and says whether it is time for the next pause. */
  isDueToPause(work: number): boolean {
    this.add(work);
    if (this.#work < SEARCH_WORK_PER_PAUSE) return false;
    this.#work = 0;
    return true;
  }

  get progress(): Progress {
    return searchProgress(this.visited, this.budget);
  }
}
