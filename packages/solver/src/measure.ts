// "Exact where it fits, and else an estimate", in one place, so that every tool agrees on a level.
import type { FlightLevel, LevelJson } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { ANALYZE_CHECKS, analyzeTask } from './analyze';
import { estimateTask } from './estimate';
import { SAMPLE_CHECKS, type SampleOptions } from './estimate/games';
import type { Estimates } from './estimate/intervals';
import { measuresOfUnlosable } from './flight/analyze';
import { SOLVE_EXTENSIONS } from './flight/extensions';
import { findFlightTrap } from './flight/find-trap';
import type {
  FlightAnalysis,
  FlightAnalyzeOptions,
  FlightMeasures,
  FlightUnsolvable,
} from './flight/results';
import { solveFlight } from './flight/solve';
import { type FlightInput, flightQueryOf, type OptionChecks } from './query';
import type { OutOfBudget, Solvable } from './verdict';

/** Settings for `measure`. A `budget` applies to each of its searches in turn. */
export interface MeasureOptions extends Omit<FlightAnalyzeOptions, 'prunes'>, SampleOptions {}

/** All that is known of a flight level that can be won. An exact measure is absent if it did not fit. */
export interface Measurement extends Solvable, Partial<Omit<FlightMeasures, keyof Solvable>> {
  /** A winning line. */
  readonly moves: number[];
  /** Whether some legal move loses, which is proved either way. Absent if the proof did not fit. */
  readonly losable?: boolean;
  /** The figures from sample games, among them `decoys`. Absent if their proofs did not fit. */
  readonly estimate?: Estimates;
}

/** What `measure` says. */
export type FlightMeasurement = Measurement | FlightUnsolvable | OutOfBudget;

/**
 * Measures a flight level of any size. It gives the exact measures of `analyze` when they are quick
 * to count, and always adds the figures of `estimate`, under that name. So `result.width` is exact,
 * and `result.estimate.width` is there to use when it is absent.
 *
 * With no `budget` and no extra, the count may visit 200,000 positions on a board of up to 32
 * arrows, and 5,000 on a larger one.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function measure(
  level: FlightInput | LevelJson,
  options?: MeasureOptions,
): FlightMeasurement {
  const query = flightQueryOf<MeasureOptions>(level, options, checksOf());
  return runSync(measureTask(query.level, query.options));
}

/** As `measure`, but it keeps the thread responsive, reports progress and can be cancelled. */
export async function measureAsync(
  level: FlightInput | LevelJson,
  options?: MeasureOptions & AsyncOptions,
): Promise<FlightMeasurement> {
  const query = flightQueryOf<MeasureOptions>(level, options, checksOf(ASYNC_CHECKS));
  return runAsync(measureTask(query.level, query.options), options);
}

/** What a caller needs of `measureTask`, when that is not simply all that is quick to find. */
export interface MeasureNeeds {
  /**
   * Whether these figures answer the caller's question. Sample games are played only if the quick
   * count does not, and if they do not either, the positions are counted in full.
   */
  isEnough(found: Measurement): boolean;
}

/** `measure` as a task, for a parsed level. It checks no options and takes its position as `state`. */
export function* measureTask(
  level: FlightLevel,
  options: MeasureOptions = {},
  needs?: MeasureNeeds,
): Task<FlightMeasurement> {
  const exact = yield* quickCountTask(level, options);
  if (exact.verdict === 'unsolvable') return exact;
  const solution = yield* solveFlight(level, options, SOLVE_EXTENSIONS);
  if (!solution.solvable) return solution;

  const losable = exact.solvable
    ? exact.safety < 1
    : (yield* findFlightTrap(level, options, { ...SOLVE_EXTENSIONS, explain: undefined })).losable;
  const proved: Measurement = {
    ...(losable === false && measuresOfUnlosable(options)),
    ...solution,
    ...(exact.solvable && exact),
    ...(losable !== undefined && { losable }),
  };
  if (needs?.isEnough(proved)) return proved;

  const sampled = yield* estimateTask(level, options);
  const found = sampled.solvable ? { ...proved, estimate: figuresOf(sampled) } : proved;
  const wasCountCut = options.budget === undefined && countBudgetOf(level, options) !== undefined;
  if (!needs || !wasCountCut || needs.isEnough(found)) return found;
  const counted = yield* analyzeTask(level, options);
  return counted.solvable ? { ...found, ...counted } : found;
}

/**
 * The first step of `measureTask`: the exact measures, if they are quick to count. The dense
 * generator takes it alone, as it has its own proof and sample games.
 */
export function quickCountTask(level: FlightLevel, options: MeasureOptions): Task<FlightAnalysis> {
  return analyzeTask(level, {
    ...options,
    budget: options.budget ?? countBudgetOf(level, options),
  });
}

function checksOf(more?: OptionChecks): OptionChecks {
  const { prunes: _, ...extras } = ANALYZE_CHECKS;
  return { ...extras, ...SAMPLE_CHECKS, ...more };
}

/**
 * A count that does not fit takes seconds to find that out, and a pack may have a thousand such
 * levels. The extras have no estimates, so asking for one lifts the limit.
 */
function countBudgetOf({ arrows }: FlightLevel, options: MeasureOptions): number | undefined {
  const { explainedShare, reasoner, trapDepth, profile, idleParts, lookahead } = options;
  if (explainedShare || reasoner || trapDepth || profile || idleParts || lookahead)
    return undefined;
  return arrows.length <= 32 ? 200_000 : 5_000;
}

function figuresOf({ verdict, solvable, visited, ...figures }: Solvable & Estimates): Estimates {
  return figures;
}
