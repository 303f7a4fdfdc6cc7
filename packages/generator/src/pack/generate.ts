import type { Level } from '@arrow-exodus/core';
import { progressOf } from '@arrow-exodus/core/internal';
import { pacer } from '../job';
import { checkOptions } from './check-options';
import { drafts, unique } from './maker';
import type { PackOptions } from './options';
import { orderAt } from './place';
import { isSmall, Roll } from './roll';
import type { PackEntry } from './task';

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
 * Rejects with a `RangeError` whose `code` is `bad-option`.
 * @example
 * const { levels } = await generatePack({
 *   count: 200,
 *   measure: 'searchEffort',
 *   curve: [3, 15],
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
export async function* streamPack(options: PackOptions): AsyncGenerator<PackEntry> {
  checkOptions(options);
  const { count, shard: { part, parts } = { part: 1, parts: 1 }, curve, plain, dense } = options;
  const [first, last] = [
    Math.ceil((count * (part - 1)) / parts) + 1,
    Math.ceil((count * part) / parts),
  ];
  // A fault at the far end of the curve should not wait for its turn.
  if (curve) for (let number = first; number <= last; number++) orderAt(options, number);

  // Levels that take no time would never let a signal through.
  const breathe = pacer();
  const roll = new Roll();
  let unseen = first - 1;
  for await (const draft of drafts(options, first, last)) {
    if (!plain && unseen > 0 && draft.ok && isSmall(draft.level, dense !== undefined)) {
      // An earlier shard may have this board. Making its levels again is the only way to know.
      for await (const earlier of drafts(options, 1, unseen)) {
        await unique(earlier, roll, options);
        await breathe();
      }
      unseen = 0;
    }
    options.signal?.throwIfAborted();
    const entry = plain ? draft : await unique(draft, roll, options);
    options.onProgress?.(progressOf('pack', entry.number - first + 1, last - first + 1));
    yield entry;
    await breathe();
  }
}
