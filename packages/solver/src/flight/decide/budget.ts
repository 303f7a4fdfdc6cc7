import type { Model } from '../compile/model';

const DEFAULT_FLIGHT_POSITIONS = 2_000_000;
const MOST_BYTES = 700e6;

/** The budget asked for, or else as many positions of this board as fit well under 1 GB. */
export function budgetOf(model: Model, { budget }: { readonly budget?: number }): number {
  // The table, edges and measures of a position, its traps, and its key thrice as keys are moved.
  const bytes = 300 + 20 * model.words;
  return budget ?? Math.min(DEFAULT_FLIGHT_POSITIONS, Math.floor(MOST_BYTES / bytes));
}
