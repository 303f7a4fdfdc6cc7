import type { DialLevel, FlightLevel, LevelJson } from '@arrow-exodus/core';
import { parseLevel } from '@arrow-exodus/core';
import type { AsyncOptions, Checks, Task } from '@arrow-exodus/core/internal';
import {
  ASYNC_CHECKS,
  aSeed,
  checkOptions,
  integerFrom,
  numberFrom,
  objectOf,
  parseForVerdict,
  runAsync,
  runSync,
} from '@arrow-exodus/core/internal';
import type {
  DialAnalysis,
  DialSolution,
  Estimates,
  FlightAnalysis,
  FlightSolution,
  SampleOptions,
  TrapFinding,
} from '@arrow-exodus/solver';
import { analyzeTask, estimateTask, findTrapTask, solveTask } from '@arrow-exodus/solver/internal';
import type { LevelOptions } from '../options';
import { LEVEL_CHECKS } from '../options';
import type { Miss } from './misses';
import { dialMissesOf, missesOf, unmeasured } from './misses';
import type { Requirements } from './requirements';
import { extrasFor, requirementsFor, someRequirements } from './requirements';

/** Settings for `verifyLevel`. */
export interface VerifyOptions extends LevelOptions {
  /** The most positions that the solver may visit. */
  readonly budget?: number;
  /**
   * Where an exact measure does not fit the budget, judges its band on an estimate. The level
   * passes only if the whole 95% interval is inside. Default: such a band is missed as unchecked.
   */
  readonly estimate?: boolean | SampleOptions;
}

/** What `verifyLevel` says. */
export interface Verification {
  /** Whether the level can be won and meets every requirement. */
  readonly ok: boolean;
  readonly verdict: 'solvable' | 'unsolvable' | 'out-of-budget';
  /** The solver's answer: an analysis if a band needed one and it fitted, or else a solution. */
  readonly result: FlightAnalysis | FlightSolution | DialAnalysis | DialSolution;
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
    if (typeof value !== 'boolean') objectOf({ games: integerFrom(1), seed: aSeed })(value, option);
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

/** A solution, which is far cheaper than the measures, is enough for these. */
const NEEDING_NO_MEASURES: readonly (keyof Requirements)[] = ['arrows', 'mechanics', 'noTraps'];

function* verify(
  json: LevelJson,
  requirements: Requirements,
  options: VerifyOptions,
): Task<Verification> {
  someRequirements()(requirements, 'gates');
  const level = parseForVerdict(json, options.ignoreFields);
  const needsMeasures = requirementsFor(level.rules, requirements).some(
    (name) => !NEEDING_NO_MEASURES.includes(name),
  );
  const evidence =
    level.rules === 'dial'
      ? yield* verifyDial(level, requirements, needsMeasures, options)
      : yield* verifyFlight(level, requirements, needsMeasures, options);
  const { misses, result } = evidence;
  return { ok: misses.length === 0, verdict: result.verdict, estimated: [], ...evidence };
}

function* verifyDial(
  level: DialLevel,
  requirements: Requirements,
  needsMeasures: boolean,
  { budget }: VerifyOptions,
): Task<Evidence> {
  const analysis = needsMeasures ? yield* analyzeTask(level, { budget }) : undefined;
  const result = analysis ?? (yield* solveTask(level, { budget }));
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
  return { result, misses: analysis?.solvable ? dialMissesOf(analysis, requirements) : [] };
}

function* verifyFlight(
  level: FlightLevel,
  requirements: Requirements,
  needsMeasures: boolean,
  options: VerifyOptions,
): Task<Evidence> {
  const { budget } = options;
  const measured: Measured = needsMeasures
    ? yield* measure(level, requirements, options)
    : { result: yield* solveTask(level, { budget }) };
  const { result, estimated = [], estimates } = measured;
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
  const trap = requirements.noTraps ? yield* findTrapTask(level, { budget }) : undefined;
  const sampled = Object.fromEntries(estimated.map((name) => [name, estimates?.[name]]));
  const misses = missesOf(level, { ...result, ...sampled, trap }, requirements);
  return { ...measured, ...(trap && { trap }), misses };
}

interface Measured {
  readonly result: FlightAnalysis | FlightSolution;
  readonly estimated?: (typeof ESTIMABLE)[number][];
  readonly estimates?: Estimates;
}

const ESTIMABLE = [
  'freshShare',
  'tightShare',
  'safety',
  'width',
  'randomWin',
  'searchEffort',
] as const;

/** The exact measures and, if a band needs one that is missing and the caller allows, estimates. */
function* measure(
  level: FlightLevel,
  requirements: Requirements,
  options: VerifyOptions,
): Task<Measured> {
  const { budget, estimate: sampling } = options;
  const result = yield* analyzeTask(level, { ...extrasFor(requirements), budget });
  if (!sampling || result.verdict === 'unsolvable') return { result };
  const estimated = ESTIMABLE.filter((name) => requirements[name] && !(name in result));
  if (estimated.length === 0) return { result };

  const { games, seed } = sampling === true ? ({} as SampleOptions) : sampling;
  const estimates = yield* estimateTask(level, { games, seed, budget });
  if (estimates.verdict === 'out-of-budget') return { result };
  const settled = result.solvable ? result : yield* solveTask(level, { budget });
  return { result: settled, ...(estimates.solvable && { estimated, estimates }) };
}
