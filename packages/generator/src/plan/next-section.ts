// A section that carries on from a maker's own levels: it starts where their last ones stand.
import {
  type DialLevel,
  type FlightLevel,
  isMonotone,
  type Level,
  mechanicsOf,
  VARIANTS,
} from '@arrow-exodus/core';
import { type AsyncOptions, integerFrom } from '@arrow-exodus/core/internal';
import { analyzeAsync, measureAsync } from '@arrow-exodus/solver';
import type { SectionSettings } from './format';
import { given } from './settings';

/** So many of the last levels stand for where the pack has got to, so that one boss does not. */
const RECENT = 7;
/** The section's last level is this much harder than its first. */
const CLIMB = 1.5;
/** Its last board is at most this much wider and higher than its first. */
const GROWTH = 1.4;
/** The largest board that a phone shows without zooming. */
const PHONE_SIDES = [24, 30];
/** A smaller board has too few forms to fill a section. */
const SHORTEST_SIDE = 6;
/** The flight generator is quick up to this many arrows, on a board that is at most half full. */
const MOST_FLIGHT_ARROWS = 32;
/** A dense board reliably reaches one decoy for each so many cells. */
const CELLS_PER_DECOY = 24;

/**
 * Plans `count` levels to follow some that exist. They start at the size and the difficulty of the
 * last few, and grow no larger than the largest, which the maker's game is known to show.
 * After only a few levels they grow further.
 */
export async function nextSection(
  levels: readonly Level[],
  count: number,
  { signal }: AsyncOptions = {},
): Promise<SectionSettings> {
  integerFrom(1)(levels.length, 'levels.length');
  const { rules } = levels[levels.length - 1];
  const alike = levels.filter((level) => level.rules === rules);
  if (rules === 'dial')
    return { count, ...(await dialSettings(alike.slice(-RECENT) as DialLevel[], signal)) };

  const all = alike as FlightLevel[];
  const recent = all.slice(-RECENT);
  const measured = [];
  for (const level of recent) measured.push(await measureAsync(level, { signal }));
  const solved = measured.flatMap((each) => (each.solvable ? [each] : []));
  const byArea = (list: FlightLevel[]) => [...list].sort((a, b) => areaOf(a) - areaOf(b));
  const [typical, largest] = [byArea(recent)[recent.length >> 1], byArea(all)[all.length - 1]];
  const variants = VARIANTS.filter((name) => recent.some(({ variant }) => variant?.[name]));
  const variant = variants.length > 0 ? variants : undefined;
  const lengths = all.flatMap(({ arrows }) => arrows.map(({ tail = [] }) => tail.length + 1));
  const longest = lengths.reduce((most, length) => Math.max(most, length));

  if (longest === 1 || (!isMonotone(typical) && typical.arrows.length <= MOST_FLIGHT_ARROWS)) {
    const sideOf = (cells: number) => Math.min(32, Math.max(5, cells));
    const [width, height] = sidesOf(typical).map(sideOf);
    const size = `${width}x${height}`;
    const open = !typical.terrain[0].includes('#') || undefined;
    const share = median(solved.map(({ freshShare = 0 }) => freshShare));
    const freshShare =
      share > 0
        ? [twoDigits(share), twoDigits(Math.max(share, Math.min(0.45, share * CLIMB)))]
        : undefined;
    const arrows = Math.min(
      MOST_FLIGHT_ARROWS,
      (width * height) >> 1,
      median(recent.map(({ arrows }) => arrows.length)),
    );
    const board = {
      size,
      open,
      // A game that has no stones may have no way to write them.
      keepTerrain: all.every(({ terrain }) => /^\.+$/.test(terrain.join(''))) || undefined,
      arrows: { min: arrows, max: arrows },
      mechanics: mechanicsOf(typical),
    };
    return { count, ...given({ ...board, freshShare, variant }) };
  }

  const decoys = median(solved.map(({ estimate }) => estimate?.decoys.mean ?? 0));
  const from = sidesOf(typical).map((side) => Math.max(SHORTEST_SIDE, side));
  // A few levels are only a sample, and say nothing of how large or hard the game's may get.
  const isSample = all.length < RECENT;
  // A game whose boards are all square may have one number for their size.
  const isSquare = all.every(({ terrain }) => terrain.length === terrain[0].length);
  const phone = isSquare ? [PHONE_SIDES[0], PHONE_SIDES[0]] : PHONE_SIDES;
  const limits = isSample ? phone : sidesOf(largest);
  const growth = isSample ? GROWTH + count / 50 : GROWTH;
  const to = from.map((side, i) => Math.max(side, Math.min(limits[i], Math.round(side * growth))));
  const hardest = Math.max(
    decoys * CLIMB,
    decoys + 1,
    isSample ? (to[0] * to[1]) / (CELLS_PER_DECOY * 2) : 0,
  );
  const reachable = ([width, height]: number[], aim: number) =>
    twoDigits(Math.min(aim, (width * height) / CELLS_PER_DECOY));
  const fill = median(
    recent.map(
      (level) => level.arrows.flatMap(({ at, tail = [] }) => [at, ...tail]).length / areaOf(level),
    ),
  );
  const isStraight = all.every(({ arrows }) =>
    arrows.every(({ at, tail = [] }) =>
      [0, 1].some((axis) => tail.every((cell) => cell[axis] === at[axis])),
    ),
  );
  return given({
    count,
    size: [from.join('x'), to.join('x')],
    decoys: [reachable(from, decoys), reachable(to, hardest)],
    fill: fill < 0.9 ? Math.max(0.6, twoDigits(fill)) : undefined,
    bend: isStraight ? 0 : undefined,
    variant,
  });
}

async function dialSettings(recent: readonly DialLevel[], signal: AsyncOptions['signal']) {
  const turns: number[] = [];
  for (const level of recent) {
    const analysis = await analyzeAsync(level, { signal });
    if (analysis.solvable) turns.push(analysis.minTurns);
  }
  const minTurns = Math.max(1, median(turns));
  const radius = Math.min(8, Math.max(2, median(recent.map((level) => level.radius))));
  const pieces = median(recent.map((level) => level.pieces.length));
  return { rules: 'dial', radius, pieces, minTurns: [minTurns, minTurns + 1] };
}

const sidesOf = ({ terrain }: FlightLevel) => [terrain[0].length, terrain.length];

const areaOf = ({ terrain }: FlightLevel) => terrain.length * terrain[0].length;

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

const twoDigits = (value: number) => Number(value.toFixed(value < 1 ? 2 : 1));
