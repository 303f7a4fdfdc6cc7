import type { BoardProps, Point } from './board-props';
import { distance, type Gesture, SLOP_PIXELS } from './use-pointers';

export interface Drag {
  readonly from: Point;
  readonly to: Point;
  readonly milliseconds: number;
  readonly beganOnPiece: boolean;
}

export function pieceOf(element: EventTarget | null): number | undefined {
  const piece = (element as Element | null)?.closest?.('[data-piece]')?.getAttribute('data-piece');
  return piece ? Number(piece) : undefined;
}

const pieceAt = ([x, y]: Point) => pieceOf(document.elementFromPoint(x, y));

/** Press to select, release to fire, slide off to cancel. */
export function tapGesture(
  { onTap, onSelect }: BoardProps,
  onDrag?: (drag: Drag) => void,
): Gesture {
  return {
    dragPans: true,
    hover: (at) => onSelect?.(at && pieceAt(at)),
    begin(from, event) {
      if (event.button !== 0) return undefined;
      const piece = pieceOf(event.target);
      const began = performance.now();
      // A still finger keeps its piece even if the board turns away beneath it.
      const isHeld = (at: Point) =>
        piece !== undefined && (distance(from, at) <= SLOP_PIXELS || pieceAt(at) === piece);
      onSelect?.(piece);
      return {
        move: (at) => onSelect?.(isHeld(at) ? piece : undefined),
        cancel: () => onSelect?.(undefined),
        end(to) {
          onSelect?.(undefined);
          const milliseconds = performance.now() - began;
          if (isHeld(to)) onTap?.(piece as number);
          else onDrag?.({ from, to, milliseconds, beganOnPiece: piece !== undefined });
        },
      };
    },
  };
}
