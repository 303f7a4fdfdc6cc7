// Topological sorting (Kahn's algorithm), for a game that is given only as who blocks whom.
//
// Taking a piece away never blocks another, so no search is needed. The free pieces leave, wave
// after wave. If all of them do, that order wins, and sample games give the measures. If some are
// left, each of those has a blocker that is left too, so following blockers leads to a cycle, which
// is the proof that the game cannot be won.
import { checkOptions, runSync } from '@arrow-exodus/core/internal';
import { SAMPLE_CHECKS, type SampleOptions } from '../estimate/games';
import type { Estimates } from '../estimate/intervals';
import { sampleMonotone, wavesOf } from '../estimate/monotone-precedence';
import type { Solvable, Unsolvable } from '../verdict';
import { type MoveName, RulesError } from './rules';

/** What `analyzeBlocking` says. It is never out of budget. */
export type BlockingAnalysis<Piece> =
  | (Solvable & {
      /** A winning line, wave by wave. */
      readonly moves: Piece[];
      readonly freeAtStart: number;
      /** Rounds needed when each takes all the pieces that were free as it began. */
      readonly waves: number;
      /** There are no `decoys`, as a list of blockers does not say how far away they are. */
      readonly estimate: Omit<Estimates, 'decoys'>;
    })
  | (Unsolvable & {
      /** Each of these is blocked by the next, and the last by the first. */
      readonly cycle: Piece[];
      /** Every piece that can never leave. */
      readonly stuck: Piece[];
    });

/**
 * Decides and measures a game in which a piece can leave once all that block it have left, in time
 * linear in the size of `blockedBy`. Entry `i` lists the pieces that block piece `i`.
 *
 * @throws `RulesError` if a blocker is not one of the pieces.
 */
export function analyzeBlocking(
  blockedBy: readonly Iterable<number>[],
  options?: SampleOptions,
): BlockingAnalysis<number>;
/** With pieces that are the keys of a map. */
export function analyzeBlocking<Piece extends MoveName>(
  blockedBy: ReadonlyMap<Piece, Iterable<Piece>>,
  options?: SampleOptions,
): BlockingAnalysis<Piece>;
/** With pieces that are the field names of an object. */
export function analyzeBlocking(
  blockedBy: Readonly<Record<string, Iterable<MoveName>>>,
  options?: SampleOptions,
): BlockingAnalysis<string>;
export function analyzeBlocking(
  blockedBy: object,
  given?: SampleOptions,
): BlockingAnalysis<MoveName> {
  const sampling = checkOptions(given, SAMPLE_CHECKS);
  const { names, blockers } = readBlocking(blockedBy);
  const named = (pieces: number[]) => pieces.map((piece) => names[piece]);
  const waves = wavesOf({ blockers });
  const order = waves.flat();
  const sampled = runSync(sampleMonotone({ blockers }, sampling));
  if (!sampled) {
    const stuck = new Set(blockers.keys());
    for (const piece of order) stuck.delete(piece);
    const found = { cycle: named(cycleAmong(stuck, blockers)), stuck: named([...stuck]) };
    return { verdict: 'unsolvable', solvable: false, ...found, visited: 1 };
  }
  const { decoys: _, ...estimate } = sampled;
  const found = { moves: named(order), freeAtStart: waves[0]?.length ?? 0, waves: waves.length };
  return { verdict: 'solvable', solvable: true, ...found, estimate, visited: 1 };
}

function readBlocking(blockedBy: object): { names: MoveName[]; blockers: number[][] } {
  const hasOwnKeys = Array.isArray(blockedBy) || blockedBy instanceof Map;
  // A promise, a set or an iterator has no fields, and would pass for a game with no pieces.
  const kind = Object.prototype.toString.call(blockedBy).slice(8, -1);
  if (!hasOwnKeys && kind !== 'Object') {
    throw new RulesError(`blockedBy: expected a list, a map or an object of lists, found ${kind}`);
  }
  const entries: [MoveName, unknown][] = hasOwnKeys
    ? [...blockedBy.entries()]
    : Object.entries(blockedBy);
  const indices = new Map<unknown, number>(entries.map(([name], i) => [name, i]));
  const blockers = entries.map(([name, list]) => {
    const refuse = (cause: string) =>
      new RulesError(`blockedBy[${JSON.stringify(name)}]: ${cause}`);
    if (typeof list !== 'object' || !list || !(Symbol.iterator in list)) {
      throw refuse('expected a list of the pieces that block it, which is empty if none does');
    }
    return Array.from(list as Iterable<unknown>, (blocker) => {
      const index = indices.get(hasOwnKeys ? blocker : String(blocker));
      if (index === undefined) throw refuse(`${JSON.stringify(blocker)} is not one of the pieces`);
      return index;
    });
  });
  return { names: entries.map(([name]) => name), blockers };
}

/**
 * Going from each stuck piece to a stuck blocker must come round in a circle. Going back as soon as
 * a blocker has been passed before keeps it short.
 */
function cycleAmong(stuck: ReadonlySet<number>, blockers: readonly number[][]): number[] {
  const places = new Map<number, number>();
  const [first] = stuck;
  for (let piece = first; ; piece = blockers[piece].find((one) => stuck.has(one)) as number) {
    places.set(piece, places.size);
    const back = blockers[piece].reduce((last, one) => Math.max(last, places.get(one) ?? -1), -1);
    if (back >= 0) return [...places.keys()].slice(back);
  }
}
