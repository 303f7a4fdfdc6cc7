import type { FlightMeasures } from '@arrow-exodus/solver';
import type { Miss, RequirementName } from '../requirements/misses';
import type { Construction } from './draft/convert';

/** A level, a line that wins it, and its exact measures. */
export interface MeasuredLevel extends Construction {
  readonly analysis: FlightMeasures;
}

/** A level that meets every requirement. */
export interface FlightSuccess extends MeasuredLevel {
  readonly ok: true;
  /** The budget that was used. */
  readonly work: number;
}

/** A request that was not met. */
export interface FlightFailure {
  readonly ok: false;
  /** The first requirement that the nearest level misses. */
  readonly gate: RequirementName;
  /** Every miss, in English. */
  readonly message: string;
  readonly misses: readonly Miss[];
  /** The level that came closest, if any could be built and measured. */
  readonly nearest?: MeasuredLevel;
  /** The budget that was used. */
  readonly work: number;
}

/** What `generate` and `refine` return. */
export type FlightResult = FlightSuccess | FlightFailure;

export function failure(misses: readonly Miss[], work: number): FlightFailure {
  const message = misses.map((miss) => miss.message).join('; ');
  return { ok: false, gate: misses[0].gate, message, misses, work };
}
