import type { Arrow, FlightLevel, FlightLevelJson, FlightState } from '@arrow-exodus/core';

/** What is left of a level at some state, written as if it were a level's start. */
export interface Setup extends Pick<FlightLevelJson, 'terrain' | 'oneUse' | 'gates' | 'variant'> {
  /** By arrow index, `null` once cleared. A lock counts only the arrows still to be cleared. */
  readonly arrows: readonly (Arrow | null)[];
}

export function setupOf(level: FlightLevel, state: FlightState | undefined): Setup {
  if (!state) return level;
  const arrows = level.arrows.map((arrow, i) => {
    const pose = state.arrows[i];
    return pose && { ...arrow, ...pose, lock: Math.max(0, (arrow.lock ?? 0) - state.cleared) };
  });
  return { ...level, terrain: state.terrain, arrows };
}
