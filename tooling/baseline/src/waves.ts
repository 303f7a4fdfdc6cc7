import { type FlightLevel, type FlightState, isWon, legalMoves, tap } from '@arrow-exodus/core';

/** The eyesight measures of a monotone level, from a live state. */
export function measureWaves(level: FlightLevel, start: FlightState) {
  let waves = 0;
  for (let state = start; !isWon(state); waves++) {
    for (const move of legalMoves(level, state)) state = tap(level, state, move).state;
  }
  return { freeAtStart: legalMoves(level, start).length, waves };
}
