import type { FlightLevel } from '@arrow-exodus/core';
import { outOfBudget } from '../verdict';
import { Puzzle } from './puzzle';
import type { FlightSearchOptions, FlightSolution } from './results';
import { findWin } from './search/find-win';
import { searchOf } from './search/search';

export function solveFlight(level: FlightLevel, options: FlightSearchOptions): FlightSolution {
  const puzzle = Puzzle.of(level, options.state);
  if (!puzzle) return outOfBudget(0);
  const refuted = puzzle.refuteAtOnce();
  if (refuted) return refuted;

  const solved = (line: readonly number[], visited: number): FlightSolution => {
    const moves = line.map((token) => puzzle.model.tokens[token].arrow);
    return { verdict: 'solvable', solvable: true, moves, visited };
  };
  if (puzzle.isHarmless) return solved(puzzle.refuter.surveyStart().order, 1);
  const { line, visited } = findWin(searchOf(puzzle.refuter, options));
  if (line === 'out-of-budget') return puzzle.unfinished(visited);
  return line === 'none' ? puzzle.lost(visited) : solved(line, visited);
}
