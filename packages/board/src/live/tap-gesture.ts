import { clamp, distance, type Point } from '../geometry/plane';
import type { Camera } from './camera';
import { type Gesture, SLOP_PIXELS } from './pointers';

/** A drag that tapped nothing, in the board's units. */
export interface Drag {
  readonly from: Point;
  readonly to: Point;
  readonly milliseconds: number;
  readonly beganOnPiece: boolean;
}

/** What a player's input comes to. */
export interface PlayActions {
  select(piece: number | undefined): void;
  tap(piece: number, time: number): void;
  drag(drag: Drag): void;
}

/** A finger that goes further than this is swiping, even if it stays on one long piece or comes back. */
const SWIPE = { cells: 0.6, mostPixels: 24 };

export function pieceOf(element: EventTarget | null): number | undefined {
  const piece = (element as Element | null)?.closest?.('[data-piece]')?.getAttribute('data-piece');
  return piece ? Number(piece) : undefined;
}

/** Press to select, release to fire, slide away to cancel. */
export function tapGesture(
  root: ShadowRoot,
  camera: Camera,
  { select, tap, drag }: PlayActions,
): Gesture {
  return {
    dragPans: true,
    hover: (at, event) => select(at && pieceOf(event.target)),
    begin(from, event) {
      if (event.button !== 0) return undefined;
      // Not the event's target: a browser snaps a touch to a nearby button, which may be another's.
      const piece = pieceOf(root.elementFromPoint(...from));
      const reach = clamp(SWIPE.cells * camera.cell, SLOP_PIXELS, SWIPE.mostPixels);
      let isSwipe = false;
      const held = (at: Point) => {
        isSwipe ||= distance(from, at) > reach;
        if (isSwipe) return undefined;
        // A still finger keeps its piece even if the board turns away beneath it.
        const isStill = distance(from, at) <= SLOP_PIXELS;
        return isStill || pieceOf(root.elementFromPoint(...at)) === piece ? piece : undefined;
      };
      select(piece);
      return {
        move: (at) => select(held(at)),
        cancel: () => select(undefined),
        end(to, time) {
          const tapped = held(to);
          select(undefined);
          const milliseconds = time - event.timeStamp;
          if (tapped !== undefined) tap(tapped, time);
          else
            drag({
              from: camera.toBoard(from),
              to: camera.toBoard(to),
              milliseconds,
              beganOnPiece: piece !== undefined,
            });
        },
      };
    },
  };
}
