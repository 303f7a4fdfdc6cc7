import type { TileKind } from '@arrow-exodus/core';
import { tilesMet } from '../draft/rehearsal';
import type { Plan } from '../draft/schedule';

/** How much carelessness a board may show. */
export interface Look {
  /** The share of walls and tiles that face none of their kind. */
  readonly unmatched: number;
  /** The share of the floor that is bare, and that the solution never crosses. */
  readonly wasted: number;
  /** The share of arrows that start right at their wall or pit. */
  readonly pointBlank: number;
  /** How often the solution must meet each kind of tile that is there. */
  readonly tileUses: number;
}

export const TIDY: Look = { unmatched: 0.5, wasted: 0.22, pointBlank: 0.3, tileUses: 1 };
export const POLISHED: Look = { unmatched: 0.2, wasted: 0.15, pointBlank: 0.2, tileUses: 2 };

/** Counts what would make a board look careless. A level is tidy at 0. */
export function layoutFaults(plan: Plan, look: Look): number {
  const bare = bareCells(plan);
  return (
    emptiness(plan, bare) +
    wastedFloor(plan, bare, look) +
    lopsidedness(plan, look) +
    dullFlights(plan, look) +
    tokenTiles(plan, look)
  );
}

/** By cell, whether it is floor with nothing on it. */
function bareCells({ ground, walls, gates, arrows }: Plan): boolean[] {
  const bare = new Array<boolean>(ground.size).fill(false);
  for (const cell of ground.room) bare[cell] = true;
  for (const cell of ground.tiles) bare[cell] = false;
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
function emptiness({ ground, arrows }: Plan, bare: readonly boolean[]): number {
  const { room, width, height, exits } = ground;
  const quarters = [0, 1, 2, 3, 4].map(() => ({ cells: 0, bare: 0, arrows: 0 }));
  for (const { cell } of arrows) quarters[quarterOf(cell, width, height)].arrows++;
  let faults = 0;
  let bareInAll = 0;
  for (const cell of room) {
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
  const mostBare = room.length * MOST_BARE[exits.length > 0 ? 'sealed' : 'open'];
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
function wastedFloor({ ground, trips }: Plan, bare: readonly boolean[], look: Look): number {
  const crossed = new Array<boolean>(ground.size).fill(false);
  for (const { route, length } of trips) {
    for (let i = 0; i < length; i++) crossed[route.cells[i]] = true;
  }
  const unused = ground.room.filter((cell) => bare[cell] && !crossed[cell]).length;
  const unusedExits = ground.exits.filter((exit) => !crossed[exit]).length;
  return unusedExits + excess(unused, Math.ceil(ground.room.length * look.wasted)) / 2;
}

/** Walls and tiles that do not face one of their kind across the room, and pits in a huddle. */
function lopsidedness({ ground, walls }: Plan, look: Look): number {
  let unmatched = walls.filter((wall) => !walls.includes(ground.imageOf(wall))).length;
  let huddled = 0;
  for (const cell of ground.tiles) {
    const tile = ground.kind(cell);
    if (ground.kind(ground.imageOf(cell)) !== tile) unmatched++;
    if (tile !== 'pit' && tile !== 'portal') continue;
    const isAlike = (next: number) => next >= 0 && ground.sign(next) === ground.sign(cell);
    if (isAlike(ground.beside(cell, 1)) || isAlike(ground.beside(cell, 2))) huddled++;
  }
  const fixtures = walls.length + ground.tiles.length;
  return huddled + excess(unmatched, Math.max(1, Math.floor(fixtures * look.unmatched)));
}

/** Too many arrows that start right at their way out, and any that flies over its own tail. */
function dullFlights({ arrows, trips }: Plan, look: Look): number {
  let pointBlank = 0;
  let overOwnTail = 0;
  for (const { arrow, route, length, end } of trips) {
    const { tail, steps } = arrows[arrow];
    const isAtOnce = end === 'broke' ? length === 1 : route.end === 'pit' && length === 0;
    if (isAtOnce && steps === 0) pointBlank++;
    if (tail.some((part) => route.cells.includes(part))) overOwnTail++;
  }
  return overOwnTail + excess(pointBlank, Math.floor(arrows.length * look.pointBlank));
}

/** Kinds of tile that are there for the sake of a single arrow. */
function tokenTiles({ ground, trips }: Plan, look: Look): number {
  if (look.tileUses === 1) return 0;
  const uses = new Map<TileKind, number>();
  for (const cell of trips.flatMap((trip) => tilesMet(trip))) {
    const tile = ground.kind(cell);
    uses.set(tile, (uses.get(tile) ?? 0) + 1);
  }
  return [...uses.values()].filter((count) => count < look.tileUses).length;
}

function excess(count: number, allowed: number): number {
  return Math.max(0, count - allowed);
}
