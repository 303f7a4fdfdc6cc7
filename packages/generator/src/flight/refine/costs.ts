import type { FlightMeasures } from '@arrow-exodus/solver';
import { BANDS, type Band, distanceFrom, type FlightBandName } from '../../requirements/bands';
import type { Findings } from '../../requirements/misses';
import { REASON_SIZES, type Requirements } from '../../requirements/requirements';

// How far measures are from some gates, on the scale of fresh share.

/** What each band costs for a unit of distance. Fresh share leads, and tight share follows it. */
const PLAIN_WEIGHTS = {
  freshShare: 1,
  tightShare: 0.5,
  tightFloor: 0.5,
  safety: 0.3,
  width: 0.2,
  solutions: 0.3,
  searchEffort: 1,
  freeAtStart: 0.5,
  waves: 0.5,
};

/** The same for the bands that need the reasons. */
const DEEP_WEIGHTS: Record<
  Exclude<FlightBandName, PlainBand | Chance | 'arrows' | 'grade'>,
  number
> = {
  explainedShare: 0.5,
};

type PlainBand = keyof typeof PLAIN_WEIGHTS;
type Chance = 'randomWin' | 'lookaheadWin';

const ROUNDING = 1e-12;
const CHANCE_WEIGHT = 0.3;
const PENALTY = {
  bot: 0.02,
  trap: 0.02,
  nearMiss: 0.005,
  unexplained: 0.02,
  lowGrade: 0.03,
  absentMeasure: 0.2,
};

export const WIDTH_WEIGHT = PLAIN_WEIGHTS.width;

export function plainCost(findings: FlightMeasures, gates: Requirements): number {
  const winners = gates.vetoBots?.filter((bot) => findings.bots[bot]).length ?? 0;
  const danger = gates.noTraps ? 1 - findings.safety : 0;
  const traps = danger > ROUNDING ? PENALTY.trap + danger : 0;
  const luck =
    chanceCost(gates.randomWin, findings.randomWin) +
    chanceCost(gates.lookaheadWin, findings.lookaheadWin ?? 1) +
    chanceCost({ max: mostWins(gates, 0) }, findings.randomWin);
  return bandsCost(findings, gates, PLAIN_WEIGHTS) + winners * PENALTY.bot + traps + luck;
}

export function needsDeepCost(gates: Requirements): boolean {
  return Boolean(gates.explainedShare || gates.reasonerWin || gates.grade);
}

export function deepCost(findings: Findings, gates: Requirements): number {
  const { explainedShare, reasonerWin } = findings;
  const isUnfair =
    typeof explainedShare === 'number' && distanceFrom(gates.explainedShare, explainedShare) > 0;
  return (
    bandsCost(findings, gates, DEEP_WEIGHTS) +
    (isUnfair ? PENALTY.unexplained : 0) +
    (reasonerWin ? reasonerCost(reasonerWin, gates) : 0)
  );
}

/** What the deep measures count as until they are taken: about as much as they can come to. */
export function unmeasuredCost(gates: Requirements): number {
  const alwaysWins = REASON_SIZES.map(() => 1);
  return 0.12 + reasonerCost(alwaysWins, gates);
}

function bandsCost(
  findings: Findings,
  gates: Requirements,
  weights: Partial<Record<FlightBandName, number>>,
): number {
  let cost = 0;
  for (const key in weights) {
    const name = key as FlightBandName;
    const [band, found] = [gates[name], findings[name]];
    if (!band) continue;
    if (typeof found !== 'number') {
      cost += PENALTY.absentMeasure;
      continue;
    }
    const distance = distanceFrom(band, found);
    if (distance > 0) cost += PENALTY.nearMiss;
    // A count can be off by any amount, so it is the proportion that tells.
    const isCount = BANDS[name].most > 1 && name !== 'width';
    const scale = isCount ? Math.max(1, found, band.min ?? 0) : 1;
    cost += ((weights[name] ?? 0) * distance) / scale;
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

function reasonerCost(wins: readonly number[], gates: Requirements): number {
  const { reasonerWin, grade } = gates;
  let cost = 0;
  for (const size of REASON_SIZES) {
    const win = wins[size];
    cost += chanceCost({ min: reasonerWin?.[size]?.min, max: mostWins(gates, size) }, win);
    if (!grade) continue;
    const losses = distanceFrom({ min: 1 }, win);
    if (size < (grade.min ?? 0) && losses === 0) cost += PENALTY.lowGrade;
    if (size === Math.floor(grade.max ?? BANDS.grade.most) && losses > 0) {
      cost += PENALTY.unexplained + CHANCE_WEIGHT * losses;
    }
  }
  return cost;
}
