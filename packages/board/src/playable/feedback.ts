import type { Tap } from '@arrow-exodus/core';
import type { Mark } from '../picture/mark';
import type { ElementWords } from './words';

/** Why a tap failed, as a sentence and as marks. Nothing for one that worked. */
export function feedbackOn(
  tap: Tap | undefined,
  t: ElementWords,
): { text: string; marks: Mark[] } | undefined {
  const tone = 'danger';
  if (tap?.outcome === 'locked') return { text: t.needs(tap.needs ?? 1), marks: [] };
  if (tap?.outcome !== 'blocked') return undefined;
  if (!('flights' in tap))
    return { text: t.blockedBy.piece, marks: [{ tone, cell: tap.slide?.blocker?.at }] };
  const stops = tap.flights.flatMap((flight) =>
    flight.blocker ? [{ flight, by: flight.blocker }] : [],
  );
  return {
    text: t.blockedBy[stops[0].by.kind],
    marks: stops.flatMap(({ flight, by }): Mark[] => [
      { kind: 'route', tone, flight },
      { tone, cell: 'at' in by ? by.at : flight.from.at },
    ]),
  };
}
