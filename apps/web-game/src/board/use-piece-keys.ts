import {
  type FocusEvent,
  type KeyboardEvent,
  type MouseEvent,
  useLayoutEffect,
  useRef,
} from 'react';
import type { BoardProps, Point } from './board-props';
import type { Camera } from './camera';
import { pieceOf } from './tap-gesture';
import { distance } from './use-pointers';

interface Stop {
  readonly element: SVGElement;
  readonly at: Point;
}

function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The board's buttons in reading order, as they are on the screen now. */
function stopsIn(frame: HTMLElement | null): Stop[] {
  const elements = [...(frame?.querySelectorAll<SVGElement>('[role="button"]') ?? [])];
  const stops = elements.map((element) => ({ element, at: centreOf(element) }));
  return stops.sort((a, b) =>
    Math.abs(a.at[1] - b.at[1]) > 2 ? a.at[1] - b.at[1] : a.at[0] - b.at[0],
  );
}

function nearest(stops: Stop[], to: Point): Stop | undefined {
  return stops.toSorted((a, b) => distance(a.at, to) - distance(b.at, to))[0];
}

/** Left and right follow reading order, so every piece can be reached; up and down go by eye. */
function stopAfter(key: string, stops: Stop[], index: number): Stop | undefined {
  const { at } = stops[index];
  if (key === 'ArrowRight') return stops[(index + 1) % stops.length];
  if (key === 'ArrowLeft') return stops.at(index - 1);
  if (key === 'Home') return stops[0];
  if (key === 'End') return stops.at(-1);
  const sign = key === 'ArrowDown' ? 1 : -1;
  return nearest(
    stops.filter((stop) => (stop.at[1] - at[1]) * sign > 2),
    at,
  );
}

/** Makes the pieces one tab stop, with arrow keys between them and Enter or Space to fire. */
export function usePieceKeys(camera: Camera, { mode, onTap, onSelect }: BoardProps) {
  const focused = useRef<Stop>(undefined);

  // When the focused piece flies away, focus goes to its neighbour instead of the top of the page.
  useLayoutEffect(() => {
    if (mode !== 'play') return;
    const lost = focused.current;
    if (lost && !lost.element.isConnected) {
      focused.current = undefined;
      if (document.activeElement === document.body) {
        nearest(stopsIn(camera.frame), lost.at)?.element.focus({ preventScroll: true });
      }
    }
    if (!camera.frame?.querySelector('[role="button"][tabindex="0"]')) {
      camera.frame?.querySelector('[role="button"]')?.setAttribute('tabindex', '0');
    }
  });

  return {
    // The pointer selects by pressing, and must not leave a focus ring or a preview behind.
    onMouseDown: (event: MouseEvent) => event.preventDefault(),
    onFocus({ target }: FocusEvent<Element>): void {
      if (pieceOf(target) === undefined) return;
      camera.frame?.querySelector('[role="button"][tabindex="0"]')?.setAttribute('tabindex', '-1');
      target.setAttribute('tabindex', '0');
      camera.reveal(target);
      focused.current = { element: target as SVGElement, at: centreOf(target) };
      if (target.matches(':focus-visible')) onSelect?.(pieceOf(target));
    },
    onBlur: () => onSelect?.(undefined),
    onKeyDown(event: KeyboardEvent): void {
      const piece = pieceOf(event.target);
      if (piece === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === 'Enter' || event.key === ' ') {
        event.preventDefault();
        if (!event.repeat) onTap?.(piece);
      } else if (/^(Arrow|Home|End)/.test(event.key)) {
        event.preventDefault();
        const stops = stopsIn(camera.frame);
        const index = stops.findIndex((stop) => stop.element === event.target);
        stopAfter(event.key, stops, index)?.element.focus({ preventScroll: true });
      }
    },
    // Assistive technology may click with no pointer at all; a real click has a count.
    onClick(event: MouseEvent): void {
      const piece = pieceOf(event.target);
      if (event.detail === 0 && piece !== undefined) onTap?.(piece);
    },
  };
}
