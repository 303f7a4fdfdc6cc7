import { type Figure, isEstimate, meanOf } from '../pack/figures';
import { median } from '../pack/median';

/** A level that is out of line with those before it. */
export interface Jump {
  /** Its place in the list. */
  readonly index: number;
  /** The median of the levels just before it. */
  readonly from: number;
  readonly to: number;
}

const LEVELS_BEHIND = 5;
const TIMES_THE_USUAL_STEP = 2;

/** Anything less is no jump, however smooth the rest. */
const LEAST = { share: 0.1, ratio: 1.3 };

/**
 * A jump is far from the level before and from the median of the last few. So a lone spike is one
 * jump, not two, and a lasting rise is marked only where it starts. Shares are compared by their
 * difference and other measures by their ratio. An estimate counts by its nearer end.
 */
export function jumpsIn(figures: readonly (Figure | undefined)[], isShare: boolean): Jump[] {
  const scale = isShare ? (value: number) => value : Math.log1p;
  const points = figures.flatMap((figure, index) =>
    figure === undefined ? [] : [{ index, figure, value: meanOf(figure) }],
  );
  const steps = points
    .slice(1)
    .map(({ value }, i) => Math.abs(scale(value) - scale(points[i].value)));
  // A few steps tell nothing of what is usual.
  const usual = steps.length >= LEVELS_BEHIND ? median(steps) : 0;
  const limit = Math.max(
    TIMES_THE_USUAL_STEP * usual,
    isShare ? LEAST.share : Math.log(LEAST.ratio),
  );

  return points.flatMap(({ index, figure, value }, i) => {
    if (i === 0) return [];
    const behind = points.slice(Math.max(0, i - LEVELS_BEHIND), i).map((point) => point.value);
    const from = median(behind);
    const marks = [from, points[i - 1].value].map(scale);
    const { low, high } = isEstimate(figure) ? figure : { low: value, high: value };
    const gap = Math.max(scale(low) - Math.max(...marks), Math.min(...marks) - scale(high));
    // From one to two of something is no cliff.
    const isSmallCount = !isShare && Math.abs(value - from) <= 1;
    return gap > limit + 1e-9 && !isSmallCount ? [{ index, from, to: value }] : [];
  });
}
