import type { Remote } from 'comlink';
import type { WorkerLane } from './lane';
import type { SolverApi } from './solver.worker';

const spawn = () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });

let lane: WorkerLane<SolverApi> | undefined;

/** Every search that play needs. Calls are short and queue up; a stale answer is just ignored. */
export const solver = {
  async run<R>(call: (api: Remote<SolverApi>) => R): Promise<Awaited<R>> {
    // The first level asks nothing until it is won, so the messaging stays out of the first load.
    const { WorkerLane } = await import('./lane');
    lane ??= new WorkerLane(spawn);
    return await lane.run(call);
  },
};
