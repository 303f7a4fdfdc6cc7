import type { Board } from '../board';
import type { Refuter } from '../reasons/refuter';
import type { FlightSearchOptions, Prune } from '../results';
import { NarrowSpace } from './narrow-space';
import { NO_QUOTAS, quotasOf } from './quotas';
import type { Space } from './space';
import { WideSpace } from './wide-space';

/** A space, and what keeps a search of it small. */
export interface Search {
  readonly space: Space;
  readonly budget: number;
  /** A further test for lost positions, beyond the space's quotas. */
  readonly isLost?: (node: number) => boolean;
}

/** The others spare more positions, but do not clearly save what they cost. */
const PRUNES_THAT_PAY: readonly Prune[] = ['stranded', 'walls'];

const MOST_POSITIONS = 2_000_000;
const MOST_BYTES = 700e6;

export function spaceOf(board: Board, quotas = NO_QUOTAS): Space {
  return board.words === 1 ? new NarrowSpace(board, quotas) : new WideSpace(board, quotas);
}

/** The budget asked for, or else as many positions of this board as fit well under 1 GB. */
export function budgetOf(board: Board, { budget }: FlightSearchOptions): number {
  // The table, edges and measures of a position, its traps, and its key thrice as keys are moved.
  const bytes = 300 + 20 * board.words;
  return budget ?? Math.min(MOST_POSITIONS, Math.floor(MOST_BYTES / bytes));
}

/** For a board whose start has no stranded arrow and no deadlock. */
export function searchOf(refuter: Refuter, options: FlightSearchOptions): Search {
  const { board } = refuter;
  const prunes = options.prunes ?? PRUNES_THAT_PAY;
  const { survey, order } = refuter.surveyStart();
  const space = spaceOf(board, quotasOf(survey, order, prunes));
  const hasReason = (node: number) =>
    refuter.refute(space.keys, node * board.words, Number.POSITIVE_INFINITY) !== undefined;
  const isLost = prunes.includes('reasons') ? hasReason : undefined;
  return { space, budget: budgetOf(board, options), isLost };
}
