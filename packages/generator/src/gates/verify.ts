import { type FlightLevel, type Level, type LevelJson, parseLevel } from '@arrow-exodus/core';
import {
  analyze,
  type DialAnalysis,
  type DialSolution,
  type FlightAnalysis,
  type FlightSolution,
  solve,
} from '@arrow-exodus/solver';
import { type Ignoring, ignoredIn } from '../ignored';
import { checkGateList, extrasFor, type Gates, gatesSet } from './gates';
import { dialMissesOf, type Miss, missesOf, unmeasured } from './misses';

/** Settings for `verifyLevel`. */
export interface VerifyOptions {
  /** The most positions that the solver may visit. */
  readonly budget?: number;
  /**
   * Where an exact measure does not fit the budget, judges its band on an estimate. The level
   * passes only if the whole 95% interval is inside. Default: such a gate is missed as unchecked.
   */
  readonly estimate?: boolean | { readonly games?: number; readonly seed?: number };
}

/** What `verifyLevel` says. */
export interface Verification extends Ignoring {
  /** Whether the level can be won and passes every gate. */
  readonly ok: boolean;
  readonly verdict: 'solvable' | 'unsolvable' | 'out-of-budget';
  /** The solver's answer: an analysis if a gate needed one, or else a solution. */
  readonly result: FlightAnalysis | FlightSolution | DialAnalysis | DialSolution;
  readonly misses: Miss[];
  /** The gates, passed or missed, that were judged on an estimate. */
  readonly estimated: (keyof Gates)[];
}

type Judged = Pick<Verification, 'result' | 'misses'> & Partial<Pick<Verification, 'estimated'>>;

/**
 * Holds a level of either rule set to some gates, and skips those of the other. This is the check
 * behind `generate` and the `verify` command.
 *
 * @throws {LevelError} if the level is invalid, or a `RangeError` if a gate is unknown or malformed.
 */
export function verifyLevel(
  json: LevelJson,
  gates: Gates = {},
  options: VerifyOptions = {},
): Verification {
  checkGateList(gates);
  const { budget, estimate, ...unknown } = options;
  const { result, misses, estimated = [] } = judge(parseLevel(json), gates, { budget, estimate });
  const ignored = ignoredIn(json, Object.keys(unknown));
  return {
    ok: misses.length === 0,
    verdict: result.verdict,
    result,
    misses,
    estimated,
    ...ignored,
  };
}

/**
 * The gates that a level misses; none if it is accepted. `verifyLevel` says more.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function checkGates(json: LevelJson, gates: Gates): Miss[] {
  const level = parseLevel(json);
  checkGateList(gates, level.rules);
  return judge(level, gates, {}).misses;
}

function judge(level: Level, gates: Gates, options: VerifyOptions): Judged {
  const { budget } = options;
  const needsMeasures = gatesSet(gates, level.rules).some(
    (gate) => gate !== 'arrows' && gate !== 'mechanics',
  );
  if (!needsMeasures) {
    // A solution is far cheaper than the measures.
    const result = solve(level, { budget });
    if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
    return { result, misses: level.rules === 'dial' ? [] : missesOf(level, {}, gates) };
  }
  if (level.rules === 'flight') return judgeFlight(level, gates, options);
  const result = analyze(level, { budget });
  const misses = result.solvable ? dialMissesOf(result, gates) : [unmeasured(result.verdict)];
  return { result, misses };
}

function judgeFlight(level: FlightLevel, gates: Gates, { budget }: VerifyOptions): Judged {
  const result = analyze(level, { ...extrasFor(gates), budget });
  const misses = result.solvable ? missesOf(level, result, gates) : [unmeasured(result.verdict)];
  return { result, misses };
}
