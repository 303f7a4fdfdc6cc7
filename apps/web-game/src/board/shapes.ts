import type { Point } from './board-props';

/** The dart that every arrow and needle carries, pointing up. */
export const DART = 'M0-.26L.18.22 0 .1-.18.22z';

export const HUES = 6;

/** A colour that tells neighbours apart and means nothing else. */
export const hueOf = (index: number, hues = HUES) => `var(--hue-${index % hues})`;

/** A single point still draws, as a dot. */
export function lineThrough(points: readonly Point[]): string {
  return points.length === 0 ? '' : `M${points.join('L')}h0`;
}
