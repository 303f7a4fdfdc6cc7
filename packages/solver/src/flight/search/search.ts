import type { Board } from '../board';
import type { Refuter } from '../reasons/refuter';
import type { FlightSearchOptions, Prune } from '../results';
import { explore, type Graph } from './explore';
import { NarrowSpace } from './narrow-space';
import { quotasOf } from './quotas';
import type { Space } from './space';
import { WideSpace } from './wide-space';

/** `reasons` spares the most positions, but costs more than it saves. */
const PRUNES_THAT_PAY: readonly Prune[] = ['stranded', 'walls', 'deadlines', 'crowding'];

const MOST_POSITIONS = 2_000_000;
const MOST_BYTES = 700e6;

export function spaceOf(board: Board): Space {
  return board.words === 1 ? new NarrowSpace(board) : new WideSpace(board);
}

/** The budget asked for, or else as many positions of this board as fit well under 1 GB. */
export function budgetOf(board: Board, { budget }: FlightSearchOptions): number {
  // The table, edges and measures of a position, and its key three times over while keys are moved.
  const bytes = 300 + 12 * board.words;
  return budget ?? Math.min(MOST_POSITIONS, Math.floor(MOST_BYTES / bytes));
}

/** Searches a board whose start `refuter` could not refute. Gives `visited` when out of budget. */
export function search(
  refuter: Refuter,
  goal: 'win' | 'live',
  options: FlightSearchOptions,
): Graph | number {
  const { board } = refuter;
  const prunes = options.prunes ?? PRUNES_THAT_PAY;
  const space = spaceOf(board);
  const { survey, order } = refuter.surveyStart();
  space.impose(quotasOf(survey, order, prunes));
  const isLost = prunes.includes('reasons')
    ? (node: number, depth: number, cleared: number) =>
        refuter.refute(
          { words: space.keys, at: node * board.words, depth, cleared },
          Number.POSITIVE_INFINITY,
        ) !== undefined
    : undefined;
  return explore(space, { goal, budget: budgetOf(board, options), isLost });
}
