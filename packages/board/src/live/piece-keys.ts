import { distance, type Point } from '../geometry/plane';
import type { Sprite } from '../geometry/sprites';

/** Heads nearer in height than this are in one row. */
const SAME_ROW = 0.1;

export function nearest(sprites: readonly Sprite[], to: Point): Sprite | undefined {
  return [...sprites].sort((a, b) => distance(a.head, to) - distance(b.head, to))[0];
}

/**
 * The piece that a key moves the focus to. Left and right follow reading order, so that every
 * piece can be reached; up and down go by eye.
 */
export function pieceAfter(
  key: string,
  sprites: readonly Sprite[],
  piece: number,
): Sprite | undefined {
  const stops = [...sprites].sort(({ head: a }, { head: b }) =>
    Math.abs(a[1] - b[1]) > SAME_ROW ? a[1] - b[1] : a[0] - b[0],
  );
  const index = stops.findIndex((stop) => stop.piece === piece);
  if (key === 'ArrowRight') return stops[(index + 1) % stops.length];
  if (key === 'ArrowLeft') return stops[(index || stops.length) - 1];
  if (key === 'Home') return stops[0];
  if (key === 'End') return stops[stops.length - 1];
  const from = stops[index].head;
  const sign = key === 'ArrowDown' ? 1 : -1;
  return nearest(
    stops.filter(({ head }) => (head[1] - from[1]) * sign > SAME_ROW),
    from,
  );
}
