import type { Progress } from '../job';

const TRIES_BETWEEN_REPORTS = 256;

/** Counts the boards that a job has tried, against its budget. */
export class Effort {
  work = 0;
  readonly #budget: number;

  constructor(budget: number) {
    this.#budget = budget;
  }

  get isSpent(): boolean {
    return this.work >= this.#budget;
  }

  /** Counts one board. True when it is time for the job to yield its `progress`. */
  count(): boolean {
    return this.work++ % TRIES_BETWEEN_REPORTS === 0;
  }

  progress(stage: string): Progress {
    return { stage, spent: Math.min(1, this.work / this.#budget) };
  }
}
