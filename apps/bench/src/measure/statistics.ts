export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** NaN when there are no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The value with `share` of the others below it, interpolated; NaN when there are none. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return Number.NaN;
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The power of x that y grows as, by least squares on logarithms: 1 is linear, 2 quadratic. */
export function growthExponent(points: readonly (readonly [x: number, y: number])[]): number {
  const xs = points.map(([x]) => Math.log(x));
  const ys = points.map(([, y]) => Math.log(y));
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const covariance = sum(xs.map((x, i) => (x - meanX) * (ys[i] - meanY)));
  return covariance / sum(xs.map((x) => (x - meanX) ** 2));
}

/** How far the mean of a sample of this size is apt to be from the true one. */
export function standardError(values: readonly number[]): number {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  return Math.sqrt(variance / values.length);
}
