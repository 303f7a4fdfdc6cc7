import { type Arrow, type Cell, type TileKind, tileOf } from '@arrow-exodus/core';
import { type Setup, withFloorAt } from '../compile/setup';

/**
 * Something whose removal leaves the graph of legal moves as it is. `one-use` is a tile's being
 * used up, not the tile. Later releases may add kinds.
 */
export interface IdlePart {
  readonly kind:
    | 'mirror'
    | 'deflector'
    | 'portal'
    | 'pit'
    | 'wall'
    | 'spin'
    | 'lock'
    | 'twin'
    | 'steps'
    | 'one-use'
    | 'gate'
    | 'shutter'
    | 'slide'
    | 'key';
  /** The tile, both ends of a portal, or the heads of `arrows`. */
  readonly cells: readonly Cell[];
  /** The arrow or twin pair that has it; empty for terrain. */
  readonly arrows: readonly number[];
}

/** Floor and stone are the room itself. */
const PART_OF_TILE: Record<TileKind, IdlePart['kind'] | undefined> = {
  floor: undefined,
  stone: undefined,
  wall: 'wall',
  pit: 'pit',
  mirror: 'mirror',
  deflector: 'deflector',
  portal: 'portal',
};

/** Everything in a setup that could be taken out while its arrows stay. */
export function partsOf(setup: Setup): IdlePart[] {
  const { terrain, oneUse = [], gates = [] } = setup;
  const onCell = (kind: IdlePart['kind'], cell: Cell) => ({ kind, cells: [cell], arrows: [] });
  const isStanding = ([x, y]: Cell) => tileOf(terrain[y][x])?.usedUp === 'listed';
  return [
    ...tileParts(terrain),
    ...oneUse.filter(isStanding).map((cell) => onCell('one-use', cell)),
    ...gates.map(({ at, shuts }) => onCell(shuts ? 'shutter' : 'gate', at)),
    ...arrowParts(setup),
  ];
}

function tileParts(terrain: readonly string[]): IdlePart[] {
  const parts: IdlePart[] = [];
  const firstPortals = new Map<string, Cell>();
  for (const [y, row] of terrain.entries()) {
    for (let x = 0; x < row.length; x++) {
      const kind = PART_OF_TILE[tileOf(row[x])?.kind ?? 'stone'];
      if (!kind) continue;
      const other = firstPortals.get(row[x]);
      if (kind !== 'portal') parts.push({ kind, cells: [[x, y]], arrows: [] });
      else if (other) parts.push({ kind, cells: [other, [x, y]], arrows: [] });
      else firstPortals.set(row[x], [x, y]);
    }
  }
  return parts;
}

function arrowParts({ arrows, gates = [] }: Setup): IdlePart[] {
  const parts: IdlePart[] = [];
  const firstTwins = new Map<string, number>();
  const holders = new Map<string | undefined, number>();
  for (const arrow of arrows) holders.set(arrow?.key, (holders.get(arrow?.key) ?? 0) + 1);
  // A gate's only key cannot go while the gate stays.
  const fixedKeys = new Set(gates.map(({ key }) => key).filter((key) => holders.get(key) === 1));
  for (const [index, arrow] of arrows.entries()) {
    if (!arrow) continue;
    for (const kind of ['spin', 'lock', 'steps', 'slide', 'key'] as const) {
      if (!arrow[kind] || (kind === 'key' && fixedKeys.has(arrow.key as string))) continue;
      parts.push({ kind, cells: [arrow.at], arrows: [index] });
    }
    if (arrow.twin === undefined) continue;
    const first = firstTwins.get(arrow.twin);
    if (first === undefined) firstTwins.set(arrow.twin, index);
    else {
      const cells = [(arrows[first] as Arrow).at, arrow.at];
      parts.push({ kind: 'twin', cells, arrows: [first, index] });
    }
  }
  return parts;
}

/**
 * An arrow loses the field that the part is named for, a one-use tile lasts, and a gate or any
 * other tile becomes floor.
 */
export function without(part: IdlePart, setup: Setup): Setup {
  if (part.arrows.length > 0) {
    const plain = (arrow: Arrow | null, index: number) =>
      arrow && part.arrows.includes(index) ? { ...arrow, [part.kind]: undefined } : arrow;
    return { ...setup, arrows: setup.arrows.map(plain) };
  }
  const stays = (cell: Cell) => !part.cells.some(([x, y]) => x === cell[0] && y === cell[1]);
  const terrain = withFloorAt(setup.terrain, part.kind === 'one-use' ? [] : part.cells);
  const gates = setup.gates?.filter(({ at }) => stays(at));
  return { ...setup, terrain, oneUse: setup.oneUse?.filter(stays), gates };
}
