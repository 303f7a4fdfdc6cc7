import type { Level } from '@arrow-exodus/core';
import { type Band, fairnessFaults } from '@arrow-exodus/generator';
import type { DialMeasures, FlightBot, FlightMeasures } from '@arrow-exodus/solver';
import { Option } from 'commander';
import { FLIGHT_BOTS } from './bots';
import { band, listOf, shareBand } from './option-values';
import { describeIdlePart } from './reports/flight-measures';
import { RAISE_BUDGET } from './reports/verdict';

const FLIGHT_BANDS = {
  freshShare: ['--fresh-share', shareBand],
  tightShare: ['--tight-share', shareBand],
  tightFloor: ['--tight-floor', band],
  safety: ['--safety', shareBand],
  width: ['--mean-width', band],
  solutions: ['--solutions', band],
  randomWin: ['--random-win', shareBand],
  explainedShare: ['--explained-share', shareBand],
  freeAtStart: ['--free-at-start', band],
  waves: ['--waves', band],
} as const;

const DIAL_BANDS = {
  minTurns: ['--min-turns', band],
  lockedShare: ['--locked-share', shareBand],
  blindStates: ['--blind-states', band],
} as const;

/** Measures are sums of many fractions, so one that should equal a bound can be a hair off. */
const ROUNDING = 1e-9;

type Measure = keyof typeof FLIGHT_BANDS | keyof typeof DIAL_BANDS;

/** What `verify` was asked to hold levels to. */
export type Bounds = { readonly [M in Measure]?: Band } & {
  readonly vetoBots?: readonly FlightBot[];
  /** False when idle parts are forbidden. */
  readonly idleParts: boolean;
  readonly fair?: boolean;
};

/** A bound that a level breaks, or that could not be checked within the budget. */
export interface Breach {
  readonly measure: string;
  readonly message: string;
  readonly outOfBudget?: true;
}

export function boundOptions(): Option[] {
  const bands = (table: typeof FLIGHT_BANDS | typeof DIAL_BANDS) =>
    Object.entries(table).map(([measure, [flag, parse]]) =>
      new Option(`${flag} <band>`, `bounds on ${measure}`).argParser(parse),
    );
  const flight = [
    ...bands(FLIGHT_BANDS),
    new Option('--veto-bots <bots>', `bots that must lose, of ${FLIGHT_BOTS.join(', ')}`).argParser(
      listOf(FLIGHT_BOTS),
    ),
    new Option('--no-idle-parts', 'every mechanic on the board must matter'),
  ];
  const dial = [...bands(DIAL_BANDS), new Option('--fair', 'must pass the fairness gate')];
  return [
    ...flight.map((option) => option.helpGroup('Bounds on flight levels:')),
    ...dial.map((option) => option.helpGroup('Bounds on dial levels:')),
  ];
}

/** Whether any bound applies to levels with these rules. */
export function hasBounds(bounds: Bounds, rules: Level['rules']): boolean {
  const hasBand = (table: object) =>
    Object.keys(table).some((measure) => bounds[measure as Measure]);
  if (rules === 'dial') return hasBand(DIAL_BANDS) || bounds.fair === true;
  return hasBand(FLIGHT_BANDS) || bounds.vetoBots !== undefined || !bounds.idleParts;
}

export function flightBreaches(measures: FlightMeasures, bounds: Bounds): Breach[] {
  const breaches = bandBreaches(FLIGHT_BANDS, measures, bounds);
  for (const bot of bounds.vetoBots ?? []) {
    if (measures.bots[bot]) breaches.push({ measure: 'bots', message: `the ${bot} bot wins` });
  }
  if (bounds.idleParts) return breaches;
  if (!measures.idleParts) return [...breaches, unchecked('idleParts')];
  const idle = measures.idleParts.map((part) => `the ${describeIdlePart(part)} is idle`);
  return [...breaches, ...idle.map((message) => ({ measure: 'idleParts', message }))];
}

export function dialBreaches(measures: DialMeasures, bounds: Bounds): Breach[] {
  const faults = bounds.fair ? fairnessFaults(measures) : [];
  return [
    ...bandBreaches(DIAL_BANDS, measures, bounds),
    ...faults.map((measure) => ({ measure, message: `it fails the fairness gate on ${measure}` })),
  ];
}

function bandBreaches<M extends Measure>(
  table: Readonly<Record<M, unknown>>,
  measures: { readonly [_ in NoInfer<M>]?: number },
  bounds: Bounds,
): Breach[] {
  return (Object.keys(table) as M[]).flatMap((measure) => {
    const wanted: Band | undefined = bounds[measure];
    const value: number | undefined = measures[measure];
    if (!wanted) return [];
    if (value === undefined) return [absent(measure)];
    const { min = 0, max = Number.POSITIVE_INFINITY } = wanted;
    const found = `${measure} is ${Number(value.toPrecision(6))}`;
    if (value < min - ROUNDING) return [{ measure, message: `${found}, under ${min}` }];
    return value > max + ROUNDING ? [{ measure, message: `${found}, over ${max}` }] : [];
  });
}

function absent(measure: Measure): Breach {
  if (measure !== 'waves' && measure !== 'freeAtStart') return unchecked(measure);
  return { measure, message: `a level with a spinner, stepper or cracked wall has no ${measure}` };
}

function unchecked(measure: string): Breach {
  return { measure, message: `${measure} is out of budget; ${RAISE_BUDGET}`, outOfBudget: true };
}
