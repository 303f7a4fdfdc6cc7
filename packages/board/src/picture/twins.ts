import type { Arrow, Cell } from '@arrow-exodus/core';
import { distance } from '../geometry/plane';
import { el, pair, stroked } from './drawing';

export interface Twin {
  readonly partner: number;
  /** Present when the board has several pairs, whose chains may cross. */
  readonly sign?: string;
}

/** Greek, because explanations letter their arrows in Latin and the other badges hold numbers. */
const PAIR_SIGNS = 'αβγδελμπσφψω';

/** By arrow index. A label on a third arrow pairs with nothing. */
export function pairTwins(arrows: readonly Arrow[]): Map<number, Twin> {
  const byLabel = new Map<string, number[]>();
  arrows.forEach(({ twin }, index) => {
    if (twin !== undefined) byLabel.set(twin, [...(byLabel.get(twin) ?? []), index]);
  });
  const pairs = [...byLabel.values()].filter((pair) => pair.length >= 2);
  const twins = new Map<number, Twin>();
  pairs.forEach(([first, second], place) => {
    const sign = pairs.length > 1 ? PAIR_SIGNS[place] : undefined;
    twins.set(first, { partner: second, sign }).set(second, { partner: first, sign });
  });
  return twins;
}

/** A chain hangs in a curve, so that it is not taken for a route. */
export function drawChain(from: Cell, to: Cell, colour: string) {
  const [[ax, ay], [bx, by]] = [from, to];
  const sag = Math.min(0.5, 1 / distance(from, to));
  const bend = pair([(ax + bx) / 2 - (by - ay) * sag, (ay + by) / 2 + (bx - ax) * sag]);
  const d = `M${pair(from)}Q${bend} ${pair(to)}`;
  return el(
    'g',
    { class: 'chain' },
    stroked(d, colour, 0.03),
    stroked(d, colour, 0.11, { 'stroke-dasharray': '.09 .21' }),
  );
}
