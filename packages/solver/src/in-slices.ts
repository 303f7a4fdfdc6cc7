import { badOption } from './input';
import type { Progress, Work } from './work';

// Node, browsers and workers all have it, but this package is typed for none of them.
declare function setTimeout(callback: (value?: unknown) => void): unknown;

/** What the asynchronous form of a query takes, besides the query's own options. */
export interface AsyncOptions {
  /** An `AbortSignal`. Once it is aborted, the search stops and rejects with its `reason`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
  /** Called about thirty times a second while the search lasts, and never by a quick one. */
  readonly onProgress?: (progress: Progress) => void;
}

export const ASYNC_OPTIONS = ['signal', 'onProgress'];

const SLICE_MILLISECONDS = 25;

/** Runs a search to its end, giving way to the event loop between slices. */
export async function inSlices<Result>(work: Work<Result>, options?: unknown): Promise<Result> {
  const { signal, onProgress } = (options ?? {}) as AsyncOptions;
  if (signal && typeof signal.aborted !== 'boolean') {
    throw badOption('signal', "expected an AbortSignal, such as a controller's signal");
  }
  if (onProgress && typeof onProgress !== 'function') {
    throw badOption('onProgress', 'expected a function');
  }
  for (;;) {
    if (signal?.aborted) throw signal.reason;
    const end = Date.now() + SLICE_MILLISECONDS;
    let step = work.next();
    while (!step.done && Date.now() < end) step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await new Promise((resume) => setTimeout(resume));
  }
}
