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
  tap(piece: number): void;
  drag(drag: Drag): void;
}

/** A finger that goes further than this is swiping, even if it stays on one long piece. */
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
      const piece = pieceOf(event.target);
      const began = performance.now();
      const reach = clamp(SWIPE.cells * camera.cell, SLOP_PIXELS, SWIPE.mostPixels);
      // A still finger keeps its piece even if the board turns away beneath it.
      const held = (at: Point) =>
        distance(from, at) <= SLOP_PIXELS ||
        (distance(from, at) <= reach && pieceOf(root.elementFromPoint(...at)) === piece)
          ? piece
          : undefined;
      select(piece);
      return {
        move: (at) => select(held(at)),
        cancel: () => select(undefined),
        end(to) {
          const tapped = held(to);
          select(undefined);
          const milliseconds = performance.now() - began;
          if (tapped !== undefined) tap(tapped);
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
