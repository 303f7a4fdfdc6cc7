import { expose } from 'comlink';
import { throttled } from '../../../services/workers/throttle';
import { fill } from './jobs/fill';
import { fillShape, trace } from './jobs/fill-shape';
import { harden } from './jobs/harden';
import { invent } from './jobs/invent';
import { type OnProgress, type Order, refused } from './jobs/outcome';
import { readImport } from './read-import';
import { verify } from './verify';
import { writeBack } from './write-back';

const JOBS = { harden, fill, invent, fillShape };

export type Job = keyof typeof JOBS;

const api = {
  verify,
  readImport,
  writeBack,
  trace,
  async generate(job: Job, order: Order, report: OnProgress) {
    // Every job but a new level would vouch for a board whose rules are not all known.
    if (job !== 'invent' && order.draft.sketch.unknownFields) return refused('not-understood');
    return JOBS[job](order, throttled(report));
  },
};

export type DesignerApi = typeof api;

expose(api);
