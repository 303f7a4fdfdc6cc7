import type { Progress } from '../job';

const TRIES_BETWEEN_REPORTS = 256;

/** Counts the boards that a job has tried, against its budget. */
export class Effort {
  tried = 0;
  readonly #budget: number;

  constructor(budget: number) {
    this.#budget = budget;
  }

  get isSpent(): boolean {
    return this.tried >= this.#budget;
  }

  /** Counts one board. True when it is time for the job to yield its `progress`. */
  count(): boolean {
    return this.tried++ % TRIES_BETWEEN_REPORTS === 0;
  }

  progress(stage: string): Progress {
    return { stage, spent: Math.min(1, this.tried / this.#budget) };
  }
}
