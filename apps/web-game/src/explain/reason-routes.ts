import { type FlightLevel, type FlightState, tap } from '@arrow-exodus/core';
import type { Reason } from '@arrow-exodus/solver';

const MOST_ROUTES = 5;

/**
 * Where a reason's arrows are headed, with locks open and bystanders gone, so that each route ends
 * at what the sentence blames. A spinner's route of the moment would only mislead, and is left out.
 */
export function reasonRoutes(reason: Reason | undefined, level: FlightLevel, state: FlightState) {
  if (!reason || reason.arrows.length > MOST_ROUTES) return [];
  const obstacles =
    reason.kind === 'stranded' || reason.kind === 'too-few-walls' ? [] : reason.arrows;

  function flightsOf(arrow: number) {
    const { twin } = level.arrows[arrow];
    const stays = (other: number) =>
      other === arrow ||
      obstacles.includes(other) ||
      (twin !== undefined && level.arrows[other].twin === twin);
    const arrows = state.arrows.map((pose, other) => (stays(other) ? pose : null));
    const bare = { ...state, arrows, cleared: Number.POSITIVE_INFINITY };
    return tap(level, bare, arrow).flights.filter((flight) => flight.arrow === arrow);
  }

  return reason.arrows
    .filter((arrow) => !level.arrows[arrow].spin)
    .flatMap(flightsOf)
    .map((flight) => ({ flight, tone: 'warning' as const }));
}
