// Turns sample games into 95% confidence intervals.
import type { GameTotals } from './games';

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
  /**
   * How many blocked arrows that look free a player meets in one game. It is the difficulty of an
   * ordinary board, on which no legal move loses. It has no exact counterpart in `analyze`.
   */
  readonly decoys: Interval;
  readonly width: Interval;
  readonly safety: Interval;
  readonly tightShare: Interval;
  readonly freshShare: Interval;
  readonly randomWin: Interval;
  readonly searchEffort: Interval;
}

/** What one blocked arrow with a gap of 8 adds to `decoys` on a step with one legal move. */
const ONE_DECOY = 0.25;

const exactly = (mean: number): Interval => ({ mean, low: mean, high: mean });

/** Leave `randomWin` out when it is proved that every move is safe. */
export function estimatesOf(games: readonly GameTotals[], randomWin?: Interval): Estimates {
  const perStep = (sum: keyof GameTotals, min: number, max: number) =>
    ratioInterval(
      games.map((game) => [game[sum], game.steps]),
      { margin: 1, min, max },
    );
  const decoys = games.map((game) => [game.decoys, 1] as const);
  const hasSteps = games[0].steps > 0;
  const canLose = hasSteps && randomWin;
  return {
    games: games.length,
    decoys: ratioInterval(decoys, { margin: hasSteps ? ONE_DECOY : 0, min: 0, max: Infinity }),
    width: hasSteps ? perStep('width', 1, Infinity) : exactly(0),
    safety: canLose ? perStep('safety', 0, 1) : exactly(1),
    tightShare: canLose ? perStep('tight', 0, 1) : exactly(0),
    freshShare: canLose ? perStep('fresh', 0, 1) : exactly(0),
    randomWin: canLose || exactly(1),
    searchEffort: hasSteps ? perStep('searchEffort', 1, Infinity) : exactly(0),
  };
}

/** The 97.5th percentile of Student's t distribution for a sample of this size, to within 0.01. */
export const studentFactor = (size: number): number => 1.96 + 2.37 / (size - 2.2);

/**
 * Student's interval for the ratio of two sums, by the delta method. A sample may miss every game of
 * some rare kind and so show no spread at all. To allow for that, the spread is taken as if one more
 * game had been off by `margin`.
 */
function ratioInterval(
  games: readonly (readonly [sum: number, steps: number])[],
  { margin, min, max }: { margin: number; min: number; max: number },
): Interval {
  const count = games.length;
  const total = (of: (sum: number, steps: number) => number) =>
    games.reduce((all, [sum, steps]) => all + of(sum, steps), 0);
  const steps = total((_, length) => length);
  const mean = total((sum) => sum) / steps;
  const squares = total((sum, length) => (sum - mean * length) * (sum - mean * length));
  const deviation = Math.sqrt(((squares + margin * margin) * count) / (count - 1));
  const reach = (studentFactor(count) * deviation) / steps;
  return {
    mean,
    low: Math.min(mean, Math.max(min, mean - reach)),
    high: Math.min(max, mean + reach),
  };
}
