import { WorkerLane } from './lane';
import type { SolverApi } from './solver.worker';

/** Every search that play needs. Calls are short and queue up; a stale answer is just ignored. */
export const solver = new WorkerLane<SolverApi>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);
