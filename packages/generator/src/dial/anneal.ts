import type { Effort } from '../effort';
import type { Job } from '../job';
import type { Random } from '../random';
import type { Layout } from './layout';

export interface Scored {
  readonly layout: Layout;
  /** 0 when nothing more is wanted of it. */
  readonly cost: number;
}

export interface Annealing {
  readonly stage: string;
  /** It gives up after this many steps without a new best. */
  readonly patience: number;
  /** A step that adds this much to the cost is taken half the time. */
  readonly temperature: number;
  /** A layout one small edit away, if the edit that was drawn can be made. */
  neighbour(layout: Layout): Layout | undefined;
  /** Once the cost is known to be over `limit`, any figure over it will do. */
  cost(layout: Layout, limit: number): number;
}

/** Walks from edit to edit, now and then uphill, and returns the cheapest layout that it met. */
export function* anneal(
  start: Layout,
  plan: Annealing,
  random: Random,
  effort: Effort,
): Job<Scored> {
  let current = { layout: start, cost: plan.cost(start, Number.POSITIVE_INFINITY) };
  let best = current;
  for (let idle = 0; idle < plan.patience && best.cost > 0 && !effort.isSpent; idle++) {
    if (effort.count()) yield effort.progress(plan.stage);
    const layout = plan.neighbour(current.layout);
    if (!layout) continue;
    const limit = current.cost + plan.temperature * halvings(random);
    const cost = plan.cost(layout, limit);
    if (cost > limit) continue;
    current = { layout, cost };
    if (cost >= best.cost) continue;
    best = current;
    idle = 0;
  }
  return best;
}

/** Exceeds n with chance 1/2^n. It stands in for a logarithm, which engines round differently. */
function halvings(random: Random): number {
  return Math.clz32(random.below(0x100000000)) + random.fraction();
}
