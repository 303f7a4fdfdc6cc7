import { DIRECTIONS } from '@arrow-exodus/core';
import type { BitLayout } from './bit-layout';

/**
 * By cell, a bit for each heading on which some route enters it. Where there is only one, arrows go
 * in single file: none can get ahead of another, or into its way.
 *
 *     > > . . .
 *           ^        only the fourth cell has two
 */
export function trafficOf({ setup, walker, width }: BitLayout): Uint8Array {
  const headings = new Uint8Array(width * setup.terrain.length);
  for (const arrow of setup.arrows) {
    for (let turn = 0; arrow && turn < (arrow.spin ? 4 : 1); turn++) {
      walker.start(arrow.at[0], arrow.at[1], (DIRECTIONS.indexOf(arrow.dir) + turn) & 3);
      for (;;) {
        const heading = 1 << walker.heading;
        const step = walker.next();
        const cell = walker.y * width + walker.x;
        // From a cell that was entered this way before, the rest is marked already.
        if (step === 'edge' || step === 'pit' || step === 'stone' || headings[cell] & heading)
          break;
        headings[cell] |= heading;
      }
    }
  }
  return headings;
}
