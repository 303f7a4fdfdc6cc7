import type { Level } from '@arrow-exodus/core';
import { progressOf, throwIfAborted } from '@arrow-exodus/core/internal';
import { aimAt, requestAt } from './curve';
import { mayRecur, SeenBoards, withId } from './identity';
import { type PackOptions, readPackOptions } from './options';
import { type PackEntry, type PackTask, runPackTask } from './task';

// Every runtime has it, but this package is typed for none of them.
declare function setTimeout(callback: (value?: unknown) => void): unknown;

const DEFAULT_ATTEMPTS = 3;
/** How far each thread may run ahead of a slow level, whose turn it is. */
const TASKS_AHEAD_PER_THREAD = 32;
/** When this many boards in a row are in the pack already, the request has few others. */
const MOST_REPEATS = 40;

/** What `generatePack` made. */
export interface Pack {
  /** Whether every place got its level. */
  readonly ok: boolean;
  /** The levels in order, without the places that were missed. */
  readonly levels: Level[];
  /** For each place, its level with the measures and a winning line, or the reason for a miss. */
  readonly entries: PackEntry[];
}

/**
 * Makes levels that follow a curve of difficulty, each with an id, and no board twice. The same
 * options give the same pack on every platform, with any pool and in any number of shards.
 *
 * Rejects with an `OptionError` for an option that is unknown or out of range.
 * @example
 * const { levels } = await generatePack({
 *   count: 200,
 *   measure: 'decoys',
 *   curve: [1, 20],
 *   dense: { masks: [heart, cat], width: 30, height: 30 },
 * });
 */
export async function generatePack(options: PackOptions): Promise<Pack> {
  const entries: PackEntry[] = [];
  for await (const entry of streamPack(options)) entries.push(entry);
  const levels = entries.flatMap((entry) => (entry.ok ? [entry.level] : []));
  return { ok: levels.length === entries.length, levels, entries };
}

/** As `generatePack`, but it hands over each entry in order as soon as it is made. */
export async function* streamPack(given: PackOptions): AsyncGenerator<PackEntry> {
  const options = readPackOptions(given);
  const { count, shard: { part, parts } = { part: 1, parts: 1 }, curve, plain, dense } = options;
  const [first, last] = [
    Math.ceil((count * (part - 1)) / parts) + 1,
    Math.ceil((count * part) / parts),
  ];
  // A fault at the far end of the curve should not wait for its turn.
  if (curve) for (let number = first; number <= last; number++) requestAt(options, number);

  const seen = new SeenBoards();
  let notSeen = first - 1;
  for await (const made of entriesInOrder(options, first, last)) {
    if (!plain && notSeen > 0 && made.ok && mayRecur(made.level, dense !== undefined)) {
      // An earlier shard may have this board. Making its levels again is the only way to know.
      for await (const earlier of entriesInOrder(options, 1, notSeen)) {
        await withoutRepeat(earlier, seen, options);
      }
      notSeen = 0;
    }
    throwIfAborted(options.signal);
    const entry = plain ? made : await withoutRepeat(made, seen, options);
    options.onProgress?.(progressOf('pack', entry.number - first + 1, last - first + 1));
    yield entry;
  }
}

/** The levels from `first` to `last` in order, whichever finishes first. They may repeat. */
async function* entriesInOrder(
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
    if (running.length < ahead) continue;
    yield* running.splice(0, 1);
    // A quick level never pauses by itself, so a run of them would hold the thread and its signal.
    await new Promise((resume) => setTimeout(resume));
  }
  yield* running;
}

/** An entry with its id, or the next board for its place that the pack does not have. */
async function withoutRepeat(
  made: PackEntry,
  seen: SeenBoards,
  options: PackOptions,
): Promise<PackEntry> {
  let entry = made;
  for (let repeats = 1; entry.ok; repeats++) {
    const { number, aim, seed, attempt } = entry;
    const earlier = seen.add(entry.level, number);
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
    request: requestAt(options, number),
    seed: `${seed}`,
    number,
    aim: aimAt(options, number),
    attempts: [attempt, attempt + attempts - 1],
  };
  return pool ? pool.run(task) : runPackTask(task, { signal });
}
