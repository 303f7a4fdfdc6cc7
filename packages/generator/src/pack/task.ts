import {
  ASYNC_CHECKS,
  type AsyncOptions,
  badValue,
  checkOptions,
  isFields,
} from '@arrow-exodus/core/internal';
import type { FlightMeasures } from '@arrow-exodus/solver';
import { generateDense } from '../dense/generate';
import type { DenseOptions } from '../dense/options';
import type { DenseResult } from '../dense/results';
import { generateDial } from '../dial/generate';
import type { GenerateDialOptions } from '../dial/options';
import type { DialResult } from '../dial/results';
import { generate } from '../flight/generate';
import type { GenerateOptions } from '../flight/options';
import type { FlightResult } from '../flight/results';

/** The options for one of the three generators. */
export type LevelRequest =
  | { readonly dense: DenseOptions }
  | { readonly flight: GenerateOptions }
  | { readonly dial: GenerateDialOptions };

/** One level of a pack, as plain data. It depends on no other, so any thread can make it. */
export interface PackTask {
  readonly request: LevelRequest;
  readonly seed: string;
  readonly number: number;
  readonly aim?: number;
  /** The first and the last attempt to make. */
  readonly attempts: readonly [first: number, last: number];
}

type Result = DenseResult<FlightMeasures | undefined> | FlightResult | DialResult;

/** Every board that was found for a place is in the pack already. */
interface Exhausted {
  readonly ok: false;
  readonly gate: 'duplicate';
  readonly message: string;
  readonly nearest?: undefined;
}

/** What came of one place in a pack: its generator's result, and how to have it again. */
export type PackEntry = (Result | Exhausted) & {
  /** The place in the whole pack, from 1. */
  readonly number: number;
  /** The curve's value there. */
  readonly aim?: number;
  /** The seed that the generator was given, and which attempt that was. */
  readonly seed: string;
  readonly attempt: number;
};

/**
 * Makes one level of a pack. Each worker of a `pool` calls it with the tasks that it is sent. It
 * tries fresh seeds until one meets the request, and never eases the request.
 */
export async function runPackTask(task: PackTask, options?: AsyncOptions): Promise<PackEntry> {
  checkOptions(options, ASYNC_CHECKS);
  if (!isFields(task?.request) || !Array.isArray(task.attempts)) {
    throw badValue('task', "a task as it was given to a pool's `run`", task);
  }
  const { request, number, aim } = task;
  const [first, last] = task.attempts;
  for (let attempt = first; ; attempt++) {
    // The first level is the one that its generator makes from the same seed.
    const seed = number === 1 && attempt === 1 ? task.seed : `${task.seed}/${number}/${attempt}`;
    const result = await generateOne(request, { ...options, seed });
    if (!result.ok && attempt < last) continue;
    return { ...result, number, ...(aim !== undefined && { aim }), seed, attempt };
  }
}

function generateOne(
  request: LevelRequest,
  options: AsyncOptions & { seed: string },
): Promise<Result> {
  if ('dense' in request) return generateDense({ ...request.dense, ...options });
  if ('dial' in request) return generateDial({ ...request.dial, ...options });
  return generate({ ...request.flight, ...options });
}
