import type { FlightState } from '@arrow-exodus/core';
import { flightQueryOf, refuseUnknownOptions } from '../query';
import type { SearchOptions } from '../verdict';
import { finish } from '../work';
import { compileLevel } from './compile/compiled-level';
import type { Reason } from './explain/reason';
import { reasonFor } from './words/reason-for';

/**
 * Why a position of a flight level is lost, found with no search of the game tree. It may miss a
 * lost position, but never condemns one that can be won.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function whyDead(
  level: unknown,
  options?: Omit<SearchOptions<FlightState>, 'budget'>,
): Reason | undefined;
/** @deprecated Use `whyDead(level, { state })`. */
export function whyDead(level: unknown, state?: FlightState): Reason | undefined;
export function whyDead(json: unknown, given?: unknown): Reason | undefined {
  const { level, options } = flightQueryOf('whyDead', json, given);
  refuseUnknownOptions(given);
  const compiled = finish(compileLevel(level, options.state));
  return compiled && reasonFor(compiled);
}
