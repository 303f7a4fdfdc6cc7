import { type DialLevelJson, type FlightLevelJson, parseLevel } from '@arrow-exodus/core';
import { analyzeDial } from './dial/analyze';
import type { DialAnalysis, DialAnalyzeOptions } from './dial/results';
import { analyzeFlight } from './flight/analyze';
import type { FlightAnalysis, FlightAnalyzeOptions } from './flight/results';
import { checkBudget } from './input';

/**
 * Measures exactly how hard a level is. Takes level JSON or a parsed level.
 *
 * @throws `LevelError` for an invalid level.
 */
export function analyze(level: FlightLevelJson, options?: FlightAnalyzeOptions): FlightAnalysis;
/** Measures a dial level, and audits its fairness. */
export function analyze(level: DialLevelJson, options?: DialAnalyzeOptions): DialAnalysis;
/** Measures a level of either rule set. Options for the other rule set are ignored. */
export function analyze(
  level: unknown,
  options?: FlightAnalyzeOptions | DialAnalyzeOptions,
): FlightAnalysis | DialAnalysis;
export function analyze(json: unknown, options: FlightAnalyzeOptions | DialAnalyzeOptions = {}) {
  const level = parseLevel(json);
  checkBudget(options);
  return level.rules === 'dial'
    ? analyzeDial(level, options as DialAnalyzeOptions)
    : analyzeFlight(level, options as FlightAnalyzeOptions);
}
