import { type Level, MECHANICS, type Mechanic } from '@arrow-exodus/core';
import type { FlightAnalyzeOptions, FlightBot } from '@arrow-exodus/solver';
import { checkFlag, checkList, checkNames, refuse } from '../option-checks';
import { BAND_NAMES, BANDS, type Band, type BandName } from './bands';

/**
 * What a level must satisfy to be accepted: a band on any of `BANDS`, and the fields below.
 * `lookaheadWin` is for a random player who looks three moves ahead for being stuck.
 */
export interface Requirements extends Readonly<Partial<Record<BandName, Band>>> {
  /** By the size of reason that a player sees, 0 to 5, a band on their chance of a win. */
  readonly reasonerWin?: { readonly [size: number]: Band | undefined };
  /** Bots that must lose. */
  readonly vetoBots?: readonly FlightBot[];
  /** Mechanics that must be present. */
  readonly mechanics?: readonly Mechanic[];
  readonly noIdleParts?: boolean;
  /** No line of play may lose. It is proved by `findTrap`, on boards far too large to analyze. */
  readonly noTraps?: boolean;
  /** A dial level must pass the fairness gate. */
  readonly fair?: boolean;
}

export const MINDLESS_BOTS: readonly FlightBot[] = ['peel', 'shortest', 'scan'];
export const HABIT_BOTS: readonly FlightBot[] = ['thrifty', 'spinnersFirst'];
export const BOTS = /* @__PURE__ */ MINDLESS_BOTS.concat(HABIT_BOTS);

export const REASON_SIZES: readonly number[] = [0, 1, 2, 3, 4, 5];

const LOOKAHEAD_MOVES = 3;

const OTHER_GATES: Record<Exclude<keyof Requirements, BandName>, Level['rules']> = {
  reasonerWin: 'flight',
  vetoBots: 'flight',
  mechanics: 'flight',
  noIdleParts: 'flight',
  noTraps: 'flight',
  fair: 'dial',
};

/** The gates that are set, of those that apply to one rule set. */
export function gatesSet(gates: Requirements, rules: Level['rules']): (keyof Requirements)[] {
  const others = Object.keys(OTHER_GATES) as (keyof typeof OTHER_GATES)[];
  return [
    ...BAND_NAMES.filter((name) => BANDS[name].rules === rules),
    ...others.filter((name) => OTHER_GATES[name] === rules),
  ].filter((name) => gates[name]);
}

/** The extras that `analyze` must add for these gates to be checked. */
export function extrasFor(gates: Requirements): FlightAnalyzeOptions {
  return {
    explainedShare: gates.explainedShare !== undefined,
    idleParts: gates.noIdleParts === true,
    lookahead: gates.lookaheadWin && LOOKAHEAD_MOVES,
    ...((gates.reasonerWin || gates.grade) && { reasoner: true }),
  };
}

/** Refuses malformed gates. With `only`, also those of the other rule set. */
export function checkGateList(gates: Requirements, only?: Level['rules']): void {
  checkNames('gates', gates, [...BAND_NAMES, ...Object.keys(OTHER_GATES)]);
  for (const name of ['noIdleParts', 'noTraps', 'fair'] as const)
    checkFlag(`gates.${name}`, gates[name]);
  checkList('gates.vetoBots', gates.vetoBots, BOTS);
  checkList('gates.mechanics', gates.mechanics, MECHANICS);
  for (const name of BAND_NAMES) checkBand(`gates.${name}`, gates[name], BANDS[name].most);

  const { reasonerWin = {} } = gates;
  checkNames('gates.reasonerWin', reasonerWin, REASON_SIZES.map(String));
  for (const size of REASON_SIZES) checkBand(`gates.reasonerWin.${size}`, reasonerWin[size], 1);

  const [foreign] = only ? gatesSet(gates, only === 'dial' ? 'flight' : 'dial') : [];
  if (foreign) refuse('gates', `those of a ${only} level`, foreign);
}

export function checkBand(name: string, band: Band | undefined, most: number): void {
  if (band === undefined || isBand(band, most)) return;
  refuse(name, `{ min, max } with 0 ≤ min ≤ max${Number.isFinite(most) ? ` ≤ ${most}` : ''}`, band);
}

function isBand(band: Band, most: number): boolean {
  if (typeof band !== 'object' || band === null) return false;
  const { min = 0, max = most, ...strays } = band;
  const isNumeric = typeof min === 'number' && typeof max === 'number';
  return isNumeric && Object.keys(strays).length === 0 && min >= 0 && min <= max && max <= most;
}
