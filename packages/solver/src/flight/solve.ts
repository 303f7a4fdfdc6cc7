import type { FlightLevel } from '@arrow-exodus/core';
import { outOfBudget } from '../verdict';
import { tokenOf } from './board';
import { puzzleOf } from './puzzle';
import type { Reason } from './reasons/reason';
import type { FlightSearchOptions, FlightSolution, FlightUnsolvable } from './results';
import type { Graph } from './search/explore';
import { search } from './search/search';

export function solveFlight(level: FlightLevel, options: FlightSearchOptions): FlightSolution {
  const puzzle = puzzleOf(level, options.state);
  if (!puzzle) return outOfBudget(0);
  if (puzzle.reason) return unsolvable(1, puzzle.reason);
  const { tokens } = puzzle.board;
  const solved = (line: readonly number[], visited: number): FlightSolution => {
    const moves = line.map((token) => tokens[token].arrow);
    return { verdict: 'solvable', solvable: true, moves, visited };
  };
  if (puzzle.isHarmless) return solved(puzzle.refuter.surveyStart().order, 1);

  const graph = search(puzzle.refuter, 'win', options);
  if (typeof graph === 'number') return outOfBudget(graph);
  return graph.size === 0 ? unsolvable(graph.visited) : solved(lineOf(graph), graph.visited);
}

export function unsolvable(visited: number, reason?: Reason): FlightUnsolvable {
  return { verdict: 'unsolvable', solvable: false, ...(reason && { reason }), visited };
}

/** The search stopped at each position's winning move, so that is its last edge. */
function lineOf({ size, firstEdge, edges }: Graph): number[] {
  const line: number[] = [];
  for (let position = size - 1; position > 0; position--) {
    line.push(tokenOf(edges[firstEdge[position + 1] - 2]));
  }
  return line;
}
