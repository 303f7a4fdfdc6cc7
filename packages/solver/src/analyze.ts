import type { State } from '@arrow-exodus/core';
import { analyzeDial } from './dial/analyze';
import type { DialAnalysis, DialAnalyzeOptions } from './dial/results';
import { analyzeFlight } from './flight/analyze';
import type { FlightAnalysis, FlightAnalyzeOptions } from './flight/results';
import { ASYNC_OPTIONS, type AsyncOptions, inSlices } from './in-slices';
import { answer, type DialInput, type FlightInput, isDial, queryOf } from './query';
import type { SearchOptions } from './verdict';
import { finish, type Work } from './work';

type OwnOptions = Omit<FlightAnalyzeOptions & DialAnalyzeOptions, keyof SearchOptions<State>>;
type EitherOptions = OwnOptions & SearchOptions<State>;

/** A record, so that an option which is left out does not compile. */
const OPTIONS: Record<keyof OwnOptions, 0> = {
  prunes: 0,
  explainedShare: 0,
  reasoner: 0,
  trapDepth: 0,
  profile: 0,
  idleParts: 0,
  lookahead: 0,
  seed: 0,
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
  return finish(analyzing(level, options, Object.keys(OPTIONS)));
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
export function analyzeAsync(level: unknown, options?: unknown) {
  return inSlices(analyzing(level, options, [...Object.keys(OPTIONS), ...ASYNC_OPTIONS]), options);
}

function* analyzing(
  json: unknown,
  given: unknown,
  known: string[],
): Work<FlightAnalysis | DialAnalysis> {
  const query = queryOf<EitherOptions>(json, given, known);
  const analysis = isDial(query)
    ? yield* analyzeDial(query.level, query.options)
    : yield* analyzeFlight(query.level, query.options);
  return answer(query, analysis);
}
