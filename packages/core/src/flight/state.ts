import type { Cell } from '../level';
import type { Direction, FlightLevelJson } from './level';

/** Where an arrow's head is now, and where it points now. */
export interface Pose {
  readonly at: Cell;
  readonly dir: Direction;
}

/** A moment in a flight game: plain data that no function changes. */
export interface FlightState {
  /** The terrain as it is now: a broken wall or a used tile is floor. */
  readonly terrain: readonly string[];
  /** By arrow index; `null` once the arrow is cleared. */
  readonly arrows: readonly (Pose | null)[];
  /** Moves made so far. */
  readonly moves: number;
  /** Arrows cleared so far. */
  readonly cleared: number;
}

export function initialFlightState({ terrain, arrows }: FlightLevelJson): FlightState {
  return {
    terrain,
    arrows: Array.from(arrows, ({ at, dir }) => ({ at, dir })),
    moves: 0,
    cleared: 0,
  };
}
