import { TILES, type Tile, type TileKind, tileOf } from '@arrow-exodus/core';

export function signsOf(kind: TileKind): string[] {
  return TILES.filter((tile) => tile.kind === kind).map(({ sign }) => sign);
}

export const FLOOR = /* @__PURE__ */ signsOf('floor')[0];
export const STONE = /* @__PURE__ */ signsOf('stone')[0];
export const WALL = /* @__PURE__ */ signsOf('wall')[0];

/** The kinds of tile that stay in a `Ground`, each a mechanic of the same name. */
export type Fixture = Exclude<TileKind, 'floor' | 'stone' | 'wall'>;

export const FIXTURES = /* @__PURE__ */ (() =>
  [...new Set(TILES.map(({ kind }) => kind))].filter(
    (kind) => kind !== 'floor' && kind !== 'stone' && kind !== 'wall',
  ))();

/** The tile of a sign that is known to be valid. */
export function tileFor(sign: string): Tile {
  return tileOf(sign) as Tile;
}

export function mayBeOneUse(sign: string): boolean {
  return tileFor(sign).usedUp === 'listed';
}

export function floorIn(rows: readonly string[]): number {
  return rows.join('').split(FLOOR).length - 1;
}
