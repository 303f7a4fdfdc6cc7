import { type Cell, cellAhead, type Direction, type Flight } from '@arrow-exodus/core';
import type { Point } from '../board-props';

/** One cell's worth of a journey. After a portal, a leg does not begin where the last one ended. */
export interface Leg {
  readonly from: Cell;
  readonly to: Cell;
  readonly dir: Direction;
}

/** The legs that a head flies, and `beyond` more, straight on from the last cell. */
export function legsOf({ from, path }: Flight, beyond: number): Leg[] {
  const legs: Leg[] = [];
  let { at, dir } = from;
  for (const waypoint of path) {
    legs.push({ from: at, to: waypoint.at, dir });
    at = waypoint.exit ?? waypoint.at;
    dir = waypoint.dir;
  }
  for (let i = 0; i < beyond; i++) {
    const to = cellAhead(at, dir);
    legs.push({ from: at, to, dir });
    at = to;
  }
  return legs;
}

/** The legs that a long arrow's body lies on, from its tip to its head. */
export function bodyLegs({ from }: Flight, tail: readonly Cell[]): Leg[] {
  const cells = [from.at, ...tail].reverse();
  return cells.slice(1).map((to, i) => ({ from: cells[i], to, dir: from.dir }));
}

function along({ from, to }: Leg, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Where the head is after `distance` cells, and which way it faces. */
export function poseAlong(legs: readonly Leg[], distance: number): { at: Point; dir: Direction } {
  const index = Math.min(legs.length - 1, Math.floor(distance));
  return { at: along(legs[index], distance - index), dir: legs[index].dir };
}

/** The stretch between two distances, as an SVG path that breaks at portals. */
export function stretchOf(legs: readonly Leg[], start: number, end: number): string {
  let path = '';
  const first = Math.max(0, Math.floor(start));
  for (let i = first; i < Math.min(end, legs.length); i++) {
    const isJoined = i > first && `${legs[i - 1].to}` === `${legs[i].from}`;
    if (!isJoined) path += `M${along(legs[i], Math.max(0, start - i))}`;
    path += `L${along(legs[i], Math.min(1, end - i))}`;
  }
  return path;
}
