import type { Arrow, FlightLevel, FlightState } from '@arrow-exodus/core';
import { badOption } from '../input';

/** What is left of a level at some state, written as if it were a level's start. */
export interface Setup {
  readonly terrain: readonly string[];
  /** By arrow index, `null` once cleared. A lock counts only the arrows still to be cleared. */
  readonly arrows: readonly (Arrow | null)[];
}

export function setupOf(level: FlightLevel, state: FlightState | undefined): Setup {
  if (!state) return level;
  if (
    state.arrows?.length !== level.arrows.length ||
    state.terrain?.length !== level.terrain.length
  ) {
    throw badOption('state', 'it is not a state of this level');
  }
  const arrows = level.arrows.map((arrow, i) => {
    const pose = state.arrows[i];
    return pose && { ...arrow, ...pose, lock: Math.max(0, (arrow.lock ?? 0) - state.cleared) };
  });
  return { terrain: state.terrain, arrows };
}

/** With no spinner, stepper or cracked wall, no move can hurt. */
export function isMonotone({ terrain, arrows }: Setup): boolean {
  return (
    !arrows.some((arrow) => arrow?.spin || arrow?.steps) &&
    !terrain.some((row) => row.includes('%'))
  );
}
