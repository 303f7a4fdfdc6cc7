import { codedError } from '@arrow-exodus/core/internal';
import { type Remote, wrap } from 'comlink';
import { reloadIfReplaced } from '../release';

/**
 * One lazily started worker whose API is exposed with comlink. Aborting a call ends the worker, so
 * even a search that never yields stops at once; any other call on the lane is aborted with it.
 */
export class WorkerLane<Api> {
  readonly #spawn: () => Worker;
  #running: { worker: Worker; api: Remote<Api> } | undefined;
  readonly #rejecters = new Set<(reason: unknown) => void>();

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  run<R>(call: (api: Remote<Api>) => R, signal?: AbortSignal): Promise<Awaited<R>> {
    return new Promise<Awaited<R>>((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => this.stop();
      this.#rejecters.add(reject);
      signal?.addEventListener('abort', abort);
      Promise.resolve(call(this.#start().api))
        .finally(() => {
          this.#rejecters.delete(reject);
          signal?.removeEventListener('abort', abort);
        })
        .then(resolve, reject);
    });
  }

  /** Ends the worker and rejects every call in hand. The next call starts a new one. */
  stop(reason: unknown = new DOMException('The work was cancelled', 'AbortError')): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#rejecters) reject(reason);
    this.#rejecters.clear();
  }

  #start() {
    if (!this.#running) {
      const worker = this.#spawn();
      worker.addEventListener('error', (event) => {
        reloadIfReplaced();
        this.stop(codedError('worker-failed', event.message ?? 'the worker did not load'));
      });
      this.#running = { worker, api: wrap<Api>(worker) };
    }
    return this.#running;
  }
}

export function isAbort(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}
