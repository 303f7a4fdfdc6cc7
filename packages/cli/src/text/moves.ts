import { type FlightLevel, type FlightState, initialState, tap } from '@arrow-exodus/core';

/** Each move of a legal line as a player would find it: `arrow 3 at 4,2`. */
export function describeMoves(level: FlightLevel, moves: readonly number[]): string[] {
  let state: FlightState = initialState(level);
  return moves.map((move) => {
    const words = `arrow ${move} at ${state.arrows[move]?.at}`;
    const result = tap(level, state, move);
    if (result.outcome === 'moved') state = result.state;
    return words;
  });
}
