import type { Cell } from '../level';

/** The sorts of terrain. Tiles of one kind differ only in which way they face, or in their label. */
export type TileKind = 'floor' | 'stone' | 'wall' | 'pit' | 'mirror' | 'deflector' | 'portal';

/** All that there is to know about one terrain sign. */
export interface Tile {
  readonly sign: string;
  readonly kind: TileKind;
  /** What a route does there. */
  readonly step: 'floor' | 'stone' | 'wall' | 'pit' | 'turn' | 'portal';
  /** By the heading on which an arrow enters, the one on which it leaves: indices into `DIRECTIONS`. */
  readonly turns: readonly number[];
  /** Its sign once the board is turned clockwise by a quarter. */
  readonly rotated: string;
  /** Its sign once the board is flipped from left to right. */
  readonly flipped: string;
  /**
   * When a move that enters it turns it to floor. `listed`: if the level's `oneUse` has its cell.
   * A tile that can be used up is one that can make a move fatal.
   */
  readonly usedUp: 'always' | 'listed' | 'never';
}

export const FLOOR = '.';
export const STONE = '#';

const STRAIGHT = [0, 1, 2, 3];

function tile(sign: string, kind: TileKind, more?: Partial<Tile>): Tile {
  const plain = { turns: STRAIGHT, rotated: sign, flipped: sign, usedUp: 'never' } as const;
  return { sign, kind, step: kind as Tile['step'], ...plain, ...more };
}

const turner = (sign: string, kind: TileKind, turns: number[], rotated: string, flipped: string) =>
  tile(sign, kind, { step: 'turn', turns, rotated, flipped, usedUp: 'listed' });

/** Every tile. Share codes number them in this order, so a new one goes at the end. */
export const TILES: readonly Tile[] = [
  tile(FLOOR, 'floor'),
  tile(STONE, 'stone'),
  tile('%', 'wall', { usedUp: 'always' }),
  turner('/', 'mirror', [1, 0, 3, 2], '\\', '\\'),
  turner('\\', 'mirror', [3, 2, 1, 0], '/', '/'),
  tile('o', 'pit'),
  turner('N', 'deflector', [0, 0, 0, 0], 'E', 'N'),
  turner('E', 'deflector', [1, 1, 1, 1], 'S', 'W'),
  turner('S', 'deflector', [2, 2, 2, 2], 'W', 'S'),
  turner('W', 'deflector', [3, 3, 3, 3], 'N', 'E'),
  ...[...'123456789'].map((digit) => tile(digit, 'portal')),
];

/** By character code, which is the fastest way to read a row. */
export const TILE_BY_CODE: readonly (Tile | undefined)[] = Array.from({ length: 128 }, (_, code) =>
  TILES.find(({ sign }) => sign.charCodeAt(0) === code),
);

/** The tile that a sign stands for, or nothing for an unknown sign. */
export function tileOf(sign: string | undefined): Tile | undefined {
  return sign?.length === 1 ? TILE_BY_CODE[sign.charCodeAt(0)] : undefined;
}

/** The terrain with these cells turned to floor. */
export function withFloorAt(terrain: readonly string[], cells: readonly Cell[]): readonly string[] {
  if (cells.length === 0) return terrain;
  // A level's own terrain is frozen, and V8 takes seven times as long to slice a frozen list.
  const rows = [...terrain];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + FLOOR + rows[y].slice(x + 1);
  return rows;
}
