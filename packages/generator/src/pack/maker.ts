import type { PackOptions } from './options';
import { aimAt, orderAt } from './place';
import { type Roll, withId } from './roll';
import { type PackEntry, type PackTask, runPackTask } from './task';

const DEFAULT_ATTEMPTS = 3;
/** How far each thread may run ahead of a slow level, whose turn it is. */
const TASKS_AHEAD_PER_THREAD = 32;
/** When this many boards in a row are in the pack already, the request has few others. */
const MOST_REPEATS = 40;

/** The levels from `first` to `last` in order, whichever finishes first. They may repeat. */
export async function* drafts(
  options: PackOptions,
  first: number,
  last: number,
): AsyncGenerator<PackEntry> {
  const ahead = options.pool ? options.pool.size * TASKS_AHEAD_PER_THREAD : 1;
  const running: Promise<PackEntry>[] = [];
  for (let number = first; number <= last; number++) {
    const entry = make(options, number, 1);
    // A failure is thrown when its turn comes.
    entry.catch(() => {});
    running.push(entry);
    if (running.length === ahead) yield* running.splice(0, 1);
  }
  yield* running;
}

/** A draft with its id, or the next board for its place that the pack does not have. */
export async function unique(
  draft: PackEntry,
  roll: Roll,
  options: PackOptions,
): Promise<PackEntry> {
  let entry = draft;
  for (let repeats = 1; entry.ok; repeats++) {
    const { number, aim, seed, attempt } = entry;
    const earlier = roll.enter(entry.level, number);
    if (earlier === undefined) return { ...entry, level: withId(entry.level) } as PackEntry;
    if (repeats === MOST_REPEATS) {
      const message = `${repeats} boards in a row were in the pack already, the last as level ${earlier}`;
      return { ok: false, gate: 'duplicate', message, number, aim, seed, attempt };
    }
    entry = await make(options, number, attempt + 1);
  }
  return entry;
}

function make(options: PackOptions, number: number, attempt: number): Promise<PackEntry> {
  const { seed = 0, attempts = DEFAULT_ATTEMPTS, pool, signal } = options;
  const task: PackTask = {
    order: orderAt(options, number),
    seed: `${seed}`,
    number,
    aim: aimAt(options, number),
    attempts: [attempt, attempt + attempts - 1],
  };
  return pool ? pool.run(task) : runPackTask(task, { signal });
}
