import { type FlightLevel, type Level, type LevelJson, parseLevel } from '@arrow-exodus/core';
import type {
  DialAnalysis,
  DialSolution,
  Estimates,
  FlightAnalysis,
  FlightSolution,
  SampleOptions,
  TrapFinding,
} from '@arrow-exodus/solver';
import { type Ignoring, ignoredIn } from '../ignored';
import { type Asking, askLater, askNow, type Watching } from './asking';
import { dialMissesOf, type Miss, missesOf, unmeasured } from './misses';
import { analyzing, analyzingDial, estimating, findingTrap, solving, solvingDial } from './queries';
import { extrasFor, type Requirements, requirementsFor, someRequirements } from './requirements';

/** Settings for `verifyLevel`. */
export interface VerifyOptions {
  /** The most positions that the solver may visit. */
  readonly budget?: number;
  /**
   * Where an exact measure does not fit the budget, judges its band on an estimate. The level
   * passes only if the whole 95% interval is inside. Default: such a gate is missed as unchecked.
   */
  readonly estimate?: boolean | SampleOptions;
}

/** What `verifyLevel` says. */
export interface Verification extends Ignoring {
  /** Whether the level can be won and passes every gate. */
  readonly ok: boolean;
  readonly verdict: 'solvable' | 'unsolvable' | 'out-of-budget';
  /** The solver's answer: an analysis if a gate needed one and it fitted, or else a solution. */
  readonly result: FlightAnalysis | FlightSolution | DialAnalysis | DialSolution;
  readonly misses: Miss[];
  /** The gates, passed or missed, that were judged on an estimate. */
  readonly estimated: (keyof Requirements)[];
  /** The sample games' figures, if any gate was. */
  readonly estimates?: Estimates;
  /** What `findTrap` said, under `noTraps`. */
  readonly trap?: TrapFinding;
}

type Judged = Partial<Verification> & Pick<Verification, 'result' | 'misses'>;

interface Measured {
  readonly result: FlightAnalysis | FlightSolution;
  readonly estimated?: Exclude<keyof Estimates, 'games'>[];
  readonly estimates?: Estimates;
}

const UNMEASURED: readonly (keyof Requirements)[] = ['arrows', 'mechanics', 'noTraps'];

const ESTIMABLE = [
  'freshShare',
  'tightShare',
  'safety',
  'width',
  'randomWin',
  'searchEffort',
] as const;

/**
 * Holds a level of either rule set to some gates, and skips those of the other. This is the check
 * behind `generate` and the `verify` command.
 *
 * @throws {LevelError} if the level is invalid, or a `RangeError` if a gate is unknown or malformed.
 */
export function verifyLevel(
  json: LevelJson,
  gates: Requirements = {},
  options: VerifyOptions = {},
): Verification {
  return askNow(verifying(json, gates, options));
}

/** As `verifyLevel`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function verifyLevelAsync(
  json: LevelJson,
  gates: Requirements = {},
  { signal, onProgress, ...options }: VerifyOptions & Watching = {},
): Promise<Verification> {
  return askLater(verifying(json, gates, options), { signal, onProgress });
}

function* verifying(
  json: LevelJson,
  gates: Requirements,
  options: VerifyOptions,
): Asking<Verification> {
  someRequirements()(gates, 'gates');
  const judged = yield* judge(parseLevel(json), gates, options);
  const unknown = Object.keys(options).filter((name) => name !== 'budget' && name !== 'estimate');
  return {
    ok: judged.misses.length === 0,
    verdict: judged.result.verdict,
    estimated: [],
    ...judged,
    ...ignoredIn(json, unknown),
  };
}

/**
 * The gates that a level misses; none if it is accepted. `verifyLevel` says more.
 *
 * @throws {LevelError} if the level is invalid.
 */
export function checkGates(json: LevelJson, gates: Requirements): Miss[] {
  const level = parseLevel(json);
  someRequirements(level.rules)(gates, 'gates');
  return askNow(judge(level, gates, {})).misses;
}

function* judge(level: Level, gates: Requirements, options: VerifyOptions): Asking<Judged> {
  // A solution is far cheaper than the measures.
  const needsMeasures = requirementsFor(level.rules, gates).some(
    (gate) => !UNMEASURED.includes(gate),
  );
  const { budget } = options;
  if (level.rules === 'flight') {
    const known = needsMeasures
      ? yield* measure(level, gates, options)
      : { result: yield* solving(level, budget) };
    return yield* judgeFlight(level, gates, known, budget);
  }
  const analysis = needsMeasures ? yield* analyzingDial(level, budget) : undefined;
  const result = analysis ?? (yield* solvingDial(level, budget));
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
  return { result, misses: analysis?.solvable ? dialMissesOf(analysis, gates) : [] };
}

/** The exact measures and, if a band needs one that is missing and the caller allows, estimates. */
function* measure(
  level: FlightLevel,
  gates: Requirements,
  options: VerifyOptions,
): Asking<Measured> {
  const { budget, estimate: sampling } = options;
  const result = yield* analyzing(level, { ...extrasFor(gates), budget });
  if (!sampling || result.verdict === 'unsolvable') return { result };
  const estimated = ESTIMABLE.filter((name) => gates[name] && !(name in result));
  if (estimated.length === 0) return { result };

  const { games, seed } = sampling === true ? ({} as SampleOptions) : sampling;
  const estimates = yield* estimating(level, { games, seed, budget });
  if (estimates.verdict === 'out-of-budget') return { result };
  const settled = result.solvable ? result : yield* solving(level, budget);
  return { result: settled, ...(estimates.solvable && { estimated, estimates }) };
}

function* judgeFlight(
  level: FlightLevel,
  gates: Requirements,
  known: Measured,
  budget?: number,
): Asking<Judged> {
  const { result, estimated = [], estimates } = known;
  if (!result.solvable) return { result, misses: [unmeasured(result.verdict)] };
  const trap = gates.noTraps ? yield* findingTrap(level, budget) : undefined;
  const sampled = Object.fromEntries(estimated.map((name) => [name, estimates?.[name]]));
  const misses = missesOf(level, { ...result, ...sampled, trap }, gates);
  return { ...known, ...(trap && { trap }), misses };
}
