import type { Level } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  aFunction,
  aList,
  aSeed,
  checkOptions,
  expecting,
  type Seed,
} from '@arrow-exodus/core/internal';
import { SeenBoards } from '../pack/identity';
import { aPool } from '../pack/options';
import { DEFAULT_ATTEMPTS, type Runner, resultsInOrder, withoutRepeat } from '../pack/sequence';
import type { PackEntry, PackTask } from '../pack/task';
import type { PlannedLevel } from './planned-levels';
import { type LevelKind, type LevelShape, requestOf } from './settings';

/** Settings for `makePlannedLevels`. */
export interface MakeOptions extends Runner {
  readonly seed?: Seed;
  /** Every board that the pack has, by number, with those that are being replaced. */
  readonly boards: ReadonlyMap<number, Level>;
  /** By number, the last attempt of earlier runs. A reroll or a retry goes on from there. */
  readonly lastAttempts: ReadonlyMap<number, number>;
  /** The mask or the room for a level whose settings name one. */
  shapeOf(planned: PlannedLevel): LevelShape;
}

/**
 * Makes some levels of a plan, in order, with no board that the pack has already. Each depends on
 * the seed and its own number, so the levels are the same with any pool.
 *
 * @throws {OptionError} if an option is unknown, is missing or has a bad value.
 */
export async function* makePlannedLevels(
  levels: readonly PlannedLevel[],
  options: MakeOptions,
): AsyncGenerator<PackEntry> {
  const aMap = expecting('a Map', (value) => value instanceof Map);
  const {
    seed = 0,
    boards,
    lastAttempts,
    shapeOf,
  } = checkOptions(options, {
    seed: aSeed,
    boards: aMap,
    lastAttempts: aMap,
    shapeOf: aFunction,
    pool: aPool,
    signal: ASYNC_CHECKS.signal,
  });
  aMap(boards, 'boards');
  aMap(lastAttempts, 'lastAttempts');
  aFunction(shapeOf, 'shapeOf');
  aList(levels, 'levels');
  const seen = new SeenBoards();
  for (const [number, level] of boards) seen.add(level, number);
  function* tasksInTurn(): Generator<PackTask> {
    for (const planned of levels) {
      const { number, settings, kind, target, attempts = DEFAULT_ATTEMPTS } = planned;
      const request = requestOf(settings, kind as LevelKind, shapeOf(planned));
      const last = lastAttempts.get(number) ?? 0;
      yield {
        request,
        seed: `${seed}`,
        number,
        aim: target?.value,
        attempts: [last + 1, last + attempts],
      };
    }
  }
  for await (const result of resultsInOrder(tasksInTurn(), options))
    yield withoutRepeat(result, seen, options);
}
