import {
  type DialMove,
  type FlightLevel,
  type FlightState,
  initialState,
  type Level,
  tap,
} from '@arrow-exodus/core';

/** Each move of a legal line as a player would find it: `arrow 3 at (4,2)`. */
export function describeMoves(level: FlightLevel, moves: readonly number[]): string[] {
  let state: FlightState = initialState(level);
  return moves.map((move) => {
    const words = `arrow ${move} at (${state.arrows[move]?.at})`;
    const result = tap(level, state, move);
    if (result.outcome === 'moved') state = result.state;
    return words;
  });
}

/** Longer lines are given by index alone. */
const MOST_MOVES_SPELT_OUT = 40;

/** A legal line, as `explain --moves` takes it and then move by move. */
export function reportLine(level: Level, moves: readonly DialMove[]): string[] {
  const isSpeltOut = level.rules === 'flight' && moves.length <= MOST_MOVES_SPELT_OUT;
  const steps = isSpeltOut ? describeMoves(level, moves as number[]) : [];
  return [
    `  moves: ${moves.join(',')}`,
    ...steps.map((step, i) => `${String(i + 1).padStart(4)}. ${step}`),
  ];
}
