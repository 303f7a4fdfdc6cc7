import type { AsyncOptions, Progress } from '@arrow-exodus/solver';

/** How far one of a check's searches has got. */
export interface CheckProgress extends Progress {
  readonly unit: 'positions' | 'games';
}

/** What lets a check be watched and cancelled. */
export interface Watching extends Pick<AsyncOptions, 'signal'> {
  readonly onProgress?: (progress: CheckProgress) => void;
}

/** A question for the solver, in both its forms. */
interface Query<Answer> {
  readonly now: () => Answer;
  readonly later: (watching: AsyncOptions) => Promise<Answer>;
  readonly unit?: CheckProgress['unit'];
}

/** A check that is written once, and leaves it to its caller how the solver is asked. */
export type Asking<Result> = Generator<Query<unknown>, Result, unknown>;

export function* ask<Answer>(query: Query<Answer>): Asking<Answer> {
  return (yield query) as Answer;
}

export function askNow<Result>(asking: Asking<Result>): Result {
  let step = asking.next();
  while (!step.done) step = asking.next(step.value.now());
  return step.value;
}

export async function askLater<Result>(
  asking: Asking<Result>,
  watching: Watching,
): Promise<Result> {
  let step = asking.next();
  while (!step.done) {
    const { later, unit = 'positions' } = step.value;
    const onProgress = (progress: Progress) => watching.onProgress?.({ ...progress, unit });
    step = asking.next(await later({ signal: watching.signal, onProgress }));
  }
  return step.value;
}
