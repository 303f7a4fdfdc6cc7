import type { Arrow, Cell, FlightState } from '@arrow-exodus/core';

interface Twin {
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
function chainBetween([ax, ay]: Cell, [bx, by]: Cell): string {
  const sag = Math.min(0.5, 1 / Math.hypot(bx - ax, by - ay));
  return `M${ax} ${ay}Q${(ax + bx) / 2 - (by - ay) * sag} ${(ay + by) / 2 + (bx - ax) * sag} ${bx} ${by}`;
}

export function Chains({
  twins,
  poses,
}: {
  twins: Map<number, Twin>;
  poses: FlightState['arrows'];
}) {
  return [...twins].map(([arrow, { partner }]) => {
    const [from, to] = [poses[arrow]?.at, poses[partner]?.at];
    if (arrow > partner || !from || !to) return null;
    return (
      <g key={arrow} className="chain">
        <path d={chainBetween(from, to)} />
        <path className="chain-links" d={chainBetween(from, to)} />
      </g>
    );
  });
}
