import { type Layout, layoutOf } from './layout';
import type { FlightLevel, Gate } from './level';
import type { FlightState } from './state';

export function isClosed({ key, shuts }: Gate, { holders }: Layout, state: FlightState): boolean {
  return Boolean(holders.get(key)?.some((arrow) => state.arrows[arrow])) !== Boolean(shuts);
}

/** For each of a level's `gates`, whether it is closed in a state. */
export function closedGates(level: FlightLevel, state: FlightState): boolean[] {
  return level.gates?.map((gate) => isClosed(gate, layoutOf(level), state)) ?? [];
}
