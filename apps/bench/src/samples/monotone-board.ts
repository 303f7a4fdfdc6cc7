import type { Arrow, Cell, Direction, FlightLevelJson } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';

const BLOCK = 3;
/** An S that fills a block, head first, for an arrow that points left. */
const SNAKE = [0, 1, 2].flatMap((across) =>
  (across === 1 ? [2, 1, 0] : [0, 1, 2]).map((along) => ({ along, across })),
);

/**
 * A square board packed with nine-cell arrows, and the cells that reading it must trace: every
 * body and every route. Each arrow points away from the middle, so the board can be cleared.
 */
export function monotoneBoard(count: number): { level: FlightLevelJson; traced: number } {
  const blocks = Math.ceil(Math.sqrt(count));
  const random = new Random(count);
  let traced = 0;
  const arrows = Array.from({ length: count }, (_, i): Arrow => {
    const [column, row] = [i % blocks, Math.floor(i / blocks)];
    const isUpright = random.chance(0.5);
    const place = isUpright ? row : column;
    const isFlipped = place >= blocks / 2;
    const [at, ...tail] = SNAKE.map(({ along, across }): Cell => {
      const depth = isFlipped ? BLOCK - 1 - along : along;
      const [x, y] = isUpright ? [across, depth] : [depth, across];
      return [column * BLOCK + x, row * BLOCK + y];
    });
    const headings: Direction[] = isUpright ? ['up', 'down'] : ['left', 'right'];
    traced += SNAKE.length + BLOCK * (isFlipped ? blocks - 1 - place : place);
    return { at, dir: headings[Number(isFlipped)], tail };
  });
  const side = blocks * BLOCK;
  return { level: { terrain: new Array(side).fill('.'.repeat(side)), arrows }, traced };
}
