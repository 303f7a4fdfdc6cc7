// Boards that can be made at any size, each hard for a solver in one way.
import {
  type Arrow,
  type Cell,
  type DialLevelJson,
  type FlightLevelJson,
  hexRing,
} from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { monotoneBoard } from './monotone-board';

const range = (count: number) => [...Array(count).keys()];

/** Sealed rooms. In each, the first arrow must leave the wall to the second. */
export function trapRooms(count: number): FlightLevelJson {
  const across = Math.ceil(Math.sqrt(count));
  const rows = ['#.##', '.%o#', '####'].map((row) => row.repeat(across));
  const arrows = range(count).flatMap((room): Arrow[] => {
    const [x, y] = [4 * (room % across), 3 * Math.floor(room / across)];
    return [
      { at: [x, y + 1], dir: 'right' },
      { at: [x + 1, y], dir: 'down' },
    ];
  });
  return { terrain: range(across).flatMap(() => rows), arrows };
}

/** One such room, and arrows that can leave at any time. */
export function trapAndFreeArrows(count: number): FlightLevelJson {
  const across = Math.ceil(count / 1000);
  const height = Math.ceil(count / across);
  const room = trapRooms(1);
  const terrain = [
    ...room.terrain.map((row) => row.padEnd(4 * across, '#')),
    ...range(height).map(() => 'o.##'.repeat(across)),
  ];
  const free = range(count).map(
    (i): Arrow => ({ at: [4 * (i % across) + 1, 3 + Math.floor(i / across)], dir: 'left' }),
  );
  return { terrain, arrows: [...room.arrows, ...free] };
}

export function stepperQueue(count: number): FlightLevelJson {
  const arrows = range(count).map((x): Arrow => ({ at: [x, 0], dir: 'right', steps: 1 }));
  return { terrain: ['.'.repeat(2 * count)], arrows };
}

/** The board with its middle arrow made a spinner. */
export function withSpinner({ terrain, arrows }: FlightLevelJson): FlightLevelJson {
  const middle = Math.floor(arrows.length / 2 + Math.sqrt(arrows.length) / 3);
  const { at, dir } = arrows[middle];
  return { terrain, arrows: arrows.with(middle, { at, dir, spin: true }) };
}

/** The board with one more column, which has walls in the way of arrows that point right. */
export function withWalls({ terrain, arrows }: FlightLevelJson, count: number): FlightLevelJson {
  const rows = [...new Set(arrows.flatMap(({ at, dir }) => (dir === 'right' ? [at[1]] : [])))];
  const walled = range(count).map((i) => rows[Math.floor(((i + 0.5) * rows.length) / count)]);
  return { terrain: terrain.map((row, y) => row + (walled.includes(y) ? '%' : '.')), arrows };
}

export const longArrows = (count: number) => monotoneBoard(count).level;

/** A full square of one-cell arrows, each of which points away from the middle. */
export function shortArrows(count: number): FlightLevelJson {
  const side = Math.ceil(Math.sqrt(count));
  const random = new Random(count);
  const arrows = range(count).map((i): Arrow => {
    const at: Cell = [i % side, Math.floor(i / side)];
    const upright = at[1] < side / 2 ? 'up' : 'down';
    const level = at[0] < side / 2 ? 'left' : 'right';
    return { at, dir: random.chance(0.5) ? upright : level };
  });
  return { terrain: range(side).map(() => '.'.repeat(side)), arrows };
}

/** A nearly full dial board of one-cell pieces that point anywhere. */
export function dialHeap(count: number): DialLevelJson {
  const radius = Math.ceil(Math.sqrt(count / 3) - 0.5);
  const cells = range((2 * radius + 1) ** 2)
    .map((i): Cell => [(i % (2 * radius + 1)) - radius, Math.floor(i / (2 * radius + 1)) - radius])
    .sort((a, b) => hexRing(a) - hexRing(b));
  const random = new Random(count);
  const pieces = cells.slice(0, count).map((cell) => ({ cells: [cell], dir: random.below(6) }));
  return { rules: 'dial', radius, pieces };
}
