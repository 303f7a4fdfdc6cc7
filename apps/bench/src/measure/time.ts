import { Bench } from 'tinybench';
import { quantile } from './statistics';

/** Milliseconds for one call. */
export interface Timing {
  readonly median: number;
  /** The lower quartile. */
  readonly low: number;
  /** The upper quartile. */
  readonly high: number;
  readonly samples: number;
}

/** Sampling goes on until both minimums are reached. */
export interface Effort {
  readonly milliseconds?: number;
  readonly samples?: number;
}

/** Times `work`, after a warm-up of at least one call and `milliseconds`. */
export function timeOf(work: () => unknown, effort: Effort = {}): Timing {
  return sample(work, effort, true);
}

/**
 * Times several works for comparison. A shared machine's speed drifts by the second, so after a
 * warm-up they take turns, and each round gives each of them one sample: its median in that turn.
 */
export function timeInTurns(
  works: readonly (() => unknown)[],
  { rounds, milliseconds }: { readonly rounds: number; readonly milliseconds: number },
): Timing[] {
  const round = (time: number) =>
    works.map((work) => sample(work, { milliseconds: time, samples: 1 }, false).median);
  round(3 * milliseconds);
  const medians = Array.from({ length: rounds }, () => round(milliseconds));
  return works.map((_, i) => summarize(medians.map((each) => each[i])));
}

function sample(
  work: () => unknown,
  { milliseconds = 500, samples = 5 }: Effort,
  warmup: boolean,
): Timing {
  const bench = new Bench({
    time: milliseconds,
    iterations: samples,
    warmup,
    warmupTime: milliseconds,
    warmupIterations: 1,
    retainSamples: true,
    throws: true,
  });
  // Unless it is told, tinybench makes an extra call to find out whether the work is async.
  const [{ result }] = bench.add('work', work, { async: false }).runSync();
  if (result.state !== 'completed') throw new Error(`the timing ended as ${result.state}`);
  return summarize(result.latency.samples ?? []);
}

export function summarize(milliseconds: readonly number[]): Timing {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(milliseconds, share));
  return { median, low, high, samples: milliseconds.length };
}

/** Times one run of work that is too long to repeat, or whose result is wanted. */
export async function timeOnce<T>(work: () => T | Promise<T>) {
  const start = performance.now();
  const result = await work();
  return { result, milliseconds: performance.now() - start };
}

/**
 * The least processor time of some calls, in milliseconds, which a busy machine changes far less than
 * it does the clock. Calls go on until there are three and they add up to `milliseconds`.
 */
export function processorTimeOf(work: () => unknown, milliseconds: number): number {
  const times: number[] = [];
  for (let total = 0; times.length < 3 || total < milliseconds; total += times[times.length - 1]) {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return times.reduce((least, time) => Math.min(least, time));
}
