import type { Level } from '@arrow-exodus/core';
import { progressOf, throwIfAborted } from '@arrow-exodus/core/internal';
import { aimAt, requestAt } from './curve';
import { mayRecur, SeenBoards } from './identity';
import { type PackOptions, readPackOptions } from './options';
import { DEFAULT_ATTEMPTS, resultsInOrder, withoutRepeat } from './sequence';
import type { PackEntry, PackTask } from './task';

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
  for await (const result of resultsInOrder(tasksFor(options, first, last), options)) {
    const [, made] = result;
    if (!plain && notSeen > 0 && made.ok && mayRecur(made.level, dense !== undefined)) {
      // An earlier shard may have this board. Making its levels again is the only way to know.
      for await (const earlier of resultsInOrder(tasksFor(options, 1, notSeen), options)) {
        await withoutRepeat(earlier, seen, options);
      }
      notSeen = 0;
    }
    throwIfAborted(options.signal);
    const entry = plain ? made : await withoutRepeat(result, seen, options);
    options.onProgress?.(progressOf('pack', entry.number - first + 1, last - first + 1));
    yield entry;
  }
}

function* tasksFor(options: PackOptions, first: number, last: number): Generator<PackTask> {
  const { seed = 0, attempts = DEFAULT_ATTEMPTS } = options;
  for (let number = first; number <= last; number++) {
    const [request, aim] = [requestAt(options, number), aimAt(options, number)];
    yield { request, seed: `${seed}`, number, aim, attempts: [1, attempts] };
  }
}
