import {
  DIRECTIONS,
  type Flight,
  type FlightLevel,
  type FlightState,
  routeOf,
} from '@arrow-exodus/core';
import type { Reason } from '@arrow-exodus/solver';

const MOST_ROUTES = 5;

/**
 * Where a reason's arrows are headed, with locks open and bystanders gone, so that each route ends
 * at what the sentence blames. A spinner's route of the moment would only mislead, so it shows only
 * those that lead to a wall of the reason.
 */
export function reasonRoutes(reason: Reason | undefined, level: FlightLevel, state: FlightState) {
  if (!reason || reason.arrows.length > MOST_ROUTES) return [];
  const among = reason.kind === 'stranded' || reason.kind === 'too-few-walls' ? [] : reason.arrows;
  const walls = new Set(reason.walls.map(String));
  const meetsWall = ({ path }: Flight) => path.some(({ at }) => walls.has(String(at)));

  return reason.arrows
    .filter((arrow) => state.arrows[arrow])
    .flatMap((arrow) =>
      level.arrows[arrow].spin
        ? DIRECTIONS.map((dir) => routeOf(level, arrow, { state, among, dir })).filter(meetsWall)
        : routeOf(level, arrow, { state, among }),
    )
    .map((flight) => ({ flight, tone: 'warning' as const }));
}
