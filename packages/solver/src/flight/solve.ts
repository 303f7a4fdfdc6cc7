import type { FlightLevel } from '@arrow-exodus/core';
import { Meter } from '../meter';
import { outOfBudget } from '../verdict';
import type { Work } from '../work';
import { findWin } from './lines/find-win';
import { Table } from './lines/table';
import { Puzzle } from './puzzle';
import type { FlightSearchOptions, FlightSolution } from './results';
import { budgetOf } from './search/search';

/** A level that is known to be live, ready for further questions on the same budget. */
export interface Won {
  readonly puzzle: Puzzle;
  readonly meter: Meter;
  /** At the puzzle's start. Absent when no move can hurt, as nothing was searched. */
  readonly table?: Table;
}

export function* solvingFlight(
  level: FlightLevel,
  options: FlightSearchOptions,
): Work<FlightSolution> {
  return (yield* settling(level, options)).solution;
}

export function* settling(
  level: FlightLevel,
  options: FlightSearchOptions,
): Work<{ solution: FlightSolution; won?: Won }> {
  const puzzle = yield* Puzzle.compiling(level, options.state);
  if (!puzzle) return { solution: outOfBudget(0) };
  const { model } = puzzle;
  const meter = new Meter(budgetOf(model, options), options.budget === undefined);
  if (meter.isDueToPause(model.tokens.length)) yield meter.progress;
  const refuted = puzzle.refuteAtOnce();
  if (refuted) return { solution: refuted };

  meter.visit();
  if (meter.isDueToPause(model.tokens.length)) yield meter.progress;
  const table = puzzle.isHarmless ? undefined : new Table(model);
  const line = table ? yield* findWin(table, meter) : puzzle.refuter.surveyStart().order;
  const { visited } = meter;
  if (line === 'unknown') return { solution: puzzle.unfinished(visited) };
  if (line === 'none') return { solution: puzzle.lost(visited) };
  const moves = line.map((token) => model.tokens[token].arrow);
  const solution = { verdict: 'solvable', solvable: true, moves, visited } as const;
  return { solution, won: { puzzle, meter, table } };
}
