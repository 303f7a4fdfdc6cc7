import type { Mask } from '../dense/mask/mask';
import type { DenseMechanics, DenseSettings } from '../dense/options';
import type { GenerateDialOptions } from '../dial/options';
import type { GenerateOptions } from '../flight/options';
import type { JobOptions } from '../job';
import type { Seed } from '../random';
import type { BandName } from '../requirements/bands';
import type { PackEntry, PackTask } from './task';

/** The pack gives each of its levels these. */
type ForEach<Options> = Omit<Options, keyof JobOptions | 'seed'>;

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
export interface PackOptions extends JobOptions {
  /** How many levels, over all shards. */
  readonly count: number;
  /** Default 0. */
  readonly seed?: Seed;
  /** What follows the curve. A level is within 10% of its place, or 0.03 for a share. */
  readonly measure?: BandName;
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
  /** A mere batch: the levels get no ids, and a board may come twice. */
  readonly plain?: boolean;
  readonly shard?: PackShard;
  readonly pool?: PackPool;
}
