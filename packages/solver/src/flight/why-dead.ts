import type { FlightLevelJson, FlightState } from '@arrow-exodus/core';
import { parseFlight } from '../input';
import { Puzzle } from './puzzle';
import type { Reason } from './reasons/reason';

/**
 * Why a position of a flight level is lost, found with no search of the game tree. It may miss a
 * lost position, but never condemns one that can be won. `state` defaults to the start.
 *
 * @throws `LevelError` for an invalid level.
 */
export function whyDead(level: FlightLevelJson, state?: FlightState): Reason | undefined {
  return Puzzle.of(parseFlight(level, 'whyDead'), state)?.reason();
}
