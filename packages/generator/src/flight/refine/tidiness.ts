// Counts what would make a board look careless: empty patches, unused floor, tiles that ignore the
// room's symmetry, and flights that end as they begin. A search for difficulty alone makes all of
// these, so each adds to a candidate's cost.

import type { TileKind } from '@arrow-exodus/core';
import { type SolvedDraft, tilesMet } from '../draft/simulator';

/** How much of each fault a board may have before it counts. */
export interface TidinessLimits {
  /** The share of walls and tiles with none of their kind in the symmetric place. */
  readonly unmatched: number;
  /** The share of the floor that is bare, and that the solution never crosses. */
  readonly wasted: number;
  /** The share of arrows that start right at their wall or pit. */
  readonly pointBlank: number;
  /** How often the solution must meet each kind of tile that is there. */
  readonly tileUses: number;
}

export const TIDY: TidinessLimits = { unmatched: 0.5, wasted: 0.22, pointBlank: 0.3, tileUses: 1 };
export const POLISHED: TidinessLimits = {
  unmatched: 0.2,
  wasted: 0.15,
  pointBlank: 0.2,
  tileUses: 2,
};

/** A level is tidy at 0. */
export function tidinessFaults(solved: SolvedDraft, limits: TidinessLimits): number {
  const bare = bareCells(solved);
  return (
    emptiness(solved, bare) +
    wastedFloor(solved, bare, limits) +
    lopsidedness(solved, limits) +
    dullFlights(solved, limits) +
    tokenTiles(solved, limits)
  );
}

/** By cell, whether it is floor with nothing on it. */
function bareCells({ grid, walls, gates, arrows }: SolvedDraft): boolean[] {
  const bare = new Array<boolean>(grid.size).fill(false);
  for (const cell of grid.interior) bare[cell] = true;
  for (const cell of grid.tiles) bare[cell] = false;
  for (const cell of walls) bare[cell] = false;
  for (const { cell } of gates) bare[cell] = false;
  for (const { cell, tail } of arrows) {
    bare[cell] = false;
    for (const part of tail) bare[part] = false;
  }
  return bare;
}

/** How much of the floor may stay empty. An open board has only its arrows to look at. */
const MOST_BARE = { sealed: 0.55, open: 0.25, quarter: 0.7 };

/** Too much empty floor: in all, in a quarter, or in one 3×3 patch. */
function emptiness({ grid, arrows }: SolvedDraft, bare: readonly boolean[]): number {
  const { interior, width, height, exits } = grid;
  const quarters = [0, 1, 2, 3, 4].map(() => ({ cells: 0, bare: 0, arrows: 0 }));
  for (const { cell } of arrows) quarters[quarterOf(cell, width, height)].arrows++;
  let faults = 0;
  let bareInAll = 0;
  for (const cell of interior) {
    const quarter = quarters[quarterOf(cell, width, height)];
    quarter.cells++;
    if (!bare[cell]) continue;
    quarter.bare++;
    bareInAll++;
    if (startsBarePatch(bare, cell, width)) faults++;
  }
  for (const quarter of quarters.slice(0, 4)) {
    if (quarter.arrows === 0 || quarter.bare > quarter.cells * MOST_BARE.quarter) faults++;
  }
  const mostBare = interior.length * MOST_BARE[exits.length > 0 ? 'sealed' : 'open'];
  return faults + excess(bareInAll, Math.ceil(mostBare)) / 2;
}

/** From 0 to 3, or 4 for a cell on a middle row or column. */
function quarterOf(cell: number, width: number, height: number): number {
  const across = 2 * (cell % width) - (width - 1);
  const down = 2 * Math.floor(cell / width) - (height - 1);
  return across === 0 || down === 0 ? 4 : (across > 0 ? 1 : 0) + (down > 0 ? 2 : 0);
}

function startsBarePatch(bare: readonly boolean[], corner: number, width: number): boolean {
  if ((corner % width) + 3 > width || corner + 2 * width + 2 >= bare.length) return false;
  for (let row = corner; row <= corner + 2 * width; row += width) {
    if (!bare[row] || !bare[row + 1] || !bare[row + 2]) return false;
  }
  return true;
}

/** Exits that the solution never takes, and too much floor that it never crosses. */
function wastedFloor(
  { grid, flights }: SolvedDraft,
  bare: readonly boolean[],
  limits: TidinessLimits,
): number {
  const crossed = new Array<boolean>(grid.size).fill(false);
  for (const { route, length } of flights) {
    for (let i = 0; i < length; i++) crossed[route.cells[i]] = true;
  }
  const unused = grid.interior.filter((cell) => bare[cell] && !crossed[cell]).length;
  const unusedExits = grid.exits.filter((exit) => !crossed[exit]).length;
  return unusedExits + excess(unused, Math.ceil(grid.interior.length * limits.wasted)) / 2;
}

/** Walls and tiles that do not face one of their kind across the room, and pits in a huddle. */
function lopsidedness({ grid, walls }: SolvedDraft, limits: TidinessLimits): number {
  let unmatched = walls.filter((wall) => !walls.includes(grid.symmetricTo(wall))).length;
  let huddled = 0;
  for (const cell of grid.tiles) {
    const tile = grid.kind(cell);
    if (grid.kind(grid.symmetricTo(cell)) !== tile) unmatched++;
    if (tile !== 'pit' && tile !== 'portal') continue;
    const isAlike = (next: number) => next >= 0 && grid.sign(next) === grid.sign(cell);
    if (isAlike(grid.beside(cell, 1)) || isAlike(grid.beside(cell, 2))) huddled++;
  }
  const parts = walls.length + grid.tiles.length;
  return huddled + excess(unmatched, Math.max(1, Math.floor(parts * limits.unmatched)));
}

/** Too many arrows that start right at their way out, and any that flies over its own tail. */
function dullFlights({ arrows, flights }: SolvedDraft, limits: TidinessLimits): number {
  let pointBlank = 0;
  let overOwnTail = 0;
  for (const { arrow, route, length, end } of flights) {
    const { tail, steps } = arrows[arrow];
    const isAtOnce = end === 'broke' ? length === 1 : route.end === 'pit' && length === 0;
    if (isAtOnce && steps === 0) pointBlank++;
    if (tail.some((part) => route.cells.includes(part))) overOwnTail++;
  }
  return overOwnTail + excess(pointBlank, Math.floor(arrows.length * limits.pointBlank));
}

/** Kinds of tile that are there for the sake of a single arrow. */
function tokenTiles({ grid, flights }: SolvedDraft, limits: TidinessLimits): number {
  if (limits.tileUses === 1) return 0;
  const uses = new Map<TileKind, number>();
  for (const cell of flights.flatMap((flight) => tilesMet(flight))) {
    const tile = grid.kind(cell);
    uses.set(tile, (uses.get(tile) ?? 0) + 1);
  }
  return [...uses.values()].filter((count) => count < limits.tileUses).length;
}

function excess(count: number, allowed: number): number {
  return Math.max(0, count - allowed);
}
