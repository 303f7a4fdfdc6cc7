import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { Meter } from '../meter';
import { type OutOfBudget, outOfBudget } from '../verdict';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import { budgetOf } from './decide/budget';
import type { SearchResult } from './decide/depth-first-search';
import { findWin } from './decide/find-win';
import { SearchState } from './decide/search-state';
import type { Extensions } from './extensions';
import type {
  FlightSearchOptions,
  FlightSolution,
  FlightSolveOptions,
  FlightUnsolvable,
} from './results';
import { lostAfterSearch, lostBeforeSearch } from './unsolvable';

/** A level that is proved live, ready for further questions on the same budget. */
export interface LiveLevel {
  readonly verdict: 'solvable';
  /** The first winning line that was found, as pieces. */
  readonly line: readonly number[];
  /** A winning line, as arrow indices. */
  readonly moves: number[];
  readonly compiled: CompiledLevel;
  readonly meter: Meter;
  /** At the model's start. Absent when no move can hurt and nothing was searched. */
  readonly search?: SearchState;
}

/** `solve` for a parsed flight level. */
export function* solveFlight(
  level: FlightLevel,
  options: FlightSolveOptions,
  extensions: Extensions,
): Task<FlightSolution> {
  const live = yield* decideFlight(level, options, extensions);
  if (live.verdict !== 'solvable') return live;
  const solvable = { verdict: 'solvable', solvable: true } as const;
  if (!options.shortest) return { ...solvable, moves: live.moves, visited: live.meter.visited };
  const { moves, lowerBound } = yield* shorten(live, extensions);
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
  { shortestLine }: Extensions,
  limit?: number,
): Task<{ moves: number[]; lowerBound: number }> {
  // Every other arrow makes exactly one move, so then all wins are equally long.
  if (!search || !model.hasSteppersOrSliders) return { moves, lowerBound: moves.length };
  const best = shortestLine
    ? yield* shortestLine(search, line, meter, limit)
    : { line, lowerBound: 0 };
  return {
    moves: best.line.map((piece) => model.pieces[piece].arrow),
    lowerBound: best.lowerBound,
  };
}

/**
 * Decides whether a flight level can be won. The queries that search for single lines begin here.
 * `analyze`, which counts every line, and `whyDead`, which does not search, do not.
 */
export function* decideFlight(
  level: FlightLevel,
  options: FlightSearchOptions & { readonly withGaps?: boolean },
  { startOrderOf, solveBySat, explain }: Extensions,
): Task<LiveLevel | FlightUnsolvable | OutOfBudget> {
  const compiled = yield* compileLevel(level, options.state, options.withGaps);
  if (!compiled) return outOfBudget(0);
  const { model } = compiled;
  const meter = new Meter(budgetOf(model, options), options.budget === undefined);
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  const start = startOrderOf?.(model);
  const lost = lostBeforeSearch(compiled, start, explain);
  if (lost) return lost;

  meter.visit();
  if (meter.isDueToPause(model.pieces.length)) yield meter.progress;
  let search: SearchState | undefined;
  let line: readonly number[] | SearchResult;
  if (start && compiled.isMonotoneFromHere) line = start.order;
  else {
    search = new SearchState(model, solveBySat);
    line = yield* findWin(search, meter);
  }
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
