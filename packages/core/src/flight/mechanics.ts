import { badValue } from '../options';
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

interface Traits {
  readonly isIn: Test;
  /** Whether it can make a move fatal. */
  readonly canHurt: boolean;
}

/** The order of this table is the order of `MECHANICS`. */
const TRAITS: Record<Mechanic, Traits> = {
  tail: { isIn: anyArrow((arrow) => arrow.tail?.length), canHurt: false },
  wall: { isIn: anyTile('wall'), canHurt: true },
  spinner: { isIn: anyArrow((arrow) => arrow.spin), canHurt: true },
  mirror: { isIn: anyTile('mirror'), canHurt: false },
  deflector: { isIn: anyTile('deflector'), canHurt: false },
  pit: { isIn: anyTile('pit'), canHurt: false },
  portal: { isIn: anyTile('portal'), canHurt: false },
  lock: { isIn: anyArrow((arrow) => arrow.lock), canHurt: false },
  stepper: { isIn: anyArrow((arrow) => arrow.steps), canHurt: true },
  twin: { isIn: anyArrow((arrow) => arrow.twin), canHurt: false },
  'one-use': { isIn: ({ oneUse }) => oneUse?.length, canHurt: true },
  gate: { isIn: ({ gates }) => gates?.some(({ shuts }) => !shuts), canHurt: false },
  shutter: { isIn: ({ gates }) => gates?.some(({ shuts }) => shuts), canHurt: true },
  slider: { isIn: anyArrow((arrow) => arrow.slide), canHurt: true },
};

/** Every flight mechanic, in the order in which the game brings them. */
export const MECHANICS: readonly Mechanic[] = /* @__PURE__ */ Object.keys(TRAITS) as Mechanic[];

const HURTFUL = Object.values(TRAITS).filter(({ canHurt }) => canHurt);

/** The mechanics that a level has, in the order of `MECHANICS`. */
export function mechanicsOf(level: FlightLevelJson): Mechanic[] {
  const played = asPlayed(level);
  return MECHANICS.filter((mechanic) => TRAITS[mechanic].isIn(played));
}

/**
 * Whether no move can hurt, so that a level which can be won cannot be lost. Give it a level, or
 * the mechanics of one that is yet to be made.
 */
export function isMonotone(level: FlightLevelJson | readonly Mechanic[]): boolean {
  if (!('terrain' in level)) {
    if (!Array.isArray(level)) throw badValue('level', 'a flight level or its mechanics', level);
    return !level.some((mechanic: Mechanic) => TRAITS[mechanic].canHurt);
  }
  const played = asPlayed(level);
  return !HURTFUL.some(({ isIn }) => isIn(played));
}
