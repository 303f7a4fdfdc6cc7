import type { Random } from '../../random';
import type { Lane } from './lanes';
import type { Packing } from './packing';
import { pickWeighted } from './weighted';

/** Quarter turns clockwise: none, right and left. */
const TURNS = [0, 1, 3];

const STRAIGHT = 5;
const U_TURN = 1.5;
const STAIRCASE = 0.15;
/**
 * By how many ways on the next cell has. Few means that the body lies along what is there already,
 * which makes nested bends and leaves no pockets; none would end the arrow early.
 */
const SNUGNESS = [0.5, 5, 2.5, 1];

/** Holds the cells of a new arrow at a lane's front: `length` of them, or as many as fit. */
export function growArrow(packing: Packing, lane: Lane, length: number, random: Random): number[] {
  const cells = [lane.front, lane.front - packing.shape.steps[lane.heading]];
  for (const cell of cells) packing.hold(cell);
  growTail(packing, cells, length, random, (cell) => {
    packing.hold(cell);
    cells.push(cell);
  });
  return cells;
}

/** Leads a tail over open cells, in long runs. `take` must add each to `cells`. */
export function growTail(
  packing: Packing,
  cells: readonly number[],
  length: number,
  random: Random,
  take: (cell: number) => void,
): void {
  const { steps } = packing.shape;
  const { bend, minLength } = packing.cover;
  let travel = steps.indexOf(cells[cells.length - 1] - cells[cells.length - 2]);
  let lastTurn = 0;
  while (cells.length < length) {
    const end = cells[cells.length - 1];
    const stepAfter = (turn: number) => steps[(travel + turn) % 4];
    const turn = pickWeighted(random, TURNS, (each) => {
      if (!packing.canEnter(end, stepAfter(each))) return 0;
      const waysOn = packing.waysOn(end + stepAfter(each));
      // A cell with no way on is lost unless it is taken now.
      const isLastCall = waysOn === 0 && cells.length + 1 >= Math.max(minLength, length * 0.6);
      return graceOf(each, lastTurn, bend) * (isLastCall ? 50 : SNUGNESS[waysOn]);
    });
    if (turn === undefined) return;
    take(end + stepAfter(turn));
    travel = (travel + turn) % 4;
    lastTurn = turn;
  }
}

function graceOf(turn: number, lastTurn: number, bend: number): number {
  if (turn === 0) return STRAIGHT * (1.01 - bend) * (1.01 - bend);
  const style = lastTurn === 0 ? 1 : turn === lastTurn ? U_TURN : STAIRCASE;
  return style * bend * bend;
}
