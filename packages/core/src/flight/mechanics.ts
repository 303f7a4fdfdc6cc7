import { asPlayed } from './format';
import type { Arrow, FlightLevelJson } from './level';
import { TILES, type TileKind } from './tiles';

/** Something a flight level can have beyond floor, stone and plain arrows. */
export type Mechanic =
  | 'tail'
  | 'wall'
  | 'spinner'
  | 'mirror'
  | 'deflector'
  | 'pit'
  | 'portal'
  | 'lock'
  | 'stepper'
  | 'twin'
  | 'one-use'
  | 'gate'
  | 'shutter'
  | 'slider';

type Test = (level: FlightLevelJson) => unknown;

function anyTile(kind: TileKind): Test {
  const tiles = TILES.filter((tile) => tile.kind === kind);
  return ({ terrain }) => tiles.some(({ sign }) => terrain.some((row) => row.includes(sign)));
}

function anyArrow(has: (arrow: Arrow) => unknown): Test {
  return ({ arrows }) => arrows.some(has);
}

/** The order of this table is the order of `MECHANICS`. */
const IS_IN: Record<Mechanic, Test> = {
  tail: anyArrow((arrow) => arrow.tail?.length),
  wall: anyTile('wall'),
  spinner: anyArrow((arrow) => arrow.spin),
  mirror: anyTile('mirror'),
  deflector: anyTile('deflector'),
  pit: anyTile('pit'),
  portal: anyTile('portal'),
  lock: anyArrow((arrow) => arrow.lock),
  stepper: anyArrow((arrow) => arrow.steps),
  twin: anyArrow((arrow) => arrow.twin),
  'one-use': ({ oneUse }) => oneUse?.length,
  gate: ({ gates }) => gates?.some(({ shuts }) => !shuts),
  shutter: ({ gates }) => gates?.some(({ shuts }) => shuts),
  slider: anyArrow((arrow) => arrow.slide),
};

/** Every flight mechanic, in the order in which the game brings them. */
export const MECHANICS: readonly Mechanic[] = /* @__PURE__ */ Object.keys(IS_IN) as Mechanic[];

/** Those that cannot make a move fatal. One that is left out here is taken to be able to. */
const HARMLESS: readonly Mechanic[] = [
  'tail',
  'mirror',
  'deflector',
  'pit',
  'portal',
  'lock',
  'twin',
  'gate',
];

const isHarmless = (mechanic: Mechanic) => HARMLESS.includes(mechanic);

/** The mechanics that a level has, in the order of `MECHANICS`. */
export function mechanicsOf(level: FlightLevelJson): Mechanic[] {
  const played = asPlayed(level);
  return MECHANICS.filter((mechanic) => IS_IN[mechanic](played));
}

/**
 * Whether no move can hurt, so that a level which can be won cannot be lost. Give it a level, or
 * the mechanics of one that is yet to be made.
 */
export function isMonotone(level: FlightLevelJson | readonly Mechanic[]): boolean {
  if (Array.isArray(level)) return level.every(isHarmless);
  const played = asPlayed(level as FlightLevelJson);
  return MECHANICS.every((mechanic) => isHarmless(mechanic) || !IS_IN[mechanic](played));
}
