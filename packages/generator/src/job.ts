import type { Progress } from '@arrow-exodus/core/internal';
import type { AsyncOptions } from '@arrow-exodus/solver';

/** Ways to watch and stop a job. Neither changes its result. */
export interface JobOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** An `AbortSignal`. Aborting rejects the job's promise with the signal's reason. */
  readonly signal?: { readonly aborted: boolean; throwIfAborted(): void };
}

/** Work that pauses every few milliseconds to say how far it is. */
export type Job<Result> = Generator<Progress, Result, void>;

export type Errand = (signal: AsyncOptions['signal']) => Promise<void>;

/** A job that may also wait for work which pauses by itself, such as a long analysis. */
export type AsyncJob<Result> = Generator<Progress | Errand, Result, void>;

/** Waits within a job. `start` is handed the job's signal. */
export function* awaiting<Result>(
  start: (signal: AsyncOptions['signal']) => Promise<Result>,
): AsyncJob<Result> {
  const results: Result[] = [];
  yield async (signal) => {
    results.push(await start(signal));
  };
  return results[0];
}

/** A job's signal need only have `throwIfAborted`, and the solver reads `aborted`. */
export function solverSignal({ signal }: JobOptions): AsyncOptions['signal'] {
  return {
    get aborted() {
      signal?.throwIfAborted();
      return false;
    },
  };
}

declare const setTimeout: (wake: () => void, delay: number) => unknown;

const MILLISECONDS_BETWEEN_BREATHS = 20;

/**
 * A pause to await often, which now and then gives the event loop a turn. The clock only decides
 * when, never how much work is done.
 */
export function pacer(): () => Promise<void> | undefined {
  let lastBreath = Date.now();
  return () => {
    if (Date.now() - lastBreath < MILLISECONDS_BETWEEN_BREATHS) return undefined;
    return new Promise<void>((wake) => setTimeout(wake, 0)).then(() => {
      lastBreath = Date.now();
    });
  };
}

export async function runJob<Result>(job: AsyncJob<Result>, options: JobOptions): Promise<Result> {
  const breathe = pacer();
  for (;;) {
    options.signal?.throwIfAborted();
    const step = job.next();
    if (step.done) return step.value;
    if (typeof step.value === 'function') await step.value(solverSignal(options));
    else options.onProgress?.(step.value);
    const breath = breathe();
    if (breath) await breath;
  }
}

/** Runs a job to its end without a pause. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
