import { expose } from 'comlink';
import { throttled } from '../../../services/workers/throttle';
import { fill } from './jobs/fill';
import { fillShape, trace } from './jobs/fill-shape';
import { harden } from './jobs/harden';
import { invent } from './jobs/invent';
import type { OnProgress, Order } from './jobs/outcome';
import { readImport } from './read-import';
import { verify } from './verify';

const JOBS = { harden, fill, invent, fillShape };

export type Job = keyof typeof JOBS;

const api = {
  verify,
  readImport,
  trace,
  generate: (job: Job, order: Order, report: OnProgress) => JOBS[job](order, throttled(report)),
};

export type DesignerApi = typeof api;

expose(api);
