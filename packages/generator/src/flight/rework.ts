import {
  type Cell,
  type FlightLevel,
  type FlightLevelJson,
  type Mechanic,
  mechanicsOf,
} from '@arrow-exodus/core';
import { Effort } from '../effort';
import { type Ignoring, ignoredIn } from '../ignored';
import { type AsyncJob, type JobOptions, runJob } from '../job';
import { checkCells, checkFlag, checkNames, JOB_OPTIONS } from '../option-checks';
import { Random, type Seed } from '../random';
import { unmeasured } from '../requirements/misses';
import type { Requirements } from '../requirements/requirements';
import { FAIRNESS } from './chapters';
import { checkOptions, readLevel } from './check-options';
import { draftOf } from './draft/convert';
import { impossibility } from './impossible';
import { solved } from './measure';
import { clashIn, limitsFor, ON_GROUND } from './mechanics/kits';
import { DEFAULT_BUDGET } from './options';
import { type FlightResult, outcomeOf, refusal } from './outcome';
import { anneal } from './refine/anneal';
import { pinTest } from './refine/pins';
import { namedMechanics } from './wishes';

/** What to ask of `refine`. */
export interface RefineOptions extends JobOptions {
  readonly seed?: Seed;
  /** Laid over the two fairness gates: every fatal move explained, and no idle parts. */
  readonly gates: Requirements;
  /** The mechanics that it may add. Default: those that the level has or the gates name. */
  readonly mechanics?: readonly Mechanic[];
  /** Changes arrows only. */
  readonly keepTerrain?: boolean;
  /** Cells to leave alone, with any arrow that lies on one. What is idle there is excused. */
  readonly pinned?: readonly Cell[];
  /** The most work to do, counted in candidate levels. Default 200,000. */
  readonly budget?: number;
}

/**
 * Stage 5. Reworks a level, with the exact solver in the loop, until it passes the gates. The
 * stones and the number of arrows stay; for small changes to a level of your own, see `makeHarder`.
 */
export async function refine(
  json: FlightLevelJson,
  options: RefineOptions,
): Promise<FlightResult & Ignoring> {
  checkNames('options', options, [
    ...JOB_OPTIONS,
    'gates',
    'mechanics',
    'keepTerrain',
    'pinned',
    'budget',
  ]);
  checkCells('pinned', options.pinned);
  checkFlag('keepTerrain', options.keepTerrain);
  const { seed, budget, gates, mechanics } = options;
  checkOptions({ seed, budget, gates, mechanics });
  return { ...(await runJob(rework(readLevel(json), options), options)), ...ignoredIn(json) };
}

function* rework(level: FlightLevel, options: RefineOptions): AsyncJob<FlightResult> {
  const gates = { ...FAIRNESS, ...options.gates };
  const present = mechanicsOf(level);
  const wanted = [...(options.mechanics ? [] : present), ...namedMechanics(options)];
  const kept = options.keepTerrain ? ON_GROUND : [];
  const mechanics = wanted.filter((each) => !kept.includes(each) && !clashIn([...present, each]));
  const effort = new Effort(options.budget ?? DEFAULT_BUDGET);
  const solution = yield* solved(level, effort);
  if (!solution.solvable) return refusal([unmeasured(solution.verdict)], 0);
  const arrows = level.arrows.length;
  const hopeless = impossibility(gates, { mechanics: [...present, ...mechanics], arrows });
  if (hopeless) return refusal([hopeless], 0);

  const { pinned = [] } = options;
  const aim = { gates, cap: Number.POSITIVE_INFINITY, kept, pinned };
  const random = new Random(options.seed ?? 0);
  const allows = pinTest(level, pinned);
  const licence = { random, mechanics, kept, limits: limitsFor(arrows), pinned: [], allows };
  const start = draftOf({ level, witness: solution.moves });
  const best = yield* anneal(start, aim, licence, effort.budget, effort);
  return best ? yield* outcomeOf(best.plan, aim, effort) : refusal([unmeasured('unsolvable')], 0);
}
