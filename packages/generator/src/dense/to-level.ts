import { type Arrow, DIRECTIONS, type FlightLevel, parseLevel } from '@arrow-exodus/core';
import type { Board } from './board';

/** The arrows are listed in reading order, so that their order gives no solution away. */
export function toLevel(board: Board): { level: FlightLevel; witness: number[] } {
  const snakes = board.snakes.toSorted((a, b) => a.cells[0] - b.cells[0]);
  const arrows = snakes.map(({ cells, heading }): Arrow => {
    const [at, ...tail] = cells.map((cell) => board.placeOf(cell));
    return { at, dir: DIRECTIONS[heading], tail };
  });
  const terrain = new Array<string>(board.height).fill('.'.repeat(board.width));
  const witness = [...snakes.keys()].sort((a, b) => snakes[a].wave - snakes[b].wave);
  return { level: parseLevel({ terrain, arrows }), witness };
}
