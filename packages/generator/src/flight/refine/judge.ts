import { type FlightLevelJson, mechanicsOf, parseLevel } from '@arrow-exodus/core';
import {
  analyze,
  type FlightAnalysis,
  type FlightAnalyzeOptions,
  type FlightMeasures,
} from '@arrow-exodus/solver';
import { distanceFrom } from '../../gates/bands';
import { extrasFor, type Gates } from '../../gates/gates';
import { levelOf } from '../draft/convert';
import { type Look, layoutFaults } from './layout';
import type { Proposal } from './propose';

/** What a search is after. */
export interface Aim {
  readonly gates: Gates;
  readonly cap: number;
  /** A cap that the caller gave is a gate. The default one only steers the search. */
  readonly isCapFirm?: boolean;
  readonly look?: Look;
}

/** Work done and allowed, shared by all the attempts at one request. */
export interface Meter {
  work: number;
  readonly budget: number;
}

/** What each band costs for a unit of distance. Fresh share leads, and tight share follows it. */
const WEIGHTS = {
  freshShare: 1,
  tightShare: 0.5,
  safety: 0.3,
  width: 0.2,
  randomWin: 0.2,
  lookaheadWin: 0.15,
  explainedShare: 0.5,
};
const PLAIN_BANDS = ['freshShare', 'tightShare', 'safety', 'width', 'randomWin'] as const;
const DEEP_BANDS = ['lookaheadWin', 'explainedShare'] as const;

/** Costs for each fault, on the scale of fresh share. */
const PENALTY = { layout: 0.05, absentMechanic: 0.1, overCap: 0.02, bot: 0.02, unexplained: 0.02 };

/** The dear measures wait until the rest costs no more than `NEAR`. Till then, they count as this. */
const UNMEASURED = 0.12;
const NEAR = 0.15;

/** The witness is only one of the careful player's lines, so its width may be off by this much. */
const WIDTH_LEEWAY = 0.4;

/** A wide level takes as long as many narrow ones, and is charged for it. */
const LARGE_SEARCH = { positions: 15_000, work: 50 };

export const HOPELESS = Number.POSITIVE_INFINITY;

/** Says how far a proposal is from its aim: 0 when nothing but idle parts could still bar it. */
export class Judge {
  readonly #aim: Aim;
  readonly #meter: Meter;
  /** Small mutations often lead to a level seen before. */
  readonly #seen = new Map<string, { plain: number; deep?: number }>();

  constructor(aim: Aim, meter: Meter) {
    this.#aim = aim;
    this.#meter = meter;
  }

  /** The cheapest checks come first, and it gives up as soon as the cost is past `limit`. */
  cost({ plan, widths }: Proposal, limit: number): number {
    const { gates, cap, look } = this.#aim;
    let cost = look ? layoutFaults(plan, look) * PENALTY.layout : 0;
    for (const width of widths) if (width > cap) cost += (width - cap) * PENALTY.overCap;
    const width = widths.reduce((sum, each) => sum + each) / widths.length;
    const forecast = Math.max(0, distanceFrom(gates.width, width) - WIDTH_LEEWAY) * WEIGHTS.width;
    if (cost + forecast > limit) return HOPELESS;

    const json = levelOf(plan);
    const present = mechanicsOf(json);
    for (const each of gates.mechanics ?? [])
      if (!present.includes(each)) cost += PENALTY.absentMechanic;
    if (cost + forecast > limit) return HOPELESS;

    const key = keyOf(json);
    let level = json;
    let costs = this.#seen.get(key);
    if (!costs) {
      level = parseLevel(json);
      costs = { plain: this.#plainCost(level) };
      this.#seen.set(key, costs);
    }
    cost += costs.plain;
    if (cost > limit) return HOPELESS;
    if (!gates.explainedShare && !gates.lookaheadWin) return cost;
    if (cost > NEAR) return cost + UNMEASURED;
    costs.deep ??= this.#deepCost(level);
    return cost + costs.deep;
  }

  #plainCost(level: FlightLevelJson): number {
    const { gates } = this.#aim;
    const analysis = this.#analyze(level, {});
    if (!analysis.solvable) return HOPELESS;
    if (gates.width && analysis.width === undefined) return HOPELESS;
    const winners = gates.vetoBots?.filter((bot) => analysis.bots[bot]).length ?? 0;
    return this.#bandCost(analysis, PLAIN_BANDS) + winners * PENALTY.bot;
  }

  #deepCost(level: FlightLevelJson): number {
    const { gates } = this.#aim;
    const analysis = this.#analyze(level, { ...extrasFor(gates), idleParts: false });
    if (!analysis.solvable) return HOPELESS;
    const isFair = distanceFrom(gates.explainedShare, analysis.explainedShare ?? 1) === 0;
    return this.#bandCost(analysis, DEEP_BANDS) + (isFair ? 0 : PENALTY.unexplained);
  }

  #analyze(level: FlightLevelJson, extras: FlightAnalyzeOptions): FlightAnalysis {
    const analysis = analyze(level, { ...extras, budget: positionsFor(level, this.#aim.gates) });
    this.#meter.work += LARGE_SEARCH.work * Math.floor(analysis.visited / LARGE_SEARCH.positions);
    return analysis;
  }

  #bandCost(analysis: FlightMeasures, bands: readonly (keyof typeof WEIGHTS)[]): number {
    let cost = 0;
    for (const band of bands) {
      cost += WEIGHTS[band] * distanceFrom(this.#aim.gates[band], analysis[band] ?? 0);
    }
    return cost;
  }
}

/** A narrow level has few positions, so one that needs more is not worth finishing. */
export function positionsFor({ arrows }: FlightLevelJson, { width }: Gates): number {
  const isNarrow = (width?.max ?? Number.POSITIVE_INFINITY) <= 4;
  return isNarrow ? 1000 + 3 * arrows.length * arrows.length * arrows.length : 200_000;
}

function keyOf({ terrain, arrows }: FlightLevelJson): string {
  let key = terrain.join('');
  for (const { at, dir, spin, steps = 0, lock = 0, twin = '', tail = [] } of arrows) {
    key += String.fromCharCode(at[0], at[1], dir.charCodeAt(0), spin ? 1 : 0, steps, lock) + twin;
    for (const [x, y] of tail) key += String.fromCharCode(x, y);
  }
  return key;
}
