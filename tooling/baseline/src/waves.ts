import { type FlightLevel, type FlightState, isWon, legalMoves, tap } from '@arrow-exodus/core';

/** Whether no move can hurt: the level has no spinner, stepper or cracked wall. */
export function isMonotone({ terrain, arrows }: FlightLevel): boolean {
  return !terrain.some((row) => row.includes('%')) && !arrows.some((a) => a.spin || a.steps);
}

/** The eyesight measures of a monotone level, from a live state. */
export function measureWaves(level: FlightLevel, start: FlightState) {
  let waves = 0;
  for (let state = start; !isWon(state); waves++) {
    for (const move of legalMoves(level, state)) state = tap(level, state, move).state;
  }
  return { freeAtStart: legalMoves(level, start).length, waves };
}
