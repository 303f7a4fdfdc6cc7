import { type PackEntry, type PackTask, runPackTask } from '@arrow-exodus/generator';

/** An `Error` loses its `code` on the way to another thread, so a coded one travels as data. */
export default function work(task: PackTask): Promise<PackEntry> {
  return runPackTask(task).catch((error) => {
    throw error?.code ? { code: error.code, message: error.message } : error;
  });
}
