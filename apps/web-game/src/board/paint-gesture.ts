import type { Cell } from '@arrow-exodus/core';
import type { BoardProps, CellEvent, Point } from './board-props';
import { distance, type Gesture } from './use-pointers';

const RIGHT_BUTTON = 2;
const PIXELS_BETWEEN_SAMPLES = 2;

/** Reports the cells under a stroke. `props` is read afresh, as painting changes the handlers. */
export function paintGesture(
  props: () => BoardProps,
  cellAt: (at: Point) => Cell | undefined,
): Gesture {
  return {
    dragPans: false,
    hover: (at) => props().onHover?.(at && cellAt(at)),
    begin(start, event) {
      const first = cellAt(start);
      if (!first || !event.isPrimary) return undefined;
      const button = event.button === RIGHT_BUTTON ? 'right' : 'left';
      let cell = first;
      let last = start;
      const report = (phase: CellEvent['phase']) => props().onCell?.({ phase, cell, button });
      report('down');
      return {
        // A quick drag skips cells between two events, so walk the line that joins them.
        move(to) {
          const samples = Math.ceil(distance(last, to) / PIXELS_BETWEEN_SAMPLES);
          for (let i = 1; i <= samples; i++) {
            const along = (axis: 0 | 1) => last[axis] + ((to[axis] - last[axis]) * i) / samples;
            const next = cellAt([along(0), along(1)]);
            if (!next || `${next}` === `${cell}`) continue;
            cell = next;
            report('move');
          }
          last = to;
        },
        end: () => report('up'),
        cancel: () => report('cancel'),
      };
    },
  };
}
