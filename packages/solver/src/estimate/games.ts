// What every kind of sample game shares: its options, and what is added up while it is played.
import { aSeed, type Checks, integerFrom } from '@arrow-exodus/core/internal';

/** Settings for sample games. */
export interface SampleOptions {
  /** How many to play: 10 to 1,000,000. Default 100. Four times as many halve an interval. */
  readonly games?: number;
  /** The same seed gives the same games. Default 0. */
  readonly seed?: number | string;
}

export const SAMPLE_CHECKS: Checks<SampleOptions> = {
  games: /* @__PURE__ */ integerFrom(10, 1_000_000),
  seed: aSeed,
};

/** The options, with their defaults. */
export function samplingOf({ games = 100, seed = 0 }: SampleOptions): Required<SampleOptions> {
  return { games, seed };
}

/** One game of the careful player. Each field but `steps` is a sum over its steps. */
export interface GameTotals {
  steps: number;
  width: number;
  safety: number;
  tight: number;
  fresh: number;
  searchEffort: number;
  decoys: number;
}

/** The gap, in cells, at which a blocked arrow is taken to look free half the time. */
const HALF_GAP = 8;

/** Weights are multiples of one over this, so a running sum of them has no rounding error. */
const WEIGHT_STEPS = 2 ** 32;

/** How likely a blocked arrow is to look free, when so many free cells lie before its blocker. */
export function decoyWeightOf(gap: number): number {
  return Math.round((WEIGHT_STEPS * gap) / (gap + HALF_GAP)) / WEIGHT_STEPS;
}
