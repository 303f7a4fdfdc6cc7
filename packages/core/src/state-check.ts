import type { DialLevel } from './dial/level';
import type { DialState } from './dial/state';
import { OptionError } from './errors';
import type { FlightLevel } from './flight/level';
import type { FlightState } from './flight/state';
import { FLOOR, tileOf } from './flight/tiles';

/** Previewing every arrow from one state would otherwise check that state once for each. */
const checked = new WeakMap<object, object>();

/** Refuses a state that no play of this level could lead to, such as the last level's. */
export function checkState(level: FlightLevel | DialLevel, state: unknown): void {
  if (checked.get(state as object) === level) return;
  const fields = state ?? {};
  if (!(level.rules === 'dial' ? fitsDial(level, fields) : fitsFlight(level, fields))) {
    throw new OptionError('state', 'it is not a state of this level');
  }
  checked.set(fields, level);
}

function fitsDial(level: DialLevel, { pieces, orientation = -1 }: Partial<DialState>): boolean {
  const isOrientation = [0, 1, 2, 3, 4, 5].includes(orientation);
  return isOrientation && pieces?.length === level.pieces.length;
}

function fitsFlight(level: FlightLevel, state: Partial<FlightState>): boolean {
  const { arrows, terrain } = state;
  if (!arrows || !terrain) return false;
  if (arrows.length !== level.arrows?.length || terrain.length !== level.terrain.length) {
    return false;
  }
  let cleared = 0;
  for (let i = 0; i < arrows.length; i++) {
    const pose = arrows[i];
    const { at, dir, spin, steps, slide } = level.arrows[i];
    if (!pose) cleared++;
    else if (steps || slide) {
      if (terrain[pose.at?.[1]]?.[pose.at[0]] !== FLOOR) return false;
    } else if (pose.at?.[0] !== at[0] || pose.at[1] !== at[1] || !(spin || pose.dir === dir)) {
      return false;
    }
  }
  return cleared === state.cleared && level.terrain.every((row, y) => fitsRow(row, terrain[y]));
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
