// A straight line by least squares, and how well it predicts a point that it was not fitted to.

export type Point = readonly [x: number, y: number];

export interface Line {
  readonly intercept: number;
  readonly slope: number;
  /** The range of x that it was fitted on. */
  readonly from: number;
  readonly to: number;
  /** The mean absolute error at each point of the line through all the others. */
  readonly error: number;
}

const meanOf = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/** Where x never varies, the line is the mean of y. It needs two points or more. */
export function fitLine(points: readonly Point[]): Line {
  const { length } = points;
  const xs = points.map(([x]) => x).sort((a, b) => a - b);
  const [from, to] = [xs[0], xs[length - 1]];
  const [meanX, meanY] = [meanOf(xs), meanOf(points.map(([, y]) => y))];
  const variance = from === to ? Infinity : meanOf(xs.map((x) => (x - meanX) ** 2));
  const slope = meanOf(points.map(([x, y]) => (x - meanX) * (y - meanY))) / variance;
  const intercept = meanY - slope * meanX;
  const errors = points.map(([x, y]) => {
    // Leaving a point out divides its residual by 1 − leverage, so nothing is fitted again.
    const leverage = (1 + (x - meanX) ** 2 / variance) / length;
    // Without the only point that differs in x, the line is the mean of the others.
    if (leverage > 1 - 1e-9) return Math.abs(y - meanY) / (1 - 1 / length);
    return Math.abs(y - intercept - slope * x) / (1 - leverage);
  });
  return { intercept, slope, from, to, error: meanOf(errors) };
}
