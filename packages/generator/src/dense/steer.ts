import type { Band } from '../requirements/bands';
import type { Manner } from './carve/schedule';
import type { DenseRequest } from './request';

/** What came of one attempt. */
export interface Reading {
  readonly covered: number;
  readonly arrows: number;
  readonly waves: number;
  readonly freeAtStart: number;
  readonly searchEffort: number;
}

const LENGTH_STEP = 1.15;
/** Shorter arrows would allow more waves, but on a board of dominoes. */
const SHORTEST_SHARE = 0.35;
const THRIFT_STEP = 0.25;
/** One board is a noisy reading, so the focus goes only part of the way that it suggests. */
const FOCUS_GAIN = 0.7;
/** A large board answers sharply to the focus and is no noisy reading, so its gain may fall. */
const CELLS_AT_FULL_GAIN = 2000;

/** A manner, and how it is being steered. */
export interface Course extends Manner {
  readonly gain: number;
  /** By how much the last board's search effort fell short, from -1 to 1. */
  readonly error: number;
}

const within = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Where to aim so as to land in a band: its middle, or a little inside its one end. */
export function aimIn(band: Band | undefined, found: number): number {
  const { min, max } = band ?? {};
  if (min !== undefined && max !== undefined && Number.isFinite(max)) return (min + max) / 2;
  return within(found, (min ?? 0) * 1.15, (max ?? Number.POSITIVE_INFINITY) * 0.85);
}

/** The mean length that looks right on a board of this size. */
function usualLength({ shape, minLength, maxLength }: DenseRequest): number {
  return within(5 + Math.sqrt(shape.area) / 5, minLength * 1.3, maxLength);
}

export function firstManner(request: DenseRequest): Course {
  const { waves, freeAtStart, arrows } = request.gates;
  const usual = usualLength(request);
  const exact = (band?: Band) => (band?.min === band?.max ? band?.min : undefined);
  return {
    length: arrows ? request.cells / aimIn(arrows, request.cells / usual) : usual,
    focus: 0,
    thrift: 0,
    gain: FOCUS_GAIN,
    error: 0,
    waves: exact(waves),
    freeAtStart: exact(freeAtStart),
  };
}

/** The manner for the next attempt, given how this one fell short. */
export function adjusted(manner: Course, reading: Reading, request: DenseRequest): Course {
  const { gates } = request;
  const effort = aimIn(gates.searchEffort, reading.searchEffort);
  const error = (effort - reading.searchEffort) / (effort + reading.searchEffort);
  const leastGain = FOCUS_GAIN * Math.min(1, CELLS_AT_FULL_GAIN / request.shape.area);
  const hasOvershot = error * manner.error < 0;
  const gain = within(manner.gain * (hasOvershot ? 0.5 : 1.3), leastGain, FOCUS_GAIN);
  const focus = within(manner.focus + gain * error, -1, 1);
  const count = (band: Band, value: number) =>
    within(Math.round(value), Math.max(1, Math.ceil(band.min ?? 1)), Math.floor(band.max ?? 1e9));
  const waves = gates.waves && count(gates.waves, reading.waves * (1 + error));
  const freeAtStart = gates.freeAtStart && count(gates.freeAtStart, reading.freeAtStart);

  const lacksWaves = reading.waves < (manner.waves ?? 0);
  const ranOutOfWaves = !lacksWaves && waves !== undefined && reading.covered < request.leastCells;
  const thrift = manner.thrift + THRIFT_STEP * (Number(ranOutOfWaves) - Number(lacksWaves));
  const wantsMore =
    lacksWaves || (focus === 1 && error > 0) || reading.freeAtStart < (gates.freeAtStart?.min ?? 0);
  const wantsFewer =
    ranOutOfWaves ||
    (focus === -1 && error < 0) ||
    reading.freeAtStart > (gates.freeAtStart?.max ?? reading.freeAtStart);
  const arrows =
    reading.arrows * (wantsMore ? LENGTH_STEP : 1) * (wantsFewer ? 1 / LENGTH_STEP : 1);
  const aim = gates.arrows ? count(gates.arrows, arrows) : arrows;
  const shortest = gates.arrows ? 1 : usualLength(request) * SHORTEST_SHARE;
  const longest = Math.min(request.shape.area, 2 * request.maxLength);
  const length = within((manner.length * reading.arrows) / aim, shortest, longest);
  return { length, focus, waves, freeAtStart, thrift: within(thrift, -1, 1), gain, error };
}
