import {
  type Arrow,
  type Cell,
  closedGates,
  DIRECTIONS,
  type FlightLevel,
  type FlightLevelJson,
  type FlightState,
  type Pose,
  type Tile,
  type TileKind,
  tileOf,
  turnClockwise,
} from '@arrow-exodus/core';
import type { BoardText } from '../text';

type ArrowKind = keyof BoardText['kinds'];

export function kindOf({ spin, steps, slide, tail }: Arrow): ArrowKind {
  if (spin) return 'spinner';
  if (steps) return 'stepper';
  if (slide) return 'slider';
  return tail?.length ? 'long' : 'plain';
}

/** Everything that the picture of an arrow shows, in words. */
export function describeArrow(
  t: BoardText,
  arrow: Arrow,
  { at, dir }: Pose,
  lockLeft: number,
  twinAt?: Cell,
): string {
  return [
    t.kinds[kindOf(arrow)],
    t.place(at),
    t.points(dir),
    arrow.spin && t.next(turnClockwise(dir)),
    arrow.steps && t.steps(arrow.steps),
    lockLeft > 0 && t.locked(lockLeft),
    arrow.key && t.key(arrow.key),
    twinAt && t.twin(t.place(twinAt)),
    arrow.tail?.length && t.body(arrow.tail.map(t.place).join(t.comma)),
  ]
    .filter(Boolean)
    .join(t.comma);
}

const TILE_WORDS: Record<TileKind, (t: BoardText, tile: Tile) => string> = {
  floor: (t) => t.floor,
  stone: (t) => t.stone,
  wall: (t) => t.wall,
  pit: (t) => t.pit,
  mirror: (t, { turns }) => (turns[0] === 1 ? t.risingMirror : t.fallingMirror),
  deflector: (t, { turns }) => t.deflector(DIRECTIONS[turns[0]]),
  portal: (t, { sign }) => t.portal(sign),
};

export function describeSign(t: BoardText, sign: string): string {
  const tile = tileOf(sign);
  return tile ? TILE_WORDS[tile.kind](t, tile) : sign;
}

/** By row and column, what lies on the ground of each cell: its tile, or its gate. */
export function describeGround(
  t: BoardText,
  level: FlightLevelJson,
  state?: FlightState,
): string[][] {
  const terrain = state?.terrain ?? level.terrain;
  const names = terrain.map((row) => [...row].map((sign) => describeSign(t, sign)));
  for (const [x, y] of level.oneUse ?? []) {
    if (tileOf(terrain[y]?.[x])?.usedUp === 'listed') names[y][x] = t.oneUse(names[y][x]);
  }
  const closed = state && closedGates(level as FlightLevel, state);
  level.gates?.forEach(({ at: [x, y], key, shuts = false }, gate) => {
    if (names[y]?.[x]) names[y][x] = t.gate(key, shuts, closed?.[gate] ?? !shuts);
  });
  return names;
}
