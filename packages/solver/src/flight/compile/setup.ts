import {
  type Arrow,
  type Cell,
  type FlightLevel,
  type FlightLevelJson,
  type FlightState,
  isMonotone,
} from '@arrow-exodus/core';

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

/** Whether no move can hurt from here on. */
export function isHarmless(setup: Setup): boolean {
  const arrows = setup.arrows.filter((arrow) => arrow !== null);
  return isMonotone({ ...setup, format: 2, arrows });
}

export function withFloorAt(terrain: readonly string[], cells: readonly Cell[]): readonly string[] {
  if (cells.length === 0) return terrain;
  const rows = terrain.slice();
  for (const [x, y] of cells) rows[y] = `${rows[y].slice(0, x)}.${rows[y].slice(x + 1)}`;
  return rows;
}
