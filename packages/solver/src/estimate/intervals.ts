import { aSeed, type Checks, integerFrom } from '@arrow-exodus/core/internal';

/** A figure from sample games. The exact one lies from `low` to `high` about 95 times in 100. */
export interface Interval {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** The measures that sample games can tell. Each is defined as the exact one of that name. */
export interface Estimates {
  /** How many games were played. */
  readonly games: number;
  readonly width: Interval;
  readonly safety: Interval;
  readonly tightShare: Interval;
  readonly freshShare: Interval;
  readonly randomWin: Interval;
  readonly searchEffort: Interval;
}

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

/** One game of the careful player, as sums over its steps. */
export interface Tally {
  steps: number;
  width: number;
  safety: number;
  tight: number;
  fresh: number;
  searchEffort: number;
  /**
   * The product of the steps' safeties: how much less likely a random player is than the careful
   * one to play this very line. Its mean is that player's chance of a win.
   */
  luck: number;
}

const exactly = (mean: number): Interval => ({ mean, low: mean, high: mean });

/** With `isHarmless`, it is proved that every move is safe. */
export function estimatesOf(tallies: readonly Tally[], isHarmless: boolean): Estimates {
  const perStep = (sum: keyof Tally, least: number, most: number) =>
    intervalOf(
      tallies.map((tally) => [tally[sum], tally.steps]),
      1,
      least,
      most,
    );
  const hasSteps = tallies[0].steps > 0;
  const isSafe = isHarmless || !hasSteps;
  const luckiest = tallies.reduce((most, { luck }) => Math.max(most, luck), 0);
  return {
    games: tallies.length,
    width: hasSteps ? perStep('width', 1, Infinity) : exactly(0),
    safety: isSafe ? exactly(1) : perStep('safety', 0, 1),
    tightShare: isSafe ? exactly(0) : perStep('tight', 0, 1),
    freshShare: isSafe ? exactly(0) : perStep('fresh', 0, 1),
    randomWin: isSafe
      ? exactly(1)
      : intervalOf(
          tallies.map(({ luck }) => [luck, 1]),
          luckiest,
          0,
          1,
        ),
    searchEffort: hasSteps ? perStep('searchEffort', 1, Infinity) : exactly(0),
  };
}

/**
 * The ratio of two sums, with Student's interval by the delta method. Games of a rare kind may all
 * have been missed, so the spread is taken as if one more had differed by `jump`.
 */
function intervalOf(
  games: readonly (readonly [sum: number, steps: number])[],
  jump: number,
  least: number,
  most: number,
): Interval {
  const count = games.length;
  const total = (of: (sum: number, steps: number) => number) =>
    games.reduce((all, [sum, steps]) => all + of(sum, steps), 0);
  const steps = total((_, length) => length);
  const mean = total((sum) => sum) / steps;
  const squares = total((sum, length) => (sum - mean * length) * (sum - mean * length));
  const student = 1.96 + 2.37 / (count - 2.2);
  const reach = (student * Math.sqrt(((squares + jump * jump) * count) / (count - 1))) / steps;
  return {
    mean,
    low: Math.min(mean, Math.max(least, mean - reach)),
    high: Math.min(most, mean + reach),
  };
}
