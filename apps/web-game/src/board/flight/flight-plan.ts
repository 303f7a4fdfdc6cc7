import type { Arrow, Flight } from '@arrow-exodus/core';
import { bodyLegs, type Leg, legsOf } from './track';

/** How one flight is acted out. Distances are along `legs`, which begin at the tip of the body. */
interface FlightPlan {
  readonly legs: readonly Leg[];
  readonly bodyLength: number;
  /** Where the head can go no further. The body of one that is swallowed runs on into it. */
  readonly stop: number;
  readonly milliseconds: number;
  /** The distance at a share of the time. */
  distanceAt(time: number): number;
}

const CELLS_PAST_THE_EDGE = 4;
/** How far into the next cell a head gets before it touches what is there. */
const NUDGE = 0.24;

const millisecondsFor = (cells: number) => Math.min(1100, 110 + 105 * Math.sqrt(cells) + 8 * cells);
const launch = (time: number) => 0.45 * time + 0.55 * time * time;
const glide = (time: number) => time * time * (3 - 2 * time);

function outAndBack(time: number): number {
  if (time < 0.4) return launch(time / 0.4);
  return time < 0.52 ? 1 : glide((1 - time) / 0.48);
}

export function planFlight(flight: Flight, { tail = [] }: Arrow): FlightPlan {
  const bodyLength = tail.length;
  const cells = flight.path.length;
  const plan = (beyond: number, travel: number, pace: (time: number) => number, slowness = 1) => ({
    legs: [...bodyLegs(flight, tail), ...legsOf(flight, Math.ceil(beyond))],
    bodyLength,
    stop: bodyLength + cells + beyond,
    milliseconds: millisecondsFor(travel) * slowness,
    distanceAt: (time: number) => bodyLength + travel * pace(time),
  });
  if (flight.end === 'blocked') return plan(NUDGE, cells + NUDGE, outAndBack, 2.1);
  if (flight.end === 'rested') return plan(0, cells, glide);
  if (flight.end !== 'left') return plan(0, cells + bodyLength, launch);
  const beyond = bodyLength + CELLS_PAST_THE_EDGE;
  return plan(beyond, cells + beyond, launch);
}
