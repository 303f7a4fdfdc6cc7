import {
  anyValue,
  badValue,
  type Check,
  checkOptions,
  isFields,
} from '@arrow-exodus/core/internal';

/** A range that includes both its ends. Leave one out for no limit on that side. */
export interface Band {
  readonly min?: number;
  readonly max?: number;
}

const ANY = Number.POSITIVE_INFINITY;

/**
 * The measures that a band can bound: the rule set that has each, and its greatest value.
 * `arrows` is the number of arrows; the others are the solver's measures of the same name.
 * `decoys` has no exact value, so its band is always judged on an estimate.
 */
export const BANDS = {
  freshShare: { rules: 'flight', most: 1 },
  tightShare: { rules: 'flight', most: 1 },
  tightFloor: { rules: 'flight', most: ANY },
  safety: { rules: 'flight', most: 1 },
  width: { rules: 'flight', most: ANY },
  solutions: { rules: 'flight', most: ANY },
  randomWin: { rules: 'flight', most: 1 },
  lookaheadWin: { rules: 'flight', most: 1 },
  explainedShare: { rules: 'flight', most: 1 },
  grade: { rules: 'flight', most: 5 },
  searchEffort: { rules: 'flight', most: ANY },
  freeAtStart: { rules: 'flight', most: ANY },
  decoys: { rules: 'flight', most: ANY },
  waves: { rules: 'flight', most: ANY },
  minMoves: { rules: 'flight', most: ANY },
  arrows: { rules: 'flight', most: ANY },
  minTurns: { rules: 'dial', most: ANY },
  lockedShare: { rules: 'dial', most: 1 },
  blindStates: { rules: 'dial', most: ANY },
} as const;

/** The name of a measure that a band can bound. */
export type BandName = keyof typeof BANDS;

export type FlightBandName = {
  [Name in BandName]: (typeof BANDS)[Name]['rules'] extends 'flight' ? Name : never;
}[BandName];

export const BAND_NAMES = /* @__PURE__ */ Object.keys(BANDS) as BandName[];

/** How far a value lies outside a band. Rounding error is no distance, so 7/10 meets 0.7. */
export function distanceFrom(band: Band | undefined, value: number): number {
  if (!band) return 0;
  const distance = Math.max((band.min ?? value) - value, value - (band.max ?? value), 0);
  return distance < 1 ? Math.round(distance * 1e9) / 1e9 : distance;
}

/** The option check of a band on a measure whose greatest value is `most`. */
export function aBand(most: number): Check {
  const expected = `{ min, max } with 0 ≤ min ≤ max${Number.isFinite(most) ? ` ≤ ${most}` : ''}`;
  return (band, option) => {
    if (!isFields(band)) throw badValue(option, expected, band);
    const { min = 0, max = most } = checkOptions(band, { min: anyValue, max: anyValue }, option);
    const isNumeric = typeof min === 'number' && typeof max === 'number';
    if (!(isNumeric && min >= 0 && min <= max && max <= most))
      throw badValue(option, expected, band);
  };
}

export function describeBand({ min, max }: Band): string {
  if (min === undefined) return `at most ${rounded(max ?? 0)}`;
  if (max === undefined) return `at least ${rounded(min)}`;
  return min === max ? `${rounded(min)}` : `from ${rounded(min)} to ${rounded(max)}`;
}

export function rounded(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e4) / 1e4;
}
