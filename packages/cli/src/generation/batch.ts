import { Tinypool } from 'tinypool';
import { type Outcome, runTask, type Task } from './task';

/** How far each thread may run ahead of a slow level, whose turn it is to be printed. */
const TASKS_AHEAD_PER_WORKER = 32;

/** The outcomes in the order of the tasks, whichever finishes first. */
export async function* runBatch(
  tasks: Iterable<Task>,
  workers: number,
  onFinish: () => void,
): AsyncGenerator<Outcome> {
  if (workers > 1) {
    yield* runInThreads(tasks, workers, onFinish);
    return;
  }
  for (const task of tasks) yield await runTask(task).finally(onFinish);
}

async function* runInThreads(
  tasks: Iterable<Task>,
  workers: number,
  onFinish: () => void,
): AsyncGenerator<Outcome> {
  // The build puts this module in main.js, beside worker.js.
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: workers, maxThreads: workers });
  const running: Promise<Outcome>[] = [];
  try {
    for (const task of tasks) {
      const outcome = pool.run(task);
      // A failure is thrown when its turn comes.
      outcome.then(onFinish, () => {});
      running.push(outcome);
      if (running.length === workers * TASKS_AHEAD_PER_WORKER) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await pool.destroy();
  }
}
