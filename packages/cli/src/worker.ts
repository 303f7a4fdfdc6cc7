import { type Outcome, runTask, type Task } from './generation/task';

/** An `Error` loses its `code` on the way to another thread, so a coded one travels as data. */
export default function work(task: Task): Promise<Outcome> {
  return runTask(task).catch((error) => {
    throw error?.code ? { code: error.code, message: error.message } : error;
  });
}
