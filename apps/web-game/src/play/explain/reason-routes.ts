import {
  DIRECTIONS,
  type Direction,
  type Flight,
  type FlightLevel,
  type FlightState,
  tap,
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
  const obstacles =
    reason.kind === 'stranded' || reason.kind === 'too-few-walls' ? [] : reason.arrows;

  function flightsOf(arrow: number, facing?: Direction) {
    const { twin } = level.arrows[arrow];
    const stays = (other: number) =>
      other === arrow ||
      obstacles.includes(other) ||
      (twin !== undefined && level.arrows[other].twin === twin);
    const arrows = state.arrows.map((pose, other) => {
      if (!pose || !stays(other)) return null;
      return other === arrow && facing ? { ...pose, dir: facing } : pose;
    });
    const bare = { ...state, arrows, cleared: Number.POSITIVE_INFINITY };
    return tap(level, bare, arrow).flights.filter((flight) => flight.arrow === arrow);
  }

  const walls = new Set(reason.walls.map(String));
  const meetsWall = ({ path }: Flight) => path.some(({ at }) => walls.has(String(at)));

  return reason.arrows
    .flatMap((arrow) =>
      level.arrows[arrow].spin
        ? DIRECTIONS.flatMap((dir) => flightsOf(arrow, dir)).filter(meetsWall)
        : flightsOf(arrow),
    )
    .map((flight) => ({ flight, tone: 'warning' as const }));
}
