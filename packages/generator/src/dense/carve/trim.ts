import type { Packing } from './packing';

/** Shortens tails evenly until no more cells are covered than were asked for. */
export function trim(packing: Packing): void {
  const { cells: wanted, minLength } = packing.cover;
  if (packing.covered <= wanted) return;
  const kept = cellsThatHoldWaves(packing);
  for (let before = -1; before !== packing.covered; ) {
    before = packing.covered;
    packing.snakes.forEach(({ cells }, snake) => {
      const isSpare = cells.length > Math.max(2, minLength) && !kept.has(cells[cells.length - 1]);
      if (isSpare && packing.covered > wanted) packing.dropCell(snake);
    });
  }
}

/** Where one chain of arrows, from the last wave back to the first, has each blocked by the next. */
function cellsThatHoldWaves(packing: Packing): Set<number> {
  const { snakes, owner } = packing;
  const kept = new Set<number>();
  let waiting = snakes.find(({ wave }) => wave === packing.waves);
  while (waiting && waiting.wave > 1) {
    const earlier = waiting.wave - 1;
    const lane = packing.laneOf(waiting);
    const cell = lane.find((each) => snakes[owner[each]]?.wave === earlier) as number;
    kept.add(cell);
    waiting = snakes[owner[cell]];
  }
  return kept;
}
