// Estimates `randomWin` by importance sampling. A game's weight is the product, over its steps, of
// the share of legal moves that were safe. That is how much less likely a random player is than the
// careful one to play this very line, so the mean weight is the random player's chance of a win.
//
// A product of many factors is close to log-normal: a few rare games carry most of its mean, and a
// small sample that misses them is too low. Two things guard against that. Independent components
// are weighted apart, and their means multiplied, which keeps each product short. And each interval
// is at least as wide as Cox's interval for a log-normal mean, which allows for the unseen tail.
import { type Interval, studentFactor } from './intervals';

/** @param components for each independent component of the board, its weight in each game. */
export function randomWinOf(components: readonly Float64Array[]): Interval {
  const each = components.map(logIntervalOf);
  const mean = each.reduce((product, component) => product * component.mean, 1);
  const logMean = each.reduce((sum, component) => sum + component.logMean, 0);
  // The errors of independent estimates add in quadrature, but their biases add up.
  const spread = (side: 'below' | 'above') =>
    Math.sqrt(each.reduce((sum, component) => sum + component[side] * component[side], 0));
  const bias = each.reduce((sum, component) => sum + component.bias, 0);
  const high = Math.max(mean, Number.MIN_VALUE, exp(logMean + bias + spread('above')));
  return { mean, low: Math.min(mean, exp(logMean - spread('below'))), high: Math.min(1, high) };
}

/** A component's mean weight, and how far the logarithm of the true mean may be from its own. */
function logIntervalOf(weights: Float64Array) {
  const games = weights.length;
  const factor = studentFactor(games);
  const logs = weights.map((weight) => log(Math.max(weight, Number.MIN_VALUE)));
  // Relative to the largest, so that tiny weights do not vanish when they are squared.
  const top = logs.reduce((most, each) => Math.max(most, each));
  const relative = momentsOf(logs.map((each) => exp(each - top)));
  const logMean = top + log(relative.mean);
  // Student's interval, as if one more game had been off by the largest weight.
  const student = (factor * Math.sqrt((relative.variance + 1 / games) / games)) / relative.mean;

  // The logarithms are often skewed to the right, where Cox's interval alone is too low one time in
  // six. So it is taken as if one more game had been two standard deviations above the luckiest.
  const unseen = top + 2 * Math.sqrt(momentsOf(logs).variance);
  const { mean, variance } = momentsOf(Float64Array.from([...logs, unseen]));
  const cox = factor * Math.sqrt(variance / games + (variance * variance) / (2 * (games - 1)));
  return {
    mean: momentsOf(weights).mean,
    logMean,
    bias: Math.max(0, mean + variance / 2 - logMean),
    below: Math.max(cox, student < 1 ? -log(1 - student) : Infinity),
    above: Math.max(cox, student),
  };
}

function momentsOf(values: Float64Array) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  return { mean, variance: squares / (values.length - 1) };
}

// `Math.log` and `Math.exp` round differently from one engine to the next, and a seed must give the
// same figures everywhere. These two use only operations that are exact to the last bit.

const HALVINGS = 24;

function log(x: number): number {
  let root = x;
  for (let i = 0; i < HALVINGS; i++) root = Math.sqrt(root);
  return ((2 * (root - 1)) / (root + 1)) * (1 << HALVINGS);
}

function exp(x: number): number {
  const small = Math.max(-1000, Math.min(1000, x)) / (1 << HALVINGS);
  let power = (2 + small) / (2 - small);
  for (let i = 0; i < HALVINGS; i++) power *= power;
  return power;
}
