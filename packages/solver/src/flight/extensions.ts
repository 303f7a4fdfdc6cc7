// The parts of the solver that its queries can do without.
//
// The three queries of the lite entry, `solve`, `findTrap` and `hint`, are handed these parts and
// never import their code. The main entry hands over all that a query can use. The lite entry hands
// over none, so a bundle of it is small. `analyze` and `whyDead` import what they need directly.
import { solveBySat } from './decide/sat-encoding';
import { shortestLine } from './decide/shortest-line';
import { startOrderOf } from './decide/topological-pass';
import type { Explain, ExplainMove } from './unsolvable';
import { reasonFor, reasonForMove } from './words/reason-for';

export interface Extensions {
  /** Decides a monotone level and finds deadlocks, sooner than the search would. */
  readonly startOrderOf?: typeof startOrderOf;
  /**
   * Decides large components full of spinners and walls, on which the search may run out of budget.
   */
  readonly solveBySat?: typeof solveBySat;
  /** Needed for the options `shortest` and `movesLeft`. */
  readonly shortestLine?: typeof shortestLine;
  /** Gives a lost position its `reason`, and proves some large boards lost with no search. */
  readonly explain?: Explain;
  /** Gives a trap its `reason`. */
  readonly explainMove?: ExplainMove;
}

/** For a query that blames no move. */
export const SOLVE_EXTENSIONS: Extensions = {
  startOrderOf,
  solveBySat,
  shortestLine,
  explain: reasonFor,
};

export const ALL_EXTENSIONS: Extensions = {
  startOrderOf,
  solveBySat,
  shortestLine,
  explain: reasonFor,
  explainMove: reasonForMove,
};
