import type { FlightLevelJson } from './level';

/** Every flight mechanic, in the order in which the campaign brings them. */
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
] as const;

/** Something a flight level can have beyond floor, stone and plain arrows. */
export type Mechanic = (typeof MECHANICS)[number];

/** The mechanics that a level has, in the order of `MECHANICS`. */
export function mechanicsOf({ terrain, arrows }: FlightLevelJson): Mechanic[] {
  const onTerrain = (signs: RegExp) => terrain.some((row) => signs.test(row));
  const has: Record<Mechanic, boolean> = {
    tail: arrows.some((arrow) => arrow.tail?.length),
    wall: onTerrain(/%/),
    spinner: arrows.some((arrow) => arrow.spin),
    mirror: onTerrain(/[/\\]/),
    deflector: onTerrain(/[NESW]/),
    pit: onTerrain(/o/),
    portal: onTerrain(/[1-9]/),
    lock: arrows.some((arrow) => arrow.lock),
    stepper: arrows.some((arrow) => arrow.steps),
    twin: arrows.some((arrow) => arrow.twin),
  };
  return MECHANICS.filter((mechanic) => has[mechanic]);
}
