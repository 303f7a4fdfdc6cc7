import { type DialLevel, type FlightLevel, type LevelJson, parseLevel } from '@arrow-exodus/core';
import {
  ASYNC_CHECKS,
  type AsyncOptions,
  type Checks,
  checkOptions,
  numberFrom,
  objectOf,
  parseForVerdict,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import type {
  DialAnalysis,
  DialSolution,
  Estimates,
  FlightAnalysis,
  FlightMeasurement,
  FlightSolution,
  Measurement,
  SampleOptions,
  TrapFinding,
} from '@arrow-exodus/solver';
import {
  analyzeTask,
  estimateTask,
  findTrapTask,
  measureTask,
  SAMPLE_CHECKS,
  solveTask,
} from '@arrow-exodus/solver/internal';
import { LEVEL_CHECKS, type LevelOptions } from '../options';
import { minMovesOf } from './min-moves';
import {
  dialMissesOf,
  type Findings,
  type Miss,
  missesOf,
  moveLimitMiss,
  unmeasured,
} from './misses';
import { extrasFor, type Requirements, requirementsFor, someRequirements } from './requirements';

/** Settings for `verifyLevel`. */
export interface VerifyOptions extends LevelOptions {
  /** The most positions that the solver may visit. */
  readonly budget?: number;
  /**
   * Where an exact measure is too costly, judges its band on an estimate, as the solver's `measure`
   * gives it. The level passes only if the whole 95% interval is inside. Default: such a band is
   * missed as unchecked. A band on `decoys` is judged on an estimate in any case.
   */
  readonly estimate?: boolean | SampleOptions;
}

/** What `verifyLevel` says. */
export interface Verification {
  /** Whether the level can be won and meets every requirement. */
  readonly ok: boolean;
  readonly verdict: 'solvable' | 'unsolvable' | 'out-of-budget';
  /** The solver's answer: the measures if a band needed them, or else a solution. */
  readonly result:
    | FlightAnalysis
    | FlightMeasurement
    | FlightSolution
    | DialAnalysis
    | DialSolution;
  readonly misses: Miss[];
  /** The bands, met or missed, that were judged on an estimate. */
  readonly estimated: (keyof Requirements)[];
  /** The sample games' figures, if any band was. */
  readonly estimates?: Estimates;
  /** What `findTrap` said, under `noTraps`. */
  readonly trap?: TrapFinding;
}

const VERIFY_CHECKS: Checks<VerifyOptions> = /* @__PURE__ */ (() => ({
  ...LEVEL_CHECKS,
  budget: numberFrom(0),
  estimate(value, option) {
    if (typeof value !== 'boolean') objectOf(SAMPLE_CHECKS)(value, option);
  },
}))();

/**
 * Holds a level of either rule set to some requirements, and skips those of the other rule set.
 * This is the check behind the `verify` command.
 *
 * @throws {LevelError} if the level is invalid.
 * @throws {OptionError} if a requirement or an option is unknown or malformed.
 */
export function verifyLevel(
  json: LevelJson,
  gates: Requirements = {},
  options?: VerifyOptions,
): Verification {
  return runSync(verify(json, gates, checkOptions(options, VERIFY_CHECKS)));
}

/** As `verifyLevel`, but it keeps the thread responsive, reports progress and can be cancelled. */
export async function verifyLevelAsync(
  json: LevelJson,
  gates: Requirements = {},
  options?: VerifyOptions & AsyncOptions,
): Promise<Verification> {
  const checked = checkOptions(options, { ...VERIFY_CHECKS, ...ASYNC_CHECKS });
  return runAsync(verify(json, gates, checked), checked);
}

/**
 * The `misses` of `verifyLevel` alone: none if the level is accepted. Unlike `verifyLevel`, it
 * refuses a requirement of the other rule set.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function checkGates(json: LevelJson, gates: Requirements, options?: VerifyOptions): Miss[] {
  someRequirements(parseLevel(json).rules)(gates, 'gates');
  return verifyLevel(json, gates, options).misses;
}

/** What is known of a level, before it is summed up as `ok` and `verdict`. */
type Evidence = Partial<Verification> & Pick<Verification, 'result' | 'misses'>;

/** These can be judged without the count of every position, which is the costly part. */
const NEEDING_NO_COUNT: readonly string[] = [
  'arrows',
  'mechanics',
  'noTraps',
  'decoys',
  'minMoves',
  'moveLimit',
];

function* verify(
  json: LevelJson,
  requirements: Requirements,
  options: VerifyOptions,
): Task<Verification> {
  someRequirements()(requirements, 'gates');
  const level = parseForVerdict(json, options.ignoreFields);
  const evidence = yield* level.rules === 'dial'
    ? verifyDial(level, requirements, options)
    : verifyFlight(level, requirements, options);
  const { misses, result } = evidence;
  return { ok: misses.length === 0, verdict: result.verdict, estimated: [], ...evidence };
}

function* verifyDial(
  level: DialLevel,
  requirements: Requirements,
  { budget }: VerifyOptions,
): Task<Evidence> {
  const needsMeasures = requirementsFor('dial', requirements).length > 0;
  const analysis = needsMeasures ? yield* analyzeTask(level, { budget }) : undefined;
  const result = analysis ?? (yield* solveTask(level, { budget }));
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
  const misses = analysis?.solvable ? dialMissesOf(analysis, requirements) : [];
  const { moveLimit } = requirements;
  const overLimit = moveLimitMiss(yield* minMovesOf(level, { moveLimit }, budget), requirements);
  return { result, misses: overLimit ? [...misses, overLimit] : misses };
}

function* verifyFlight(
  level: FlightLevel,
  requirements: Requirements,
  { budget, estimate }: VerifyOptions,
): Task<Evidence> {
  const names = requirementsFor('flight', requirements);
  const needsCount = names.some((name) => !NEEDING_NO_COUNT.includes(name));
  const counting = { ...extrasFor(requirements), budget };
  const sampling = { ...(typeof estimate === 'object' && estimate), budget };

  /** An estimate stands in only for a measure that is absent, and only if the caller allows it. */
  function judge(exact: Findings, estimates: Estimates | undefined): Omit<Evidence, 'result'> {
    const estimated = names.filter(
      (name) => (estimate || name === 'decoys') && name in (estimates ?? {}) && !(name in exact),
    );
    const sampled = estimated.map((name) => [name, estimates?.[name as keyof Estimates]]);
    const misses = missesOf(level, { ...exact, ...Object.fromEntries(sampled) }, requirements);
    return { misses, estimated, ...(estimated.length > 0 && { estimates }) };
  }

  const isUndecided = ({ gate, unchecked }: Miss) => unchecked && !NEEDING_NO_COUNT.includes(gate);
  const isEnough = (found: Measurement) => !judge(found, found.estimate).misses.some(isUndecided);
  let result: FlightMeasurement | FlightAnalysis;
  if (!needsCount) result = yield* solveTask(level, { budget });
  else if (estimate) result = yield* measureTask(level, { ...counting, ...sampling }, { isEnough });
  else result = yield* analyzeTask(level, counting);
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };

  const trap = requirements.noTraps ? yield* findTrapTask(level, { budget }) : undefined;
  const minMoves = yield* minMovesOf(level, requirements, budget);
  let estimates = 'estimate' in result ? result.estimate : undefined;
  if (requirements.decoys && !estimates) {
    const sampled = yield* estimateTask(level, sampling);
    if (sampled.solvable) estimates = sampled;
  }
  return { result, ...judge({ ...result, trap, minMoves }, estimates), ...(trap && { trap }) };
}
