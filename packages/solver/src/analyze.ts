import type { DialLevel, FlightLevel, Level, State } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  aBoolean,
  aSeed,
  type Checks,
  integerFrom,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import { analyzeDial } from './dial/analyze';
import type { DialAnalysis, DialAnalyzeOptions } from './dial/results';
import { analyzeFlight } from './flight/analyze';
import { PRUNE_CHECKS } from './flight/measure/cardinality-bounds';
import { FARTHEST_LOOKAHEAD } from './flight/measure/lookahead';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from './flight/results';
import { type DialInput, type FlightInput, type OptionChecks, queryOf } from './query';
import type { SearchOptions } from './verdict';

type OwnOptions = Omit<FlightAnalyzeOptions & DialAnalyzeOptions, keyof SearchOptions<State>>;
type EitherOptions = OwnOptions & SearchOptions<State>;

export const ANALYZE_CHECKS: Checks<OwnOptions> = {
  prunes: PRUNE_CHECKS.prunes,
  explainedShare: aBoolean,
  reasoner: aBoolean,
  trapDepth: aBoolean,
  profile: aBoolean,
  idleParts: aBoolean,
  lookahead: /* @__PURE__ */ integerFrom(0, FARTHEST_LOOKAHEAD),
  seed: aSeed,
};

/**
 * Measures exactly how hard a level is. Takes level JSON or a parsed level.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function analyze(level: FlightInput, options?: FlightAnalyzeOptions): FlightAnalysis;
/** Measures a dial level, and audits its fairness. */
export function analyze(level: DialInput, options?: DialAnalyzeOptions): DialAnalysis;
/** Measures a level of either rule set. Options for the other rule set have no effect. */
export function analyze(level: unknown, options?: EitherOptions): FlightAnalysis | DialAnalysis;
export function analyze(level: unknown, options?: unknown) {
  return runSync(checkAndAnalyze(level, options, ANALYZE_CHECKS));
}

/** As `analyze`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function analyzeAsync(
  level: FlightInput,
  options?: FlightAnalyzeOptions & AsyncOptions,
): Promise<FlightAnalysis>;
/** Measures a dial level, and audits its fairness. */
export function analyzeAsync(
  level: DialInput,
  options?: DialAnalyzeOptions & AsyncOptions,
): Promise<DialAnalysis>;
/** Measures a level of either rule set. */
export function analyzeAsync(
  level: unknown,
  options?: EitherOptions & AsyncOptions,
): Promise<FlightAnalysis | DialAnalysis>;
export async function analyzeAsync(level: unknown, options?: AsyncOptions) {
  return runAsync(checkAndAnalyze(level, options, { ...ANALYZE_CHECKS, ...ASYNC_CHECKS }), options);
}

/**
 * With `bots: false`, it leaves out the bots' games, for a caller that measures many candidates.
 */
export function analyzeTask(
  level: FlightLevel,
  options: FlightAnalyzeOptions & { readonly bots: false },
): Task<Omit<FlightMeasures, 'bots'> | Exclude<FlightAnalysis, FlightMeasures>>;
/**
 * `analyze` as a task, for a parsed level. It checks no options and takes its position as `state`.
 */
export function analyzeTask(
  level: FlightLevel,
  options?: FlightAnalyzeOptions,
): Task<FlightAnalysis>;
/** For a dial level. */
export function analyzeTask(level: DialLevel, options?: DialAnalyzeOptions): Task<DialAnalysis>;
/** For a level of either rule set. */
export function analyzeTask(
  level: Level,
  options?: EitherOptions,
): Task<FlightAnalysis | DialAnalysis>;
export function analyzeTask(level: Level, options: object = {}): Task<unknown> {
  return level.rules === 'dial' ? analyzeDial(level, options) : analyzeFlight(level, options);
}

function checkAndAnalyze(json: unknown, given: unknown, checks: OptionChecks) {
  const { level, options } = queryOf<EitherOptions>(json, given, checks);
  return analyzeTask(level, options);
}
