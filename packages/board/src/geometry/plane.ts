/** A place on a board, in cells. A flight cell's centre is at its own `[x, y]`. */
export type Point = readonly [x: number, y: number];

/** A rectangle of the plane, in cells. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const shifted = ([x, y]: Point, [dx, dy]: Point, share = 1): Point => [
  x + dx * share,
  y + dy * share,
];

export const between = (from: Point, to: Point, share: number): Point =>
  shifted(from, [to[0] - from[0], to[1] - from[1]], share);

/** Clockwise about the origin. */
export function turned(point: Point, degrees: number): Point {
  if (degrees === 0) return point;
  const [x, y] = point;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The least rectangle that holds the points, with a margin on every side. */
export function boundsAround(points: readonly Point[], margin: number): Bounds {
  const extreme = (pick: typeof Math.min, axis: 0 | 1) =>
    points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  const [left, top] = [extreme(Math.min, 0) - margin, extreme(Math.min, 1) - margin];
  const [right, bottom] = [extreme(Math.max, 0) + margin, extreme(Math.max, 1) + margin];
  return { left, top, width: right - left, height: bottom - top };
}
