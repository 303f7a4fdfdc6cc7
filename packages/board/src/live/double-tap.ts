import { distance, type Point } from '../geometry/plane';
import { SLOP_PIXELS } from './pointers';

/** Two taps closer in time than this may be one intention. */
const DOUBLE_TAP_MILLISECONDS = 320;
/** After a blocked tap another life is at stake, so the second tap may drift this far. */
const BLOCKED_DRIFT_PIXELS = 24;

/** A tap on a piece, as the player made it. */
export interface Press {
  readonly piece: number;
  /** The event's own, so that a slow frame does not part two quick taps. */
  readonly time: number;
  /** Where in the window. A key has no place. */
  readonly at?: Point;
}

/** Recognises the second half of a double tap, which must not cost a life or fire a neighbour. */
export class DoubleTap {
  last: Press | undefined;
  /** Whether the last tap's piece is known to be blocked. */
  isBlocked = false;

  /** Notes a tap, and says whether it repeats the last one. `cell` is a cell's size in pixels. */
  repeats(press: Press, cell: number): boolean {
    const { last, isBlocked } = this;
    this.last = press;
    // Less than a cell, so that quick taps along a row of small arrows all count.
    const drift = isBlocked ? BLOCKED_DRIFT_PIXELS : Math.min(SLOP_PIXELS, 0.8 * cell);
    const isRepeat =
      last &&
      press.time - last.time < DOUBLE_TAP_MILLISECONDS &&
      ((isBlocked && press.piece === last.piece) ||
        (press.at && last.at && distance(press.at, last.at) < drift));
    if (!isRepeat) this.isBlocked = false;
    return Boolean(isRepeat);
  }
}
