import type { Cell } from '@arrow-exodus/core';
import { type ArrowJourney, type Motion, type PieceJourney, SHATTER_MILLISECONDS } from './motion';
import { PACES } from './paces';
import { clamp, type Point, shifted } from './plane';
import { degreesOf, mapped, type Sprite } from './sprites';
import { poseAlong, stretchOf } from './track';

/** One instant of a motion. Draw it over the state after the tap, less the pieces that are in it. */
export interface Frame {
  /** `trail`: lines along the way just flown, for a streak. */
  readonly sprites: readonly (Sprite & { readonly trail: readonly (readonly Point[])[] })[];
  /** Tiles that the state has lost already. `broken` is 0 while one stands, then rises to 1. */
  readonly tiles: readonly {
    readonly cell: Cell;
    readonly sign: string;
    readonly broken: number;
  }[];
}

const TRAIL_CELLS = 2.2;
const FADE_CELLS = 3;
/** The last share of its time, in which a dial piece fades. */
const FADE_TIME = 0.4;

const share = (part: number, whole: number) => clamp(part / whole, 0, 1);

/** What a motion shows some milliseconds after its start. Past its end, it shows its end. */
export function frameAt({ journeys, breaks }: Motion, milliseconds: number): Frame {
  return {
    sprites: journeys.map((journey) =>
      'legs' in journey ? arrowAt(journey, milliseconds) : pieceAt(journey, milliseconds),
    ),
    tiles: breaks.map(({ cell, sign, at }) => ({
      cell,
      sign,
      broken: share(milliseconds - at, SHATTER_MILLISECONDS),
    })),
  };
}

function arrowAt(journey: ArrowJourney, now: number): Frame['sprites'][number] {
  const { sprite, end, pace, milliseconds, legs, bodyLength, travel, stop, swallowed } = journey;
  const tip = travel * PACES[pace](share(now, milliseconds));
  const head = Math.min(tip + bodyLength, stop);
  const { at, dir } = poseAlong(legs, head);
  return {
    ...sprite,
    head: at,
    degrees: degreesOf(dir),
    body: bodyLength > 0 ? stretchOf(legs, tip, head) : [],
    opacity: end === 'left' ? share(stop - head, FADE_CELLS) : 1,
    scale: swallowed ? 1 - share(now - swallowed.at, swallowed.milliseconds) : 1,
    trail: end !== 'blocked' && head < stop ? stretchOf(legs, tip - TRAIL_CELLS, tip) : [],
  };
}

function pieceAt(
  { sprite, end, pace, milliseconds, by }: PieceJourney,
  now: number,
): Frame['sprites'][number] {
  const time = share(now, milliseconds);
  return {
    ...mapped(sprite, (point) => shifted(point, by, PACES[pace](time))),
    opacity: end === 'left' ? share(1 - time, FADE_TIME) : 1,
    trail: [],
  };
}
