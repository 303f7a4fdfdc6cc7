// Runs the tasks of a pack or a plan, on one thread or many, and gives the same levels either way.
import type { AsyncOptions } from '@arrow-exodus/core/internal';
import { type SeenBoards, withId } from './identity';
import type { PackPool } from './options';
import { type PackEntry, type PackTask, runPackTask } from './task';

// Every runtime has it, but this package is typed for none of them.
declare function setTimeout(callback: (value?: unknown) => void): unknown;

export const DEFAULT_ATTEMPTS = 3;
/** How far each thread may run ahead of a slow level, whose turn it is. */
const TASKS_AHEAD_PER_THREAD = 32;
/** When this many boards in a row are in the pack already, the request has few others. */
const MOST_REPEATS = 40;

/** Where tasks run, and how to stop them. */
export interface Runner extends Pick<AsyncOptions, 'signal'> {
  /** By default the levels are made one by one, on this thread. */
  readonly pool?: PackPool;
}

/** Each task with its result, in order, whichever finishes first. The boards may repeat. */
export async function* resultsInOrder(
  tasks: Iterable<PackTask>,
  runner: Runner,
): AsyncGenerator<[PackTask, PackEntry]> {
  const ahead = runner.pool ? runner.pool.size * TASKS_AHEAD_PER_THREAD : 1;
  const running: Promise<[PackTask, PackEntry]>[] = [];
  for (const task of tasks) {
    const result = run(task, runner).then((entry): [PackTask, PackEntry] => [task, entry]);
    // A failure is thrown when its turn comes.
    result.catch(() => {});
    running.push(result);
    if (running.length < ahead) continue;
    yield* running.splice(0, 1);
    // A quick level never pauses by itself, so a run of them would hold the thread and its signal.
    await new Promise((resume) => setTimeout(resume));
  }
  yield* running;
}

/** A result with its id, or the next board for its place that the pack does not have. */
export async function withoutRepeat(
  [task, made]: [PackTask, PackEntry],
  seen: SeenBoards,
  runner: Runner,
): Promise<PackEntry> {
  const tries = task.attempts[1] - task.attempts[0] + 1;
  let entry = made;
  for (let repeats = 1; entry.ok; repeats++) {
    const { number, aim, seed, attempt } = entry;
    const earlier = seen.add(entry.level, number);
    if (earlier === undefined) return { ...entry, level: withId(entry.level) } as PackEntry;
    if (repeats === MOST_REPEATS) {
      const message = `${repeats} boards in a row were in the pack already, the last as level ${earlier}`;
      return { ok: false, gate: 'duplicate', message, number, aim, seed, attempt };
    }
    entry = await run({ ...task, attempts: [attempt + 1, attempt + tries] }, runner);
  }
  return entry;
}

function run(task: PackTask, { pool, signal }: Runner): Promise<PackEntry> {
  return pool ? pool.run(task) : runPackTask(task, { signal });
}
