import type { Progress } from './job';

const TRIES_BETWEEN_REPORTS = 64;

/** Counts the candidates that a job has tried, against its budget. */
export class Effort {
  work = 0;
  readonly budget: number;

  constructor(budget = Number.POSITIVE_INFINITY) {
    this.budget = budget;
  }

  get isSpent(): boolean {
    return this.work >= this.budget;
  }

  /** The work to report. A last step may overrun the budget a little. */
  get used(): number {
    return Math.min(this.work, this.budget);
  }

  /** Counts one cheap candidate. True when it is time for the job to yield its `progress`. */
  count(): boolean {
    return this.work++ % TRIES_BETWEEN_REPORTS === 0;
  }

  progress(stage: string): Progress {
    return { stage, spent: this.used / this.budget };
  }
}
