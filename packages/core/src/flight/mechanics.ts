import { badValue } from '../options';
import { asPlayed } from './format';
import type { Arrow, FlightLevelJson } from './level';
import { TILES, type TileKind } from './tiles';

/** Every flight mechanic, in the order in which the game brings them. */
export const MECHANICS = [
  'tail',
  'wall',
  'spinner',
  'mirror',
  'deflector',
  'pit',
  'portal',
  'lock',
  'stepper',
  'twin',
  'one-use',
  'gate',
  'shutter',
  'slider',
] as const;

/** Something a flight level can have beyond floor, stone and plain arrows. */
export type Mechanic = (typeof MECHANICS)[number];

interface Traits {
  readonly isIn: (level: FlightLevelJson) => boolean;
  /** Whether it can make a move fatal. */
  readonly canHurt: boolean;
}

function ofTiles(kind: TileKind): Traits {
  const tiles = TILES.filter((tile) => tile.kind === kind);
  return {
    isIn: ({ terrain }) => tiles.some(({ sign }) => terrain.some((row) => row.includes(sign))),
    canHurt: tiles.some(({ usedUp }) => usedUp === 'always'),
  };
}

const anyArrow = (has: (arrow: Arrow) => unknown) => (level: FlightLevelJson) =>
  level.arrows.some(has);

const TRAITS: Record<Mechanic, Traits> = {
  tail: { isIn: anyArrow((arrow) => arrow.tail?.length), canHurt: false },
  wall: ofTiles('wall'),
  spinner: { isIn: anyArrow((arrow) => arrow.spin), canHurt: true },
  mirror: ofTiles('mirror'),
  deflector: ofTiles('deflector'),
  pit: ofTiles('pit'),
  portal: ofTiles('portal'),
  lock: { isIn: anyArrow((arrow) => arrow.lock), canHurt: false },
  stepper: { isIn: anyArrow((arrow) => arrow.steps), canHurt: true },
  twin: { isIn: anyArrow((arrow) => arrow.twin), canHurt: false },
  'one-use': { isIn: ({ oneUse }) => Boolean(oneUse?.length), canHurt: true },
  gate: { isIn: ({ gates }) => Boolean(gates?.some(({ shuts }) => !shuts)), canHurt: false },
  shutter: { isIn: ({ gates }) => Boolean(gates?.some(({ shuts }) => shuts)), canHurt: true },
  slider: { isIn: anyArrow((arrow) => arrow.slide), canHurt: true },
};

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
