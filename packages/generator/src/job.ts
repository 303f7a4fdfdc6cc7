/** How far a job has come. */
export interface Progress {
  /** What it is doing, as a short key such as `build` or `refine`. */
  readonly stage: string;
  /** The share of the work budget spent, 0 to 1. A job that succeeds ends early. */
  readonly spent: number;
}

/** Ways to watch and stop a job. Neither changes its result. */
export interface JobOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** An `AbortSignal`. Aborting rejects the job's promise with the signal's reason. */
  readonly signal?: { throwIfAborted(): void };
}

/** Work that pauses every few milliseconds to say how far it is. */
export type Job<Result> = Generator<Progress, Result, void>;

declare const setTimeout: (wake: () => void, delay: number) => unknown;

const MILLISECONDS_BETWEEN_BREATHS = 50;

/** The clock only decides when the event loop gets a turn, never how much work is done. */
export async function runJob<Result>(job: Job<Result>, options: JobOptions): Promise<Result> {
  let lastBreath = Date.now();
  for (;;) {
    options.signal?.throwIfAborted();
    const step = job.next();
    if (step.done) return step.value;
    options.onProgress?.(step.value);
    if (Date.now() - lastBreath < MILLISECONDS_BETWEEN_BREATHS) continue;
    await new Promise<void>((wake) => setTimeout(wake, 0));
    lastBreath = Date.now();
  }
}
