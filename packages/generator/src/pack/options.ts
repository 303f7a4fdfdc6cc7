import {
  ASYNC_CHECKS,
  type AsyncOptions,
  aBoolean,
  aFunction,
  anyValue,
  aSeed,
  badValue,
  type Check,
  checkOptions,
  expecting,
  integerFrom,
  isFields,
  OptionError,
  objectOf,
  oneOf,
  type Seed,
} from '@arrow-exodus/core/internal';
import type { Mask } from '../dense/mask/mask';
import type { DenseMechanics, DenseSettings } from '../dense/options';
import type { GenerateDialOptions } from '../dial/options';
import type { GenerateOptions } from '../flight/options';
import { BAND_NAMES, BANDS, type BandName } from '../requirements/bands';
import type { PackEntry, PackTask } from './task';

/** A generator's options, without those that belong to the pack as a whole. */
type ForEach<Options> = Omit<Options, keyof AsyncOptions | 'seed'>;

/**
 * The value that a measure should have at each place: an even climb, or any function. `progress`
 * runs from 0 at the first level to 1 at the last, and `number` from 1.
 */
export type Curve =
  readonly [from: number, to: number] | ((progress: number, number: number) => number);

/** One of `parts` runs of a pack's levels, counted from 1. Joined in order, they are the pack. */
export interface PackShard {
  readonly part: number;
  readonly parts: number;
}

/** Threads or workers of your own. They change the speed, and never the levels. */
export interface PackPool {
  /** How many tasks it runs at a time. */
  readonly size: number;
  /** Has one of them call `runPackTask`. A task and its result are plain data. */
  run(task: PackTask): Promise<PackEntry>;
}

/** What to ask of `generatePack`. Give one of `dense`, `flight` and `dial`. */
export interface PackOptions extends AsyncOptions {
  /** How many levels, over all shards. */
  readonly count: number;
  /** Default 0. */
  readonly seed?: Seed;
  /**
   * The measure that follows the curve. Default for dense boards: `decoys`. A level is within 10% of
   * the curve, or within 0.03 for a share, or within 0.3 for fewer than 3 decoys.
   */
  readonly measure?: BandName;
  /** Default: none, so that all levels are made alike. */
  readonly curve?: Curve;
  /** As for `generateDense`, but with a list of `masks`, which the levels take in turn. */
  readonly dense?: ForEach<DenseSettings> &
    DenseMechanics & {
      readonly masks?: readonly (Mask | readonly string[])[];
      readonly width?: number;
      readonly height?: number;
    };
  /** As for `generate`. */
  readonly flight?: ForEach<GenerateOptions>;
  /** As for `generateDial`. Its curve is of `minTurns`. */
  readonly dial?: ForEach<GenerateDialOptions>;
  /** Seeds to try for a level before it is a miss. Default 3. */
  readonly attempts?: number;
  /** Makes a plain batch: the levels get no ids, and a board may come twice. */
  readonly plain?: boolean;
  /** Makes only one part of the pack. */
  readonly shard?: PackShard;
  /** Default: the levels are made one by one, on this thread. */
  readonly pool?: PackPool;
}

const KINDS = ['dense', 'flight', 'dial'] as const;

/** The options for each level are left to its generator, but for those that it must not be given. */
const levelOptions: Check = (value, option) => {
  if (typeof value !== 'object' || value === null) throw badValue(option, 'an object', value);
  const given = value as Record<string, unknown>;
  const misplaced = ['seed', 'signal', 'onProgress'].find((name) => given[name] !== undefined);
  if (misplaced) throw new OptionError(`${option}.${misplaced}`, 'give it to the pack');
  const { mask, masks } = given;
  if (mask !== undefined) throw new OptionError(`${option}.mask`, 'a pack takes a list, as masks');
  const isList = Array.isArray(masks) && masks.length > 0 && typeof masks[0] !== 'string';
  if (masks !== undefined && !isList) throw badValue(`${option}.masks`, 'a list of masks', masks);
};

/** A pool may well have more to it than the two members that are used. */
export const aPool: Check = (value, option) => {
  if (!isFields(value)) throw badValue(option, 'a pool', value);
  integerFrom(1)(value.size, `${option}.size`);
  aFunction(value.run, `${option}.run`);
};

function isCurve(curve: unknown): boolean {
  const isRamp = Array.isArray(curve) && curve.length === 2 && curve.every(Number.isFinite);
  return isRamp || typeof curve === 'function';
}

/** Checks a pack's options, and returns them with the default `measure` filled in. */
export function readPackOptions(given: PackOptions): PackOptions {
  const aCount = integerFrom(1);
  const aCurve = expecting('[from, to] or a function', isCurve);
  const options = checkOptions(given, {
    ...ASYNC_CHECKS,
    count: aCount,
    seed: aSeed,
    measure: anyValue,
    curve: aCurve,
    dense: levelOptions,
    flight: levelOptions,
    dial: levelOptions,
    attempts: aCount,
    plain: aBoolean,
    shard: objectOf({ part: aCount, parts: aCount }),
    pool: aPool,
  });
  const { count, shard, curve, dense, dial } = options;
  aCount(count, 'count');
  if (shard) {
    aCount(shard.parts, 'shard.parts');
    integerFrom(1, shard.parts)(shard.part, 'shard.part');
  }
  const kinds = KINDS.filter((kind) => options[kind] !== undefined);
  if (kinds.length !== 1) throw badValue('options', `one of ${KINDS.join(', ')}`, kinds);
  if (options.measure === undefined && curve === undefined) return options;

  const measure = options.measure ?? (dense && 'decoys');
  const measures = dial
    ? ['minTurns']
    : BAND_NAMES.filter((name) => BANDS[name].rules === 'flight');
  oneOf(measures)(measure, 'measure');
  aCurve(curve, 'curve');
  return { ...options, measure };
}
