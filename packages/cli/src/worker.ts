import { type PackEntry, type PackTask, runPackTask } from '@arrow-exodus/generator';
import { type MeasuringTask, measureLevel } from './pack/measure-level';

/** An `Error` loses its `code` on the way to another thread, so a coded one travels as data. */
export function makeLevel(task: PackTask): Promise<PackEntry> {
  return runPackTask(task).catch((error) => {
    throw error?.code ? { code: error.code, message: error.message } : error;
  });
}

export const measureOnThread = (task: MeasuringTask) => measureLevel(task, (search) => search({}));
