import { cellAt } from '../geometry/cells';
import { between, distance, type Point } from '../geometry/plane';
import type { Camera } from './camera';
import type { CellEvent, CheckedOptions } from './options';
import type { Gesture } from './pointers';

const RIGHT_BUTTON = 2;
/** A press that slips no further than this, even into the next cell, is still a press. */
const SLIP_PIXELS = 8;
const SAMPLES_PER_CELL = 16;

/** Reports the cells under a stroke. `options` is read afresh, as painting changes them. */
export function paintGesture(camera: Camera, options: () => CheckedOptions): Gesture {
  const cellOf = (point: Point) => cellAt(options().level, point, options().state);
  return {
    dragPans: false,
    hover: (at) => options().onHover?.(at && cellOf(camera.toBoard(at))),
    begin(start, event) {
      let last = camera.toBoard(start);
      const first = cellOf(last);
      if (!first || !event.isPrimary) return undefined;
      const button = event.button === RIGHT_BUTTON ? 'right' : 'left';
      let cell = first;
      let isDrag = false;
      const report = (phase: CellEvent['phase']) => options().onCell?.({ phase, cell, button });
      report('down');
      return {
        // A quick drag skips cells between two events, so walk the line that joins them.
        move(at) {
          isDrag ||= distance(start, at) > SLIP_PIXELS;
          if (!isDrag) return;
          const to = camera.toBoard(at);
          const samples = Math.ceil(distance(last, to) * SAMPLES_PER_CELL);
          for (let i = 1; i <= samples; i++) {
            const next = cellOf(between(last, to, i / samples));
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
