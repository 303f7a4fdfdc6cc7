import type { Cell, FlightState, Pose } from '@arrow-exodus/core';
import type { Region } from './results';

/** A region holds about a third of the arrows, within these bounds. */
const FEWEST_HEADS = 3;
const MOST_HEADS = 12;

/**
 * A part of the board that holds the head of `arrow` among a few others. It comes of halving the
 * heads again and again, so the arrow may be anywhere in it.
 */
export function regionAround({ arrows }: FlightState, arrow: number): Region {
  const target = (arrows[arrow] as Pose).at;
  let heads = arrows.flatMap((pose) => (pose ? [pose.at] : []));
  const most = Math.min(MOST_HEADS, Math.max(FEWEST_HEADS, heads.length / 3));
  while (heads.length > most) {
    const { width, height } = boundsOf(heads);
    const [along, across] = width >= height ? [0, 1] : [1, 0];
    heads.sort((a, b) => a[along] - b[along] || a[across] - b[across]);
    const middle = heads.length >> 1;
    heads = heads.indexOf(target) < middle ? heads.slice(0, middle) : heads.slice(middle);
  }
  return boundsOf(heads);
}

function boundsOf(cells: readonly Cell[]): Region {
  let [left, top] = cells[0];
  let [right, bottom] = cells[0];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
