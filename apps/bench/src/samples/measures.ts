import type { FlightLevelJson } from '@arrow-exodus/core';
import { analyze, type FlightAnalyzeOptions, type FlightMeasures } from '@arrow-exodus/solver';

/** The measures of a level that is known to be solvable and to fit the budget. */
export function measuresOf(level: FlightLevelJson, options?: FlightAnalyzeOptions): FlightMeasures {
  const analysis = analyze(level, options);
  if (analysis.solvable) return analysis;
  throw new Error(`${level.name ?? 'a level'} should be solvable, but is ${analysis.verdict}`);
}
