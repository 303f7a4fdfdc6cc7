import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import type { Board } from './board';
import { type Draft, NONE } from './draft';

/** The mechanics that are tiles on a board. */
export const TILES = ['mirror', 'deflector', 'pit', 'portal'] as const satisfies Mechanic[];

export type Tile = (typeof TILES)[number];

export function isTerrainMechanic(mechanic: Mechanic): boolean {
  return mechanic === 'wall' || TILES.some((tile) => tile === mechanic);
}

const SIGNS: Record<Tile, string> = {
  mirror: '/\\',
  deflector: 'NESW',
  pit: 'o',
  portal: '123456789',
};

export function tileOf(sign: string): Tile | undefined {
  return TILES.find((tile) => SIGNS[tile].includes(sign));
}

/** A sign for one more tile of a kind; for a portal, the lowest digit not yet on the board. */
export function newSign(board: Board, tile: Tile, random: Random): string | undefined {
  if (tile !== 'portal') return random.pick([...SIGNS[tile]]);
  return [...SIGNS.portal].find((digit) => board.tiles.every((cell) => board.sign(cell) !== digit));
}

/** A tile's cell, or both ends of a portal. */
export function cellsOfTile(board: Board, cell: number): number[] {
  const sign = board.sign(cell);
  if (tileOf(sign) !== 'portal') return [cell];
  return board.tiles.filter((other) => board.sign(other) === sign);
}

/** How many parts of a kind a draft has. A pair of portals or twins is one part. */
export function countOf({ board, walls, pieces }: Draft, mechanic: Mechanic): number {
  switch (mechanic) {
    case 'wall':
      return walls.length;
    case 'tail':
      return pieces.filter(({ tail }) => tail.length > 0).length;
    case 'spinner':
      return pieces.filter(({ spin }) => spin).length;
    case 'stepper':
      return pieces.filter(({ steps }) => steps > 0).length;
    case 'lock':
      return pieces.filter(({ lockLead }) => lockLead !== NONE).length;
    case 'twin':
      return pieces.filter(({ twin }) => twin !== NONE).length / 2;
    case 'one-use':
    case 'gate':
    case 'shutter':
    case 'slider':
      return 0;
    default: {
      const cells = board.tiles.filter((cell) => SIGNS[mechanic].includes(board.sign(cell)));
      return mechanic === 'portal' ? cells.length / 2 : cells.length;
    }
  }
}

/** Beyond this many parts for each arrow, a board reads as clutter. */
const MOST_PER_ARROW: Record<Mechanic, number> = {
  tail: 1,
  wall: 0.45,
  spinner: 0.4,
  mirror: 0.27,
  deflector: 0.18,
  pit: 0.14,
  portal: 0.14,
  lock: 0.3,
  stepper: 0.2,
  twin: 0.18,
  'one-use': 0.4,
  gate: 0.25,
  shutter: 0.3,
  slider: 0.25,
};

/** The most parts of each kind that a level may have. */
export type Limits = Readonly<Record<Mechanic, number>>;

export function limitsFor(arrows: number): Limits {
  const limits = { ...MOST_PER_ARROW };
  for (const mechanic of MECHANICS) {
    limits[mechanic] = Math.max(1, Math.round(limits[mechanic] * arrows));
  }
  // The lanes to the exits grow only with a board's side, so a large one needs more doors.
  limits.wall = Math.max(limits.wall, Math.round(0.8 * arrows - 6));
  // Spinners come free by chance, so many of them make every step wide.
  limits.spinner = Math.min(limits.spinner, 4 + Math.floor(arrows / 10));
  return limits;
}
