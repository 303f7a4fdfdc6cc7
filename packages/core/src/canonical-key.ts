import type { DialLevelJson } from './dial/level';
import type { FlightLevelJson } from './flight/level';
import { tileOf } from './flight/tiles';
import type { Cell } from './level';
import { type LevelJson, parseLevel } from './parse';
import { flipLevel, rotateLevel } from './transform';

/**
 * Text that two levels share exactly when they are one board: equal up to the order of arrows,
 * labels, rotation and flipping. A flip is no symmetry when there is a spinner. Names and `meta`
 * play no part. Compare keys from one release only.
 *
 * @throws {LevelError} for an invalid level.
 */
export function canonicalKey(json: unknown): string {
  const level: LevelJson = parseLevel(json);
  const isDial = level.rules === 'dial';
  const hasSpinner = !isDial && level.arrows.some(({ spin }) => spin);
  const keys: string[] = [];
  for (let view of hasSpinner ? [level] : [level, flipLevel(level)]) {
    for (let turns = isDial ? 6 : 4; turns > 0; turns--) {
      keys.push(JSON.stringify(view.rules === 'dial' ? dialForm(view) : flightForm(view)));
      view = rotateLevel(view);
    }
  }
  return keys.sort()[0];
}

const inReadingOrder = (a: Cell, b: Cell) => a[1] - b[1] || a[0] - b[0];
const byCell = (a: { at: Cell }, b: { at: Cell }) => inReadingOrder(a.at, b.at);

/** Numbers labels from 1 in the order in which they are met. No label is 0. */
function numbering(): (label: string | undefined) => number {
  const numbers = new Map<string | undefined, number>([[undefined, 0]]);
  return (label) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
}

function flightForm({ terrain, arrows, oneUse = [], gates = [], variant }: FlightLevelJson) {
  const [portal, pair, colour] = [numbering(), numbering(), numbering()];
  const relabel = (sign: string) => (tileOf(sign)?.kind === 'portal' ? portal(sign) : sign);
  return [
    terrain.map((row) => Array.from(row, relabel).join('')),
    [...arrows]
      .sort(byCell)
      .map(({ at, dir, spin, steps, tail, twin, lock, key, slide }) =>
        [at, dir, spin, steps, tail, pair(twin), lock, colour(key), slide].join(' '),
      ),
    [...oneUse].sort(inReadingOrder),
    [...gates].sort(byCell).map(({ at, key, shuts }) => [at, colour(key), shuts]),
    variant,
  ];
}

function dialForm({ radius, pieces }: DialLevelJson) {
  return [
    radius,
    pieces.map(({ cells, dir }) => `${[...cells].sort(inReadingOrder)} ${dir}`).sort(),
  ];
}
