import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';

/** Each thread has its own heap, so a slip of the finger must not start thousands. */
const MOST_WORKERS = 64;

export interface Pool<Task, Result> {
  readonly size: number;
  run(task: Task): Promise<Result>;
  close(): Promise<void>;
}

/** Threads that run one of the worker's jobs. None where one thread would do. */
export function openPool<Task, Result>(
  job: 'makeLevel' | 'measureOnThread',
  tasks: number,
  workers = availableParallelism(),
): Pool<Task, Result> | undefined {
  const size = Math.min(workers, tasks, MOST_WORKERS);
  if (size <= 1) return undefined;
  // The build puts this module in main.js, beside worker.js.
  const filename = new URL('./worker.js', import.meta.url).href;
  const threads = new Tinypool({ filename, name: job, minThreads: size, maxThreads: size });
  return { size, run: (task) => threads.run(task), close: () => threads.destroy() };
}
