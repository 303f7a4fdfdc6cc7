// Stage 2 of building: motifs. A motif is a small pattern that shows off a mechanic, such as a
// spinner in a nook. Its cells, and the paths from them, are set aside before the other arrows are
// placed, since those would seldom leave room for it by chance.

import { type Cell, DIRECTIONS, type Direction } from '@arrow-exodus/core';
import type { Random } from '@arrow-exodus/core/internal';
import { type FlightGrid, HEADINGS } from '../draft/grid';
import type { MotifKind } from '../mechanics/motif-kinds';

/** The place of one arrow in a motif. */
export interface MotifArrow {
  readonly at: Cell;
  /** The heading on which it will fire. */
  readonly dir: Direction;
  /** The cracked wall that it will break, if it has no other way out. */
  readonly door?: Cell;
  /** The floor that it will fly over, kept empty until it is placed. */
  readonly path: readonly Cell[];
}

/** Cells set aside before the fill. */
export interface Motif {
  readonly kind: MotifKind;
  readonly seats: readonly MotifArrow[];
}

/** A cell and heading from which an arrow could leave, by itself or by breaking a new wall. */
interface Spot {
  readonly cell: number;
  readonly heading: number;
  readonly path: readonly number[];
  readonly needsWall: boolean;
}

type Finder = (spots: readonly Spot[], grid: FlightGrid) => Spot[] | undefined;

const FINDERS: Record<MotifKind, Finder> = {
  pocket: (spots, grid) => {
    const nooks = spots.filter(({ cell }) => stonesAround(grid, cell) >= 2);
    return best(nooks, ({ cell }) => stonesAround(grid, cell));
  },
  corridor: (spots, grid) => {
    const runs = spots.filter(({ needsWall, path }) => needsWall && path.length >= 3);
    return best(runs, ({ path }) => path.filter((cell) => stonesAround(grid, cell) > 0).length);
  },
  'key-chain': (spots, grid) =>
    pair(spots, (a, b) => HEADINGS.some((heading) => grid.beside(a.cell, heading) === b.cell)),
  'twin-pair': (spots, grid) =>
    pair(spots, (a, b) => {
      const [[ax, ay], [bx, by]] = [grid.at(a.cell), grid.at(b.cell)];
      const [flipsX, flipsY] = [ax + bx === grid.width - 1, ay + by === grid.height - 1];
      return (flipsX && (ay === by || flipsY)) || (flipsY && ax === bx);
    }),
};

/** Finds each motif a place clear of the others. One that fits nowhere is left out. */
export function placeMotifs(
  grid: FlightGrid,
  walls: readonly number[],
  kinds: readonly MotifKind[],
  mayAddWalls: boolean,
  random: Random,
): Motif[] {
  if (kinds.length === 0) return [];
  let spots = random
    .shuffled(spotsOn(grid, walls))
    .filter(({ needsWall }) => mayAddWalls || !needsWall);
  const motifs: Motif[] = [];
  for (const kind of kinds) {
    const found = FINDERS[kind](spots, grid);
    if (!found) continue;
    motifs.push({ kind, seats: found.map((spot) => motifArrowAt(spot, grid)) });
    spots = spots.filter((spot) => found.every((taken) => areApart(spot, taken)));
  }
  return motifs;
}

function spotsOn(grid: FlightGrid, walls: readonly number[]): Spot[] {
  return grid.interior.flatMap((cell) =>
    HEADINGS.flatMap((heading) => {
      if (!grid.isFloor(cell) || walls.includes(cell)) return [];
      const { cells, end, leaves } = grid.route(cell, heading);
      if (end === 'endless' || cells.length < 2 || cells.includes(cell)) return [];
      if (cells.some((each) => walls.includes(each))) return [];
      return [{ cell, heading, path: cells, needsWall: !leaves }];
    }),
  );
}

function motifArrowAt({ cell, heading, path, needsWall }: Spot, grid: FlightGrid): MotifArrow {
  const cells = path.map((each) => grid.at(each));
  const seat = { at: grid.at(cell), dir: DIRECTIONS[heading], path: cells };
  return needsWall ? { ...seat, door: cells[cells.length - 1] } : seat;
}

function stonesAround(grid: FlightGrid, cell: number): number {
  const around = HEADINGS.map((heading) => grid.beside(cell, heading));
  return around.filter((next) => next >= 0 && grid.kind(next) === 'stone').length;
}

function best(spots: readonly Spot[], score: (spot: Spot) => number): Spot[] | undefined {
  if (spots.length === 0) return undefined;
  return [spots.reduce((leader, spot) => (score(spot) > score(leader) ? spot : leader))];
}

function pair(spots: readonly Spot[], suit: (a: Spot, b: Spot) => boolean): Spot[] | undefined {
  for (const first of spots) {
    const second = spots.find((spot) => suit(first, spot) && areApart(first, spot));
    if (second) return [first, second];
  }
  return undefined;
}

function areApart(a: Spot, b: Spot): boolean {
  const obstructs = (one: Spot, other: Spot) =>
    other.path.includes(one.cell) ||
    (one.needsWall && other.path.includes(one.path[one.path.length - 1]));
  return a.cell !== b.cell && !obstructs(a, b) && !obstructs(b, a);
}
