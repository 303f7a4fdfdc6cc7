/** Spearman's rank correlation, from −1 to 1, with its 95% interval. */
export interface Correlation {
  readonly rho: number;
  readonly low: number;
  readonly high: number;
  /** The number of pairs. */
  readonly count: number;
}

/** With fewer, an interval would span nearly everything, and the formula for it fails. */
export const FEWEST_PAIRS = 6;

/** Gives nothing for too few pairs, or when either side never varies. */
export function rankCorrelation(
  pairs: readonly (readonly [number, number])[],
): Correlation | undefined {
  const count = pairs.length;
  if (count < FEWEST_PAIRS) return undefined;
  const [xs, ys] = [0, 1].map((side) => centredRanks(pairs.map((pair) => pair[side])));
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const rho = dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
  if (Number.isNaN(rho)) return undefined;

  // Fisher's transform, with the variance that Bonett and Wright give for ranks.
  const reach = 1.96 * Math.sqrt((1 + rho ** 2 / 2) / (count - 3));
  // A perfect order would have an interval of no width, so it counts as one swap short of that.
  const most = 1 - 12 / (count ** 3 - count);
  const z = Math.atanh(Math.max(-most, Math.min(most, rho)));
  const [low, high] = [Math.tanh(z - reach), Math.tanh(z + reach)];
  return { rho, low: Math.min(low, rho), high: Math.max(high, rho), count };
}

/** Equal values share their mean rank. */
function centredRanks(values: readonly number[]): number[] {
  const first = new Map<number, number>();
  const last = new Map<number, number>();
  for (const [rank, value] of values.toSorted((a, b) => a - b).entries()) {
    if (!first.has(value)) first.set(value, rank);
    last.set(value, rank);
  }
  const middle = (values.length - 1) / 2;
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0)) / 2 - middle);
}

/**
 * The 95% interval of how much stronger the first correlation is than the second, when both are
 * with the same outcome (Zou, 2007). Overlapping intervals would say too little: measures that rise
 * together also err together.
 *
 * @param between the correlation of the two measures with each other.
 */
export function leadOf(first: Correlation, second: Correlation, between: number) {
  const [a, b] = [first, second].map((each) =>
    each.rho < 0 ? { rho: -each.rho, low: -each.high, high: -each.low } : each,
  );
  const r = first.rho < 0 === second.rho < 0 ? between : -between;
  const covariance = (r - (a.rho * b.rho) / 2) * (1 - a.rho ** 2 - b.rho ** 2 - r ** 2) + r ** 3;
  const scale = (1 - a.rho ** 2) * (1 - b.rho ** 2);
  const together = scale > 1e-12 ? Math.min(1, covariance / scale) : 0;
  const reach = (x: number, y: number) =>
    Math.sqrt(Math.max(0, x ** 2 + y ** 2 - 2 * together * x * y));
  const lead = a.rho - b.rho;
  return {
    low: lead - reach(a.rho - a.low, b.high - b.rho),
    high: lead + reach(a.high - a.rho, b.rho - b.low),
  };
}
