// Long work is written once, as a generator function that yields every few milliseconds. The caller
// then runs it in one go with `runSync`, or with `runAsync`, which can be watched and cancelled.
import { codedError } from './errors';
import { aFunction, type Checks, expecting } from './options';

// Node, browsers, workers and React Native all have it, but this package is typed for none of them.
declare function setTimeout(callback: (value?: unknown) => void): unknown;

/** How far a search or a generator has got. */
export interface Progress {
  /** What it is doing, as a short key such as `search`, `sample`, `build` or `refine`. */
  readonly stage: string;
  /** The work done: positions visited, sample games played or candidates tried. */
  readonly done: number;
  /** The budget for that work. A call that succeeds often ends well before it. */
  readonly total: number;
  /** `done` as a share of `total`, from 0 to 1. */
  readonly spent: number;
}

/** Ways to watch and stop an asynchronous call. Neither changes its result. */
export interface AsyncOptions {
  /** An `AbortSignal`. Once it is aborted, the call rejects with its `reason`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called as each stage begins, and then about forty times a second. */
  readonly onProgress?: (progress: Progress) => void;
}

/** The checks of `AsyncOptions`, to spread among a call's own. */
export const ASYNC_CHECKS: Checks<AsyncOptions> = {
  signal: /* @__PURE__ */ expecting(
    "an AbortSignal, such as a controller's signal",
    (signal) => typeof (signal as AsyncOptions['signal'])?.aborted === 'boolean',
  ),
  onProgress: aFunction,
};

/** Work that pauses every few milliseconds to say how far it has got. */
export type Task<Result> = Generator<Progress, Result, void>;

/** What a task yields. */
export function progressOf(stage: string, done: number, total: number): Progress {
  return { stage, done, total, spent: total > 0 ? Math.min(1, done / total) : 0 };
}

/** A task that is part of a larger one, and reports that one's progress in place of its own. */
export function* reportedAs<Result>(task: Task<Result>, progress: () => Progress): Task<Result> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield progress();
  }
}

/** Runs a task to its end without a pause. */
export function runSync<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

const SLICE_MILLISECONDS = 25;

/**
 * Runs a task to its end, and gives way to the event loop between slices of time. The clock decides
 * only when to give way, never how much work is done.
 */
export async function runAsync<Result>(
  task: Task<Result>,
  options?: AsyncOptions | null,
): Promise<Result> {
  let sliceEnd = Date.now() + SLICE_MILLISECONDS;
  let stage: string | undefined;
  for (;;) {
    throwIfAborted(options?.signal);
    const step = task.next();
    if (step.done) return step.value;
    const isSliceOver = Date.now() >= sliceEnd;
    if (isSliceOver || step.value.stage !== stage) options?.onProgress?.(step.value);
    stage = step.value.stage;
    if (!isSliceOver) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = Date.now() + SLICE_MILLISECONDS;
  }
}

/** React Native's `AbortSignal` has neither this method nor a `reason`. */
export function throwIfAborted(signal: AsyncOptions['signal']): void {
  if (!signal?.aborted) return;
  if (signal.reason !== undefined) throw signal.reason;
  throw Object.assign(codedError('aborted', 'the call was aborted', Error), { name: 'AbortError' });
}
