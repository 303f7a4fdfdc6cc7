import type { Random } from '../random';
import type { Board } from './board';
import { pickWeighted } from './weighted';

/** Quarter turns clockwise: none, right and left. */
const TURNS = [0, 1, 3];

const STRAIGHT = 5;
const U_TURN = 1.5;
const STAIRCASE = 0.15;
/**
 * By how many open neighbours the next cell has. Few means that the body lies along what is there
 * already, which makes nested bends and leaves no pockets; none would end the arrow early.
 */
const SNUGNESS = [0.5, 5, 2.5, 1];

/** Grows an arrow's tail over open cells, in long runs, until it has `length` cells or no room. */
export function growBody(board: Board, snake: number, length: number, random: Random): void {
  const { cells, heading } = board.snakes[snake];
  const lastStep = cells.length > 1 ? cells[cells.length - 1] - cells[cells.length - 2] : undefined;
  let travel = board.steps.indexOf(lastStep ?? -board.steps[heading]);
  let lastTurn = 0;
  while (cells.length < length) {
    const end = cells[cells.length - 1];
    const cellAfter = (turn: number) => end + board.steps[(travel + turn) % 4];
    const turn = pickWeighted(random, cells.length === 1 ? [0] : TURNS, (each) => {
      const cell = cellAfter(each);
      if (!board.isOpen(cell)) return 0;
      return graceOf(each, lastTurn) * SNUGNESS[board.openNeighbours(cell)];
    });
    if (turn === undefined) return;
    board.addCell(snake, cellAfter(turn));
    travel = (travel + turn) % 4;
    lastTurn = turn;
  }
}

function graceOf(turn: number, lastTurn: number): number {
  if (turn === 0) return STRAIGHT;
  if (lastTurn === 0) return 1;
  return turn === lastTurn ? U_TURN : STAIRCASE;
}
