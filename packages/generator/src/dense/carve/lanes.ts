import { BEYOND } from '../mask/shape';
import { OPEN, type Packing } from './packing';

/** A row or column, seen from one of its ends. */
export interface Lane {
  /** The way out of the board. */
  readonly heading: number;
  /** The first open cell. Every cell from there to the edge is decided, so a head can go here. */
  front: number;
  /** How many of those cells belong to arrows. */
  depth: number;
  /** The wave in which a head at the front would leave. */
  wave: number;
  /** A front from which no arrow could grow long enough. */
  cramped?: number;
}

export function lanesOf({ shape: { zones, steps } }: Packing): Lane[] {
  const lanes: Lane[] = [];
  zones.forEach((zone, front) => {
    if (zone === BEYOND) return;
    steps.forEach((step, heading) => {
      if (zones[front + step] === BEYOND) lanes.push({ heading, front, depth: 0, wave: 1 });
    });
  });
  return lanes;
}

/** Moves a lane's front past the cells decided since, and says whether any open cell is left. */
export function advance(lane: Lane, { shape, owner, snakes }: Packing): boolean {
  for (; owner[lane.front] !== OPEN; lane.front -= shape.steps[lane.heading]) {
    if (shape.zones[lane.front] === BEYOND) return false;
    if (owner[lane.front] < 0) continue;
    lane.wave = Math.max(lane.wave, snakes[owner[lane.front]].wave + 1);
    lane.depth++;
  }
  return true;
}

/** A head looks right only in line with its neck. */
export function isReady({ front, heading, cramped }: Lane, packing: Packing): boolean {
  return front !== cramped && packing.canEnter(front, -packing.shape.steps[heading]);
}
