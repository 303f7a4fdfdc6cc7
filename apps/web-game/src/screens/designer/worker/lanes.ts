import { WorkerLane } from '../../../services/workers/lane';
import type { DesignerApi } from './designer.worker';

const newLane = () =>
  new WorkerLane<DesignerApi>(
    () => new Worker(new URL('./designer.worker.ts', import.meta.url), { type: 'module' }),
  );

/** Cancelling a job ends its worker, so each kind of job has one of its own. */
export const lanes = { verify: newLane(), generate: newLane(), read: newLane() };
