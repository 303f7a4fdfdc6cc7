import { type Cell, DIRECTIONS, type Direction } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { type Ground, HEADINGS } from '../draft/ground';
import type { MotifKind } from '../motif-kinds';

/** The place of one arrow in a motif. */
export interface MotifSeat {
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
  readonly seats: readonly MotifSeat[];
}

interface Spot {
  readonly cell: number;
  readonly heading: number;
  readonly path: readonly number[];
  readonly needsDoor: boolean;
}

type Finder = (spots: readonly Spot[], ground: Ground) => Spot[] | undefined;

const FINDERS: Record<MotifKind, Finder> = {
  pocket: (spots, ground) => {
    const nooks = spots.filter(({ cell }) => stonesAround(ground, cell) >= 2);
    return best(nooks, ({ cell }) => stonesAround(ground, cell));
  },
  corridor: (spots, ground) => {
    const runs = spots.filter(({ needsDoor, path }) => needsDoor && path.length >= 3);
    return best(runs, ({ path }) => path.filter((cell) => stonesAround(ground, cell) > 0).length);
  },
  'key-chain': (spots, ground) =>
    pair(spots, (a, b) => HEADINGS.some((heading) => ground.beside(a.cell, heading) === b.cell)),
  'twin-pair': (spots, ground) =>
    pair(spots, (a, b) => {
      const [[ax, ay], [bx, by]] = [ground.at(a.cell), ground.at(b.cell)];
      const [flipsX, flipsY] = [ax + bx === ground.width - 1, ay + by === ground.height - 1];
      return (flipsX && (ay === by || flipsY)) || (flipsY && ax === bx);
    }),
};

/** Finds each motif a place clear of the others. One that fits nowhere is left out. */
export function placeMotifs(
  ground: Ground,
  walls: readonly number[],
  kinds: readonly MotifKind[],
  mayAddDoors: boolean,
  random: Random,
): Motif[] {
  if (kinds.length === 0) return [];
  let spots = random
    .shuffled(spotsOn(ground, walls))
    .filter(({ needsDoor }) => mayAddDoors || !needsDoor);
  const motifs: Motif[] = [];
  for (const kind of kinds) {
    const found = FINDERS[kind](spots, ground);
    if (!found) continue;
    motifs.push({ kind, seats: found.map((spot) => seatOf(spot, ground)) });
    spots = spots.filter((spot) => found.every((taken) => areApart(spot, taken)));
  }
  return motifs;
}

function spotsOn(ground: Ground, walls: readonly number[]): Spot[] {
  return ground.room.flatMap((cell) =>
    HEADINGS.flatMap((heading) => {
      if (!ground.isFloor(cell) || walls.includes(cell)) return [];
      const { cells, end, leaves } = ground.route(cell, heading);
      if (end === 'endless' || cells.length < 2 || cells.includes(cell)) return [];
      if (cells.some((each) => walls.includes(each))) return [];
      return [{ cell, heading, path: cells, needsDoor: !leaves }];
    }),
  );
}

function seatOf({ cell, heading, path, needsDoor }: Spot, ground: Ground): MotifSeat {
  const cells = path.map((each) => ground.at(each));
  const seat = { at: ground.at(cell), dir: DIRECTIONS[heading], path: cells };
  return needsDoor ? { ...seat, door: cells[cells.length - 1] } : seat;
}

function stonesAround(ground: Ground, cell: number): number {
  const around = HEADINGS.map((heading) => ground.beside(cell, heading));
  return around.filter((next) => next >= 0 && ground.kind(next) === 'stone').length;
}

function best(spots: readonly Spot[], merit: (spot: Spot) => number): Spot[] | undefined {
  if (spots.length === 0) return undefined;
  return [spots.reduce((leader, spot) => (merit(spot) > merit(leader) ? spot : leader))];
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
    (one.needsDoor && other.path.includes(one.path[one.path.length - 1]));
  return a.cell !== b.cell && !obstructs(a, b) && !obstructs(b, a);
}
