import type { Random } from '../../random';

/** One of `items`, with chances in proportion to their weights; nothing if all weigh 0. */
export function pickWeighted<T>(
  random: Random,
  items: readonly T[],
  weightOf: (item: T) => number,
): T | undefined {
  const weights = items.map(weightOf);
  let left = random.fraction() * weights.reduce((total, weight) => total + weight, 0);
  return items.find((_, i) => {
    left -= weights[i];
    return left < 0;
  });
}
