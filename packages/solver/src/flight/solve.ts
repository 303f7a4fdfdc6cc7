import type { FlightLevel } from '@arrow-exodus/core';
import { Meter } from '../meter';
import { outOfBudget } from '../verdict';
import type { Work } from '../work';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import { budgetOf } from './decide/budget';
import { findWin } from './decide/find-win';
import { SearchState } from './decide/search-state';
import { startOrderOf } from './decide/topological-pass';
import type { FlightSearchOptions, FlightSolution } from './results';
import { type Explain, lostAfterSearch, lostBeforeSearch } from './unsolvable';

/** A level that is known to be live, ready for further questions on the same budget. */
export interface LiveLevel {
  readonly compiled: CompiledLevel;
  readonly meter: Meter;
  /** At the model's start. Absent when no move can hurt, as nothing was searched. */
  readonly search?: SearchState;
}

/** Every query of a flight level but `analyze` begins here, by deciding whether it can be won. */
export function* decideFlight(
  level: FlightLevel,
  options: FlightSearchOptions,
  explain: Explain,
): Work<{ solution: FlightSolution; live?: LiveLevel }> {
  const compiled = yield* compileLevel(level, options.state);
  if (!compiled) return { solution: outOfBudget(0) };
  const { model } = compiled;
  const meter = new Meter(budgetOf(model, options), options.budget === undefined);
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  const start = startOrderOf(model);
  const lost = lostBeforeSearch(compiled, start, explain);
  if (lost) return { solution: lost };

  meter.visit();
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  const search = compiled.isHarmless ? undefined : new SearchState(model);
  const line = search ? yield* findWin(search, meter) : start.order;
  const { visited } = meter;
  if (typeof line === 'string') {
    return {
      solution: lostAfterSearch(compiled, { visited, isComplete: line === 'none' }, explain),
    };
  }
  const moves = line.map((piece) => model.pieces[piece].arrow);
  const solution = { verdict: 'solvable', solvable: true, moves, visited } as const;
  return { solution, live: { compiled, meter, search } };
}
