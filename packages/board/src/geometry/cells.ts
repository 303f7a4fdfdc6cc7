import {
  type Cell,
  type FlightLevelJson,
  hexCenter,
  hexRing,
  type LevelJson,
  type State,
} from '@arrow-exodus/core';
import { type Bounds, boundsAround, distance, type Point, turned } from './plane';

/** How far a dial's plate reaches past the centres of its outer cells. */
export const RIM = 0.95;
const FLIGHT_MARGIN = 0.72;

/** A draft may be ragged, so this is its longest row. */
export const widthOf = ({ terrain }: FlightLevelJson) =>
  terrain.reduce((widest, row) => Math.max(widest, row.length), 1);

/** How far a dial is turned clockwise, in degrees. 0 for a flight board. */
export const turnOf = (state: State | undefined) =>
  state && 'orientation' in state ? state.orientation * 60 : 0;

/** The part of the plane that a level's picture takes, with a small margin. */
export function boundsOf(level: LevelJson): Bounds {
  if (level.rules === 'dial') return boundsAround([[0, 0]], level.radius + RIM + 0.1);
  return boundsAround(
    [
      [0, 0],
      [widthOf(level) - 1, level.terrain.length - 1],
    ],
    FLIGHT_MARGIN,
  );
}

/** The centre of a cell. On a dial board it turns with the state. */
export function centerOf(level: LevelJson, cell: Cell, state?: State): Point {
  return level.rules === 'dial' ? turned(hexCenter(cell), turnOf(state)) : cell;
}

/** The cell at a point, or nothing off the board. */
export function cellAt(level: LevelJson, point: Point, state?: State): Cell | undefined {
  if (level.rules === 'dial') {
    const cell = nearestHex(turned(point, -turnOf(state)));
    return hexRing(cell) <= level.radius ? cell : undefined;
  }
  const [x, y] = point.map((value) => Math.floor(value + 0.5));
  return x >= 0 && y >= 0 && x < widthOf(level) && y < level.terrain.length ? [x, y] : undefined;
}

function nearestHex(point: Point): Cell {
  const row = Math.floor(point[1] / hexCenter([0, 1])[1]);
  const [above, below] = [row, row + 1].map((r): Cell => [Math.floor(point[0] - r / 2 + 0.5), r]);
  return distance(hexCenter(above), point) <= distance(hexCenter(below), point) ? above : below;
}

export function hexesWithin(radius: number): Cell[] {
  const cells: Cell[] = [];
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) if (hexRing([q, r]) <= radius) cells.push([q, r]);
  }
  return cells;
}
