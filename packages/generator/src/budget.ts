import { type Progress, progressOf, reportedAs, type Task } from '@arrow-exodus/core/internal';

const CANDIDATES_BETWEEN_PAUSES = 64;

/** A loop over the arrows of one board pauses after this many. */
export const ARROWS_PER_PAUSE = 128;

/** What a step within one candidate yields. `WorkBudget.run` reports the search's progress instead. */
export const PAUSE = /* @__PURE__ */ progressOf('build', 0, 1);

/**
 * Counts the work that a search has done, against its limit. Work is counted in candidate levels
 * and never in time, so a seed gives the same result on a slow machine as on a fast one.
 */
export class WorkBudget {
  work = 0;
  readonly limit: number;
  #stage = 'search';

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.limit = limit;
  }

  get isSpent(): boolean {
    return this.work >= this.limit;
  }

  /** The work to report. A last step may overrun the limit a little. */
  get used(): number {
    return Math.min(this.work, this.limit);
  }

  /** Counts one cheap candidate. True when it is time for the search to yield its `progress`. */
  count(): boolean {
    return this.work++ % CANDIDATES_BETWEEN_PAUSES === 0;
  }

  /** What a search yields when it pauses. Without a stage, it is still at the last one. */
  progress(stage = this.#stage): Progress {
    this.#stage = stage;
    return progressOf(stage, this.used, this.limit);
  }

  /** Runs a task, such as one of the solver's, as a part of this search, whose progress it then reports. */
  run<Result>(task: Task<Result>): Task<Result> {
    return reportedAs(task, () => this.progress());
  }
}
