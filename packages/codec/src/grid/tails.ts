import { type Cell, cellAhead, DIRECTIONS, turnClockwise } from '@arrow-exodus/core';
import { badGrid, type Line } from './lines';
import { TAIL_SIDES } from './signs';

const ADVICE = 'write its cells as u, r, d or l, each naming the way to the head';

/** The tail of each head. A drawing that could be read in two ways is refused. */
export function traceTails(
  signs: readonly string[][],
  heads: readonly Cell[],
  rows: readonly Line[],
): Cell[][] {
  const owners = new Map<number, Cell>();
  const placeOf = ([x, y]: Cell) => y * signs[0].length + x;
  const unclear = (cell: Cell, cause: string) =>
    badGrid(rows[cell[1]], 'unclear-tail', `${cause}: ${ADVICE}`, { cell });

  const nextCell = (from: Cell, head: Cell): Cell | undefined => {
    const joined = DIRECTIONS.flatMap((dir) => {
      const cell = cellAhead(from, dir);
      const sides = TAIL_SIDES[signs[cell[1]]?.[cell[0]]];
      const facesBack = sides?.includes(turnClockwise(dir, 2));
      return facesBack && owners.get(placeOf(cell)) !== head ? [cell] : [];
    });
    if (joined.length > 1) throw unclear(from, `the tail forks at ${from}`);
    return joined[0];
  };

  const tails = heads.map((head) => {
    const tail: Cell[] = [];
    for (let cell = nextCell(head, head); cell; cell = nextCell(cell, head)) {
      if (owners.has(placeOf(cell))) {
        throw unclear(cell, `the tail at (${cell}) joins two heads`);
      }
      owners.set(placeOf(cell), head);
      tail.push(cell);
    }
    return tail;
  });

  for (const [y, row] of signs.entries()) {
    const x = row.findIndex((sign, x) => sign in TAIL_SIDES && !owners.has(placeOf([x, y])));
    if (x < 0) continue;
    const cause = `"${row[x]}" at (${x},${y}) is a tail cell, but leads to no arrow head`;
    throw badGrid(rows[y], 'loose-tail', cause, { cell: [x, y], found: row[x] });
  }
  return tails;
}
