import { BANDS, distanceFrom, type FlightBandName } from '../../gates/bands';
import { type Gates, REASON_SIZES } from '../../gates/gates';
import type { Findings } from '../../gates/misses';

// How far measures are from some gates, on the scale of fresh share.

/** What each band costs for a unit of distance. Fresh share leads, and tight share follows it. */
const PLAIN_WEIGHTS = {
  freshShare: 1,
  tightShare: 0.5,
  tightFloor: 0.5,
  safety: 0.3,
  width: 0.2,
  solutions: 0.3,
  randomWin: 0.2,
  searchEffort: 1,
  freeAtStart: 0.5,
  waves: 0.5,
};

/** The same for the bands that need an extra of `analyze`. */
const DEEP_WEIGHTS: Record<Exclude<FlightBandName, PlainBand | 'arrows' | 'grade'>, number> = {
  lookaheadWin: 0.15,
  explainedShare: 0.5,
};

type PlainBand = keyof typeof PLAIN_WEIGHTS;

const ROUNDING = 1e-12;
const REASONER_WEIGHT = 0.3;
const PENALTY = { bot: 0.02, trap: 0.02, unexplained: 0.02, lowGrade: 0.03, absentMeasure: 0.2 };

export const WIDTH_WEIGHT = PLAIN_WEIGHTS.width;

export function plainCost(findings: Findings, gates: Gates): number {
  const winners = gates.vetoBots?.filter((bot) => findings.bots?.[bot]).length ?? 0;
  const danger = gates.noTraps && typeof findings.safety === 'number' ? 1 - findings.safety : 0;
  const traps = danger > ROUNDING ? PENALTY.trap + danger : 0;
  return bandsCost(findings, gates, PLAIN_WEIGHTS) + winners * PENALTY.bot + traps;
}

export function needsDeepCost(gates: Gates): boolean {
  return Boolean(gates.explainedShare || gates.lookaheadWin || gates.reasonerWin || gates.grade);
}

export function deepCost(findings: Findings, gates: Gates): number {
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
export function unmeasuredCost(gates: Gates): number {
  const alwaysWins = REASON_SIZES.map(() => 1);
  return 0.12 + reasonerCost(alwaysWins, gates);
}

function bandsCost(
  findings: Findings,
  gates: Gates,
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
    // A count can be off by any amount, so it is the proportion that tells.
    const isCount = BANDS[name].most > 1 && name !== 'width';
    const scale = isCount ? Math.max(1, found, band.min ?? 0) : 1;
    cost += ((weights[name] ?? 0) * distance) / scale;
  }
  return cost;
}

/** Each trap multiplies a chance, so its root is the better guide. Roots round alike everywhere. */
function reasonerCost(wins: readonly number[], { reasonerWin, grade }: Gates): number {
  let cost = 0;
  for (const size of REASON_SIZES) {
    const [band, win] = [reasonerWin?.[size], wins[size]];
    const nearest = Math.min(Math.max(win, band?.min ?? 0), band?.max ?? 1);
    if (distanceFrom(band, win) > 0) {
      cost += REASONER_WEIGHT * Math.abs(Math.sqrt(win) - Math.sqrt(nearest));
    }
    if (!grade) continue;
    const losses = distanceFrom({ min: 1 }, win);
    if (size < (grade.min ?? 0) && losses === 0) cost += PENALTY.lowGrade;
    if (size === Math.floor(grade.max ?? BANDS.grade.most) && losses > 0) {
      cost += PENALTY.unexplained + REASONER_WEIGHT * losses;
    }
  }
  return cost;
}
