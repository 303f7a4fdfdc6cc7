import type { Board } from './board';
import type { DenseRequest } from './options';

/** Shortens tails evenly until no more cells are covered than were asked for. */
export function trim(board: Board, request: DenseRequest): void {
  const kept = cellsThatHoldWaves(board);
  for (let before = -1; before !== board.covered; ) {
    before = board.covered;
    board.snakes.forEach(({ cells }, snake) => {
      const isSpare = cells.length > 2 && !kept.has(cells[cells.length - 1]);
      if (isSpare && board.covered > request.cells) board.dropCell(snake);
    });
  }
}

/** Where one chain of arrows, from the last wave back to the first, has each blocked by the next. */
function cellsThatHoldWaves(board: Board): Set<number> {
  const kept = new Set<number>();
  let waiting = board.snakes.find(({ wave }) => wave === board.waves);
  while (waiting && waiting.wave > 1) {
    const earlier = waiting.wave - 1;
    const route = board.routeOf(waiting);
    const cell = route.find((each) => board.snakes[board.owner[each]]?.wave === earlier) as number;
    kept.add(cell);
    waiting = board.snakes[board.owner[cell]];
  }
  return kept;
}
