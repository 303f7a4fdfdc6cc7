import {
  type Arrow,
  closedGates,
  type FlightLevel,
  type FlightLevelJson,
  type Gate,
  type State,
} from '@arrow-exodus/core';

/** Each gate of a level, and whether it is closed. Default: at the start. */
export function gatesOf(level: FlightLevelJson, state: State | undefined): [Gate, boolean][] {
  const closed = state && 'arrows' in state ? closedGates(level as FlightLevel, state) : [];
  return level.gates?.map((gate, index) => [gate, closed[index] ?? !gate.shuts]) ?? [];
}

/** The number on an arrow's padlock: 0 once it is open. */
export const lockLeft = ({ lock = 0 }: Arrow, state: State | undefined) =>
  Math.max(0, lock - (state?.cleared ?? 0));
