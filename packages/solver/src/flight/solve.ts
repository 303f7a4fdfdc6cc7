import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { Meter } from '../meter';
import { type OutOfBudget, outOfBudget } from '../verdict';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import { budgetOf } from './decide/budget';
import { findWin } from './decide/find-win';
import { SearchState } from './decide/search-state';
import { shortestLine } from './decide/shortest-line';
import { startOrderOf } from './decide/topological-pass';
import type {
  FlightSearchOptions,
  FlightSolution,
  FlightSolveOptions,
  FlightUnsolvable,
} from './results';
import { type Explain, lostAfterSearch, lostBeforeSearch } from './unsolvable';

/** A level that is proved live, ready for further questions on the same budget. */
export interface LiveLevel {
  readonly verdict: 'solvable';
  /** The first winning line that was found, as pieces. */
  readonly line: readonly number[];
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
  options: FlightSolveOptions = {},
  explain?: Explain,
): Task<FlightSolution> {
  const live = yield* decideFlight(level, options, explain);
  if (live.verdict !== 'solvable') return live;
  const solvable = { verdict: 'solvable', solvable: true } as const;
  if (!options.shortest) return { ...solvable, moves: live.moves, visited: live.meter.visited };
  const { moves, lowerBound } = yield* shorten(live);
  const { visited } = live.meter;
  return lowerBound < moves.length
    ? { ...outOfBudget(visited), moves, lowerBound }
    : { ...solvable, moves, minMoves: lowerBound, visited };
}

/**
 * The shortest win that the budget allows, and a bound on the fewest moves. Given `limit`, it stops
 * as soon as it knows whether so many moves are enough.
 */
export function* shorten(
  { compiled: { model }, search, meter, line, moves }: LiveLevel,
  limit?: number,
): Task<{ moves: number[]; lowerBound: number }> {
  // Every other arrow makes exactly one move, so then all wins are equally long.
  if (!search || !model.hasSteppersOrSliders) return { moves, lowerBound: moves.length };
  const best = yield* shortestLine(search, line, meter, limit);
  return {
    moves: best.line.map((piece) => model.pieces[piece].arrow),
    lowerBound: best.lowerBound,
  };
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
  return { verdict: 'solvable', line, moves, compiled, meter, search };
}
