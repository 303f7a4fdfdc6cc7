import { type PathOptions, toPaths } from '@arrow-exodus/codec';
import { type Cell, type FlightLevel, tileOf } from '@arrow-exodus/core';

export interface CellOptions extends PathOptions {
  /** Cells as objects, for readers that cannot take a list of lists. */
  readonly named?: boolean;
}

/**
 * A level as lists of cells. What `toPaths` has no place for stands beside its fields: an arrow's
 * own rules, `tiles`, `gates` and `variant`.
 */
export function cellListsOf(level: FlightLevel, options: CellOptions) {
  const { terrain, arrows, oneUse = [], gates, variant, format: _, ...info } = level;
  const isSpecial = (sign: string) => !['floor', 'stone'].includes(tileOf(sign)?.kind ?? '');
  const bare = {
    ...info,
    terrain: terrain.map((row) =>
      Array.from(row, (sign) => (isSpecial(sign) ? '.' : sign)).join(''),
    ),
    arrows: arrows.map(({ at, dir, tail, meta }) => ({ at, dir, tail, meta })),
  };
  // Plain pairs first, so that every cell of the level is then written by the one function.
  const paths = toPaths(bare, { head: options.head });
  const write = cellWriter(terrain.length, options);
  const usedUp = new Set(oneUse.map(String));
  const tiles = terrain.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      if (!isSpecial(sign)) return [];
      const isOneUse = usedUp.has(`${x},${y}`) || undefined;
      return { cell: write([x, y]), kind: tileOf(sign)?.kind, sign, oneUse: isOneUse };
    }),
  );
  return {
    ...paths,
    ...(paths.walls && { walls: paths.walls.map(write) }),
    ...(tiles.length > 0 && { tiles }),
    ...(gates && { gates: gates.map(({ at, ...gate }) => ({ cell: write(at), ...gate })) }),
    ...(variant && { variant }),
    arrows: paths.arrows.map((arrow, i) => {
      const { at, dir, tail, meta, ...rules } = arrows[i];
      return { ...arrow, path: arrow.path.map(write), ...rules };
    }),
  };
}

function cellWriter(height: number, { cells, yUp, named }: CellOptions) {
  return ([x, fromTop]: Cell) => {
    const y = yUp ? height - 1 - fromTop : fromTop;
    if (cells === 'row-col') return named ? { row: y, col: x } : [y, x];
    return named ? { x, y } : [x, y];
  };
}
