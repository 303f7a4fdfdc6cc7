import { checkOptions, runSync } from '@arrow-exodus/core/internal';
import { samplingHarmless } from '../estimate/harmless-games';
import {
  type Estimates,
  SAMPLE_CHECKS,
  type SampleOptions,
  samplingOf,
} from '../estimate/intervals';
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
      readonly estimate: Estimates;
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
  const sampling = samplingOf(checkOptions(given, SAMPLE_CHECKS));
  const { names, blockers } = readBlocking(blockedBy);
  const named = (pieces: number[]) => pieces.map((piece) => names[piece]);
  const { order, waves, waits } = wavesOf(blockers);
  if (order.length < blockers.length) {
    const stuck = [...waits.keys()].filter((piece) => waits[piece] > 0);
    const found = { cycle: named(cycleFrom(stuck[0], blockers, waits)), stuck: named(stuck) };
    return { verdict: 'unsolvable', solvable: false, ...found, visited: 1 };
  }
  const estimate = runSync(samplingHarmless({ blockers }, sampling));
  const found = { moves: named(order), freeAtStart: waves[0] ?? 0, waves: waves.length, estimate };
  return { verdict: 'solvable', solvable: true, ...found, visited: 1 };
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

/** Clears all that can be. `waits` is then how many blockers each piece has left. */
function wavesOf(blockers: readonly (readonly number[])[]) {
  const waiters = blockers.map((): number[] => []);
  for (const [piece, list] of blockers.entries()) for (const one of list) waiters[one].push(piece);
  const waits = blockers.map(({ length }) => length);
  const order = [...waits.keys()].filter((piece) => waits[piece] === 0);
  const waves: number[] = [];
  for (let done = 0; done < order.length; ) {
    const end = order.length;
    waves.push(end - done);
    for (; done < end; done++) {
      for (const waiter of waiters[order[done]]) if (--waits[waiter] === 0) order.push(waiter);
    }
  }
  return { order, waves, waits };
}

/**
 * Going from each stuck piece to a stuck blocker must come round in a circle. Going back as soon as
 * a blocker has been passed before keeps it short.
 */
function cycleFrom(
  first: number,
  blockers: readonly number[][],
  waits: readonly number[],
): number[] {
  const places = new Map<number, number>();
  for (let piece = first; ; piece = blockers[piece].find((one) => waits[one] > 0) as number) {
    places.set(piece, places.size);
    const back = blockers[piece].reduce((last, one) => Math.max(last, places.get(one) ?? -1), -1);
    if (back >= 0) return [...places.keys()].slice(back);
  }
}
