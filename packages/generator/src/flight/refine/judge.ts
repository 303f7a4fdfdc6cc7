import { type Cell, type FlightLevel, type Mechanic, parseLevel } from '@arrow-exodus/core';
import type { FlightAnalysis, FlightAnalyzeOptions, IdlePart } from '@arrow-exodus/solver';
import type { Effort } from '../../effort';
import type { AsyncJob } from '../../job';
import { distanceFrom } from '../../requirements/bands';
import { extrasFor, type Requirements } from '../../requirements/requirements';
import { levelOf } from '../draft/convert';
import type { Plan } from '../draft/schedule';
import { removable } from '../idle';
import { measured, POSITIONS_PER_WORK } from '../measure';
import { KITS } from '../mechanics/kits';
import { deepCost, needsDeepCost, plainCost, unmeasuredCost, WIDTH_WEIGHT } from './costs';
import { type Look, layoutFaults } from './layout';
import type { Proposal } from './propose';

/** What a search is after. */
export interface Aim {
  readonly gates: Requirements;
  readonly cap: number;
  /** A cap that the caller gave is a gate. The default one only steers the search. */
  readonly isCapFirm?: boolean;
  readonly look?: Look;
  /** What is idle among the parts of these mechanics is the caller's to keep. */
  readonly kept: readonly Mechanic[];
  /** So is what is idle on these cells. */
  readonly pinned?: readonly Cell[];
}

/** Costs for each fault, on the scale of fresh share. */
const PENALTY = { layout: 0.05, absentMechanic: 0.2, overCap: 0.02 };

/** The dear measures wait until the rest costs no more than this. */
const NEAR = 0.15;

/** The witness is only one of the careful player's lines, so its width may be off by this much. */
const WIDTH_LEEWAY = 0.4;

/** Looking for idle parts plays the level once for each part. */
const IDLE_SEARCHES = 20;

export const HOPELESS = Number.POSITIVE_INFINITY;

/** Says how far a proposal is from its aim: 0 when nothing but idle parts could still bar it. */
export class Judge {
  readonly #aim: Aim;
  readonly #effort: Effort;
  readonly #unmeasured: number;
  readonly #plainExtras: FlightAnalyzeOptions;
  readonly #deepExtras: FlightAnalyzeOptions;
  /** Small mutations often lead to a level seen before. */
  readonly #seen = new Map<string, { plain: number; deep?: number }>();

  constructor(aim: Aim, effort: Effort) {
    this.#aim = aim;
    this.#effort = effort;
    this.#unmeasured = unmeasuredCost(aim.gates);
    const { lookahead, explainedShare, reasoner } = extrasFor(aim.gates);
    this.#plainExtras = { lookahead };
    this.#deepExtras = { explainedShare, reasoner };
  }

  /** The cheapest checks come first, and it gives up as soon as the cost is past `limit`. */
  *cost({ plan, widths }: Proposal, limit: number): AsyncJob<number> {
    const { gates, cap, look } = this.#aim;
    let cost = 0;
    for (const width of widths) if (width > cap) cost += (width - cap) * PENALTY.overCap;
    for (const each of gates.mechanics ?? []) {
      if (KITS[each].count(plan) === 0) cost += PENALTY.absentMechanic;
    }
    const width = widths.reduce((sum, each) => sum + each) / widths.length;
    const forecast = Math.max(0, distanceFrom(gates.width, width) - WIDTH_LEEWAY) * WIDTH_WEIGHT;
    if (look && cost + forecast <= limit) cost += layoutFaults(plan, look) * PENALTY.layout;
    if (cost + forecast > limit) return HOPELESS;

    const json = levelOf(plan);
    const key = JSON.stringify(json);
    let level: FlightLevel | undefined;
    let costs = this.#seen.get(key);
    if (!costs) {
      level = parseLevel(json);
      const analysis = yield* this.#analyze(level, this.#plainExtras);
      costs = { plain: analysis.solvable ? plainCost(analysis, gates) : HOPELESS };
      this.#seen.set(key, costs);
    }
    cost += costs.plain;
    if (cost > limit) return HOPELESS;
    if (!needsDeepCost(gates)) return cost;
    if (cost > NEAR) return cost + this.#unmeasured;
    if (costs.deep === undefined) {
      const analysis = yield* this.#analyze(level ?? parseLevel(json), this.#deepExtras);
      costs.deep = analysis.solvable ? deepCost(analysis, gates) : HOPELESS;
    }
    return cost + costs.deep;
  }

  /** Nothing if they are too costly to find. */
  *idlePartsOf(level: FlightLevel): AsyncJob<IdlePart[] | undefined> {
    const analysis = yield* this.#analyze(level, { idleParts: true }, IDLE_SEARCHES);
    const idle = analysis.solvable ? analysis.idleParts : undefined;
    return idle && removable(idle, this.#aim.kept, this.#aim.pinned);
  }

  *#analyze(
    level: FlightLevel,
    extras: FlightAnalyzeOptions,
    searches = 1,
  ): AsyncJob<FlightAnalysis> {
    const positions = searches * positionsFor(level, this.#aim.gates);
    const analysis = yield* measured(level, extras, positions, this.#effort);
    // A wide level takes as long as many narrow ones, and is charged for it.
    this.#effort.work += Math.floor(analysis.visited / POSITIONS_PER_WORK);
    return analysis;
  }
}

/** The most positions of a level that is to be reworked, and analyzed at every step of that. */
const WORKABLE = 20_000;

/** Whether a plan's level is small enough for the solver to take every measure that an aim needs. */
export function* isWorkable(plan: Plan, { gates }: Aim, effort: Effort): AsyncJob<boolean> {
  const analysis = yield* measured(parseLevel(levelOf(plan)), {}, WORKABLE, effort);
  effort.work += Math.floor(analysis.visited / POSITIONS_PER_WORK);
  const needsCount = gates.noIdleParts || gates.width || gates.searchEffort || gates.solutions;
  return analysis.solvable === true && !(needsCount && analysis.overBudget);
}

/** A narrow level has few positions, so one that needs more is not worth finishing. */
function positionsFor({ arrows }: FlightLevel, { width }: Requirements): number {
  const isNarrow = (width?.max ?? Number.POSITIVE_INFINITY) <= 4;
  return isNarrow ? 1000 + 3 * arrows.length * arrows.length * arrows.length : 200_000;
}
