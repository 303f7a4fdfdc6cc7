import type { Cell } from '../level';
import type { Direction, FlightLevelJson } from './level';
import { FLOOR, tileOf } from './tiles';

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

/** Whether a state differs from the start of a level only as play can make it differ. */
export function isFlightStateOf(level: FlightLevelJson, value: unknown): boolean {
  const state: Partial<FlightState> = value ?? {};
  const { arrows, terrain } = state;
  if (
    !arrows ||
    arrows.length !== level.arrows?.length ||
    terrain?.length !== level.terrain.length
  ) {
    return false;
  }
  let cleared = 0;
  // Each parsed level has cells of its own, so a state that shares one was played from it.
  let isOwn = false;
  for (let i = 0; i < arrows.length; i++) {
    const pose = arrows[i];
    if (!pose) cleared++;
    else if (!isOwn) {
      const { at, dir, spin, steps, slide } = level.arrows[i];
      const mayBeThere =
        steps || slide
          ? terrain[pose.at?.[1]]?.[pose.at[0]] === FLOOR
          : pose.at?.[0] === at[0] && pose.at[1] === at[1] && (spin || pose.dir === dir);
      if (!mayBeThere) return false;
      isOwn = pose.at === at;
    }
  }
  return (
    cleared === state.cleared &&
    (isOwn || level.terrain.every((row, y) => fitsRow(row, terrain[y])))
  );
}

/** Play changes a row in one way only: a tile that can be used up becomes floor. */
function fitsRow(start: string, row: string | undefined): boolean {
  if (row === start) return true;
  if (row?.length !== start.length) return false;
  for (let x = 0; x < row.length; x++) {
    if (row[x] !== start[x] && (row[x] !== FLOOR || tileOf(start[x])?.usedUp === 'never')) {
      return false;
    }
  }
  return true;
}
