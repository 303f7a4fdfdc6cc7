import { type Cell, DIRECTIONS, type Direction, type Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { type Board, HEADINGS } from '../draft/board';
import type { Limits } from '../draft/parts';

/** The mechanic that each motif shows off. */
export const MOTIF_MECHANICS = {
  pocket: 'spinner',
  corridor: 'wall',
  'key-chain': 'lock',
  'twin-pair': 'twin',
} as const satisfies Record<string, Mechanic>;

/**
 * A spinner in a nook; an arrow down a corridor from its cracked-wall door; locked neighbours that
 * open one after another; twins in mirrored places.
 */
export type MotifKind = keyof typeof MOTIF_MECHANICS;

/** Whether the parts that some motifs bring are few enough. A key chain has two locks. */
export function fitsLimits(kinds: readonly MotifKind[], limits: Partial<Limits> = {}): boolean {
  const parts = kinds.flatMap((kind) => (kind === 'key-chain' ? [kind, kind] : kind));
  return kinds.every((kind) => {
    const count = parts.filter((part) => part === kind).length;
    return count <= (limits[MOTIF_MECHANICS[kind]] ?? count);
  });
}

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

type Finder = (spots: readonly Spot[], board: Board) => Spot[] | undefined;

const FINDERS: Record<MotifKind, Finder> = {
  pocket: (spots, board) => {
    const nooks = spots.filter(({ cell }) => stonesAround(board, cell) >= 2);
    return best(nooks, ({ cell }) => stonesAround(board, cell));
  },
  corridor: (spots, board) => {
    const runs = spots.filter(({ needsDoor, path }) => needsDoor && path.length >= 3);
    return best(runs, ({ path }) => path.filter((cell) => stonesAround(board, cell) > 0).length);
  },
  'key-chain': (spots, board) =>
    pair(spots, (a, b) => HEADINGS.some((heading) => board.beside(a.cell, heading) === b.cell)),
  'twin-pair': (spots, board) =>
    pair(spots, (a, b) => {
      const [[ax, ay], [bx, by]] = [board.at(a.cell), board.at(b.cell)];
      const [flipsX, flipsY] = [ax + bx === board.width - 1, ay + by === board.height - 1];
      return (flipsX && (ay === by || flipsY)) || (flipsY && ax === bx);
    }),
};

/** Finds each motif a place clear of the others. One that fits nowhere is left out. */
export function placeMotifs(
  board: Board,
  walls: readonly number[],
  kinds: readonly MotifKind[],
  mayAddDoors: boolean,
  random: Random,
): Motif[] {
  let spots = random
    .shuffled(spotsOn(board, walls))
    .filter(({ needsDoor }) => mayAddDoors || !needsDoor);
  const motifs: Motif[] = [];
  for (const kind of kinds) {
    const found = FINDERS[kind](spots, board);
    if (!found) continue;
    motifs.push({ kind, seats: found.map((spot) => seatOf(spot, board)) });
    spots = spots.filter((spot) => found.every((taken) => areApart(spot, taken)));
  }
  return motifs;
}

function spotsOn(board: Board, walls: readonly number[]): Spot[] {
  return board.room.flatMap((cell) =>
    HEADINGS.flatMap((heading) => {
      if (!board.isFloor(cell) || walls.includes(cell)) return [];
      const { cells, end, leaves } = board.route(cell, heading);
      if (end === 'endless' || cells.length < 2 || cells.includes(cell)) return [];
      if (cells.some((each) => walls.includes(each))) return [];
      return [{ cell, heading, path: cells, needsDoor: !leaves }];
    }),
  );
}

function seatOf({ cell, heading, path, needsDoor }: Spot, board: Board): MotifSeat {
  const cells = path.map((each) => board.at(each));
  const seat = { at: board.at(cell), dir: DIRECTIONS[heading], path: cells };
  return needsDoor ? { ...seat, door: cells[cells.length - 1] } : seat;
}

function stonesAround(board: Board, cell: number): number {
  const around = HEADINGS.map((heading) => board.beside(cell, heading));
  return around.filter((next) => next >= 0 && board.sign(next) === '#').length;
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
