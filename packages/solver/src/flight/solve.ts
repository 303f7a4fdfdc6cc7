import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { Meter } from '../meter';
import { type OutOfBudget, outOfBudget } from '../verdict';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import { budgetOf } from './decide/budget';
import { findWin } from './decide/find-win';
import { SearchState } from './decide/search-state';
import { startOrderOf } from './decide/topological-pass';
import type { FlightSearchOptions, FlightSolution, FlightUnsolvable } from './results';
import { type Explain, lostAfterSearch, lostBeforeSearch } from './unsolvable';

/** A level that is proved live, ready for further questions on the same budget. */
export interface LiveLevel {
  readonly verdict: 'solvable';
  /** A winning line, as arrow indices. */
  readonly moves: number[];
  readonly compiled: CompiledLevel;
  readonly meter: Meter;
  /** At the model's start. Absent when no move can hurt, as nothing was searched. */
  readonly search?: SearchState;
}

/** `solve` for a parsed flight level. With no `explain`, the result has no `reason`. */
export function* solveFlight(
  level: FlightLevel,
  options: FlightSearchOptions = {},
  explain?: Explain,
): Task<FlightSolution> {
  const live = yield* decideFlight(level, options, explain);
  if (live.verdict !== 'solvable') return live;
  return { verdict: 'solvable', solvable: true, moves: live.moves, visited: live.meter.visited };
}

/** Every query of a flight level but `analyze` begins here, by deciding whether it can be won. */
export function* decideFlight(
  level: FlightLevel,
  options: FlightSearchOptions & { readonly withGaps?: boolean },
  explain: Explain | undefined,
): Task<LiveLevel | FlightUnsolvable | OutOfBudget> {
  const compiled = yield* compileLevel(level, options.state, options.withGaps);
  if (!compiled) return outOfBudget(0);
  const { model } = compiled;
  const meter = new Meter(budgetOf(model, options), options.budget === undefined);
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  const start = startOrderOf(model);
  const lost = lostBeforeSearch(compiled, start, explain);
  if (lost) return lost;

  meter.visit();
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  const search = compiled.isHarmless ? undefined : new SearchState(model);
  const line = search ? yield* findWin(search, meter) : start.order;
  if (typeof line === 'string') {
    return lostAfterSearch(
      compiled,
      { visited: meter.visited, isComplete: line === 'none' },
      explain,
    );
  }
  const moves = line.map((piece) => model.pieces[piece].arrow);
  return { verdict: 'solvable', moves, compiled, meter, search };
}
