import type { Effort } from '../../effort';
import type { Progress } from '../../job';
import type { Ground } from '../draft/ground';

/** One look over this many cells takes about as long as judging a candidate. */
const CELLS_PER_WORK = 50;
/** Enough to finish a small board, so that even the least budget has a level to show. */
const OVERDRAFT = 64;

/** Counts one step of building, such as placing an arrow. */
export function chargeFor({ size }: Ground, effort: Effort): Progress {
  effort.work += Math.ceil(size / CELLS_PER_WORK);
  return effort.progress('build');
}

export function isOverdrawn({ work, budget }: Effort): boolean {
  return work >= budget + OVERDRAFT;
}
