/** How far a search has got. */
export interface Progress {
  /** Positions visited or, for an estimate, games played. */
  readonly done: number;
  /** The budget or the games asked for. A search often ends well before its budget. */
  readonly total: number;
}

/** What is reported while a large level is compiled, before its budget is known. */
export const NOT_BEGUN: Progress = { done: 0, total: 1 };

/** A search that pauses every few milliseconds, so that it can be watched and cancelled. */
export type Work<Result> = Generator<Progress, Result, void>;

/** Runs a search to its end. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** A search that is part of a larger job, and reports that job's progress in place of its own. */
export function* reportedAs<Result>(work: Work<Result>, progress: () => Progress): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield progress();
  }
}
