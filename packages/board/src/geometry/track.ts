import { type Cell, cellAhead, type Direction, type Flight } from '@arrow-exodus/core';
import { between, distance, type Point } from './plane';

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

/** Where the head is after some cells, and which way it faces. */
export function poseAlong(legs: readonly Leg[], cells: number): { at: Point; dir: Direction } {
  const index = Math.min(legs.length - 1, Math.floor(cells));
  const { from, to, dir } = legs[index];
  return { at: between(from, to, cells - index), dir };
}

/** The stretch between two distances, as lines that break at portals. */
export function stretchOf(legs: readonly Leg[], start: number, end: number): Point[][] {
  const lines: Point[][] = [];
  const first = Math.max(0, Math.floor(start));
  for (let i = first; start < end && i < Math.min(end, legs.length); i++) {
    const { from, to } = legs[i];
    const isJoined = i > first && distance(legs[i - 1].to, from) === 0;
    if (!isJoined) lines.push([between(from, to, Math.max(0, start - i))]);
    lines[lines.length - 1].push(between(from, to, Math.min(1, end - i)));
  }
  return lines;
}
