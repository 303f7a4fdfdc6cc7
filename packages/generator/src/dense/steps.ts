import { type AsyncJob, awaiting, type Errand } from '../job';

/** Work that pauses every few milliseconds. Its caller says how far the whole job is. */
export type Steps<Result> = Generator<undefined | Errand, Result, void>;

/** A loop over arrows pauses after this many. */
export const ARROWS_PER_STEP = 128;

/** Waits for the solver, which pauses by itself. */
export function asking<Result>(...query: Parameters<typeof awaiting<Result>>): Steps<Result> {
  return awaiting(...query) as Steps<Result>;
}

/** The steps as one stage of a job. */
export function* staged<Result>(
  stage: string,
  spent: number,
  steps: Steps<Result>,
): AsyncJob<Result> {
  yield { stage, done: spent, total: 1, spent };
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield step.value ?? { stage, done: spent, total: 1, spent };
  }
}
