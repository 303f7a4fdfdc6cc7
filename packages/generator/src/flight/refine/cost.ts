// The cost function that annealing minimises: how far a level is from what was asked for. It is a
// weighted sum of the distance from each band, plus a penalty for each other fault, and 0 when the
// level meets everything. A cost of 0.1 is as bad as a fresh share that is 0.1 too low.
//
// The terms are added from the cheapest to the dearest, stopping once the sum is over the limit
// that the annealer would accept:
//
//   1. what the draft's own winning line shows: the cap, absent mechanics and tidiness;
//   2. the solver's measures, such as fresh share and width;
//   3. the measures that need a reason for every trap, such as the grade.

import type { Cell, FlightLevel, Mechanic } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from '@arrow-exodus/solver';
import type { WorkBudget } from '../../budget';
import { BANDS, type Band, distanceFrom, type FlightBandName } from '../../requirements/bands';
import type { Findings } from '../../requirements/misses';
import { extrasFor, REASON_SIZES, type Requirements } from '../../requirements/requirements';
import { analyzeWithin, chargeAnalysis, furtherFindings } from '../analysis';
import { uncheckedLevelOf } from '../draft/convert';
import { OPERATORS } from '../mechanics/table';
import type { FlightCandidate } from './neighbourhood';
import { type TidinessLimits, tidinessFaults } from './tidiness';

/** What a search is after. */
export interface Target {
  readonly requirements: Requirements;
  /** The most legal moves at any step of the winning line. */
  readonly cap: number;
  /** A cap that the caller gave is a requirement. The default one only steers the search. */
  readonly isCapRequired?: boolean;
  readonly tidiness?: TidinessLimits;
  /** Idle parts of these mechanics are the caller's to keep. */
  readonly kept: readonly Mechanic[];
  /** So are idle parts on these cells. */
  readonly pinned?: readonly Cell[];
}

/** The cost of a level that cannot be accepted. */
export const REJECTED = Number.POSITIVE_INFINITY;

/** The reasons are looked for only when the other terms come to no more than this. */
const CLOSE_ENOUGH_FOR_REASONS = 0.15;
/** The winning line is only one of the careful player's, so its width may be off by this much. */
const WIDTH_LEEWAY = 0.4;

/** What each band costs for a unit of distance. Fresh share leads, and tight share follows it. */
const WEIGHTS = {
  freshShare: 1,
  tightShare: 0.5,
  tightFloor: 0.5,
  safety: 0.3,
  width: 0.2,
  solutions: 0.3,
  searchEffort: 1,
  freeAtStart: 0.5,
  waves: 0.5,
  decoys: 0.5,
  minMoves: 1,
  explainedShare: 0.5,
} satisfies Record<
  Exclude<FlightBandName, 'randomWin' | 'lookaheadWin' | 'arrows' | 'grade'>,
  number
>;

type WeightedBand = keyof typeof WEIGHTS;

const BANDS_WITHOUT_REASONS = /* @__PURE__ */ (() =>
  Object.keys(WEIGHTS).filter((name) => name !== 'explainedShare') as WeightedBand[])();

const ROUNDING = 1e-12;
const CHANCE_WEIGHT = 0.3;
/** Flat costs for each fault. Any miss costs `nearMiss` more, so that crossing into a band pays. */
const PENALTY = {
  overCap: 0.02,
  absentMechanic: 0.2,
  untidy: 0.05,
  bot: 0.02,
  trap: 0.02,
  nearMiss: 0.005,
  unexplained: 0.02,
  lowGrade: 0.03,
  absentMeasure: 0.2,
};

/** Scores the candidates of one search. */
export class CostFunction {
  readonly #target: Target;
  readonly #budget: WorkBudget;
  /** The solver's terms by level, since small mutations often lead back to one seen before. */
  readonly #cache = new Map<string, { measures: number; reasons?: number }>();

  constructor(target: Target, budget: WorkBudget) {
    this.#target = target;
    this.#budget = budget;
  }

  /** A candidate's cost, or `REJECTED` as soon as it is known to be over `limit`. */
  *costOf(candidate: FlightCandidate, limit: number): Task<number> {
    const { requirements } = this.#target;
    let cost = this.#costWithoutSolver(candidate, limit);
    if (cost === REJECTED) return REJECTED;

    const level = uncheckedLevelOf(candidate.draft);
    const key = JSON.stringify(level);
    const { explainedShare, reasoner } = extrasFor(requirements);
    let terms = this.#cache.get(key);
    if (!terms) {
      terms = { measures: yield* this.#measuresCost(level) };
      this.#cache.set(key, terms);
    }
    cost += terms.measures;
    if (cost > limit) return REJECTED;

    if (!needsReasons(requirements)) return cost;
    if (cost > CLOSE_ENOUGH_FOR_REASONS) return cost + worstReasonsCost(requirements);
    if (terms.reasons === undefined) {
      const analysis = yield* this.analyze(level, { explainedShare, reasoner });
      terms.reasons = analysis.solvable ? reasonsCost(analysis, requirements) : REJECTED;
    }
    return cost + terms.reasons;
  }

  /** Analyzes a candidate, allowing enough positions to search it so many times over. */
  *analyze(level: FlightLevel, extras: FlightAnalyzeOptions, searches = 1): Task<FlightAnalysis> {
    // A narrow level has few positions, so one that needs more is not worth finishing.
    const count = level.arrows.length;
    const isNarrow = (this.#target.requirements.width?.max ?? Number.POSITIVE_INFINITY) <= 4;
    const positions = isNarrow ? 1000 + 3 * count * count * count : 200_000;
    const analysis = yield* analyzeWithin(this.#budget, searches * positions, level, extras);
    chargeAnalysis(this.#budget, analysis);
    return analysis;
  }

  *#measuresCost(level: FlightLevel): Task<number> {
    const { requirements } = this.#target;
    const analysis = yield* this.analyze(level, { lookahead: extrasFor(requirements).lookahead });
    if (!analysis.solvable) return REJECTED;
    const { decoys, minMoves, moveLimit } = requirements;
    if (!decoys && !minMoves && !moveLimit) return measuresCost(analysis, requirements);
    const findings = {
      ...analysis,
      ...(yield* furtherFindings(this.#budget, level, requirements)),
    };
    const overLimit = moveLimit
      ? bandsCost(findings, { minMoves: { max: moveLimit } }, ['minMoves'])
      : 0;
    return measuresCost(findings, requirements) + overLimit;
  }

  #costWithoutSolver({ draft, widths }: FlightCandidate, limit: number): number {
    const { requirements, cap, tidiness } = this.#target;
    let cost = 0;
    for (const width of widths) if (width > cap) cost += (width - cap) * PENALTY.overCap;
    for (const each of requirements.mechanics ?? []) {
      if (OPERATORS[each].count(draft) === 0) cost += PENALTY.absentMechanic;
    }
    // The solver will measure the width. Until then, the winning line forecasts what it will cost.
    const width = widths.reduce((sum, each) => sum + each) / widths.length;
    const forecast =
      Math.max(0, distanceFrom(requirements.width, width) - WIDTH_LEEWAY) * WEIGHTS.width;
    if (tidiness && cost + forecast <= limit) {
      cost += tidinessFaults(draft, tidiness) * PENALTY.untidy;
    }
    return cost + forecast > limit ? REJECTED : cost;
  }
}

/** The cost of the measures that need no reasons. */
function measuresCost(findings: FlightMeasures & Findings, requirements: Requirements): number {
  const winners = requirements.vetoBots?.filter((bot) => findings.bots[bot]).length ?? 0;
  const danger = requirements.noTraps ? 1 - findings.safety : 0;
  const traps = danger > ROUNDING ? PENALTY.trap + danger : 0;
  const luck =
    chanceCost(requirements.randomWin, findings.randomWin) +
    chanceCost(requirements.lookaheadWin, findings.lookaheadWin ?? 1) +
    chanceCost({ max: mostWins(requirements, 0) }, findings.randomWin);
  return (
    bandsCost(findings, requirements, BANDS_WITHOUT_REASONS) + winners * PENALTY.bot + traps + luck
  );
}

function needsReasons(requirements: Requirements): boolean {
  return Boolean(requirements.explainedShare || requirements.reasonerWin || requirements.grade);
}

/** The cost of the measures that need a reason for every trap. */
function reasonsCost(findings: Findings, requirements: Requirements): number {
  const { explainedShare, reasonerWin } = findings;
  const isUnfair =
    typeof explainedShare === 'number' &&
    distanceFrom(requirements.explainedShare, explainedShare) > 0;
  return (
    bandsCost(findings, requirements, ['explainedShare']) +
    (isUnfair ? PENALTY.unexplained : 0) +
    (reasonerWin ? reasonerCost(reasonerWin, requirements) : 0)
  );
}

/** What those measures count as until they are taken: about as much as they can come to. */
function worstReasonsCost(requirements: Requirements): number {
  const alwaysWins = REASON_SIZES.map(() => 1);
  return 0.12 + reasonerCost(alwaysWins, requirements);
}

function bandsCost(
  findings: Findings,
  requirements: Requirements,
  names: readonly WeightedBand[],
): number {
  let cost = 0;
  for (const name of names) {
    const [band, found] = [requirements[name], findings[name]];
    if (!band) continue;
    if (found === undefined) {
      cost += PENALTY.absentMeasure;
      continue;
    }
    // An estimate or a pair of bounds meets a band only with the whole of its interval.
    const { low, high } = typeof found === 'number' ? { low: found, high: found } : found;
    const distance = Math.max(distanceFrom(band, low), distanceFrom(band, high));
    if (distance > 0) cost += PENALTY.nearMiss;
    // A count can be off by any amount, so it is the proportion that tells.
    const isCount = BANDS[name].most > 1 && name !== 'width';
    const scale = isCount ? Math.max(1, high, band.min ?? 0) : 1;
    cost += (WEIGHTS[name] * distance) / scale;
  }
  return cost;
}

/** Each trap multiplies a chance, so its root is the better guide. Roots round alike everywhere. */
function chanceCost(band: Band | undefined, win: number): number {
  if (!band || distanceFrom(band, win) === 0) return 0;
  const nearest = Math.min(Math.max(win, band.min ?? 0), band.max ?? 1);
  return PENALTY.nearMiss + CHANCE_WEIGHT * Math.abs(Math.sqrt(win) - Math.sqrt(nearest));
}

/**
 * The most that a player may win who sees reasons up to a size. To see more never hurts, so a bound
 * on one holds for all who see less. That gives the search a slope while the one still always wins.
 */
function mostWins({ reasonerWin }: Requirements, size: number): number {
  let most = 1;
  for (const each of REASON_SIZES)
    if (each >= size) most = Math.min(most, reasonerWin?.[each]?.max ?? 1);
  return most;
}

function reasonerCost(wins: readonly number[], requirements: Requirements): number {
  const { reasonerWin, grade } = requirements;
  let cost = 0;
  for (const size of REASON_SIZES) {
    const win = wins[size];
    cost += chanceCost({ min: reasonerWin?.[size]?.min, max: mostWins(requirements, size) }, win);
    if (!grade) continue;
    const losses = distanceFrom({ min: 1 }, win);
    if (size < (grade.min ?? 0) && losses === 0) cost += PENALTY.lowGrade;
    if (size === Math.floor(grade.max ?? BANDS.grade.most) && losses > 0) {
      cost += PENALTY.unexplained + CHANCE_WEIGHT * losses;
    }
  }
  return cost;
}
