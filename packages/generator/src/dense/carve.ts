import type { Random } from '../random';
import { Board } from './board';
import { growBody } from './body';
import { advance, type Lane, lanesOf } from './lanes';
import type { DenseRequest } from './options';
import { onSchedule } from './schedule';
import { pickWeighted } from './weighted';

/** What changes from one attempt to the next. */
export interface Manner {
  /** The mean number of cells that an arrow tries for. */
  readonly length: number;
  /** From -1 to 1. Above 0, waves are held back for the middle; below, they are used up early. */
  readonly thrift: number;
}

const LONGEST_GAP = 3;
const GAPS_FOR_LAST_POCKETS = 3;

/**
 * Fills a board from the edges inwards, first arrow to leave first. A head goes only where its
 * whole route is decided already, so the level can be solved, no route crosses its own tail, and
 * each arrow's wave is known as it is placed.
 */
export function carve(request: DenseRequest, manner: Manner, random: Random): Board {
  const board = new Board(request.width, request.height);
  const lanes = lanesOf(board);
  while (board.covered < request.cells) {
    const ready = lanes.filter((lane) => advance(lane, board));
    const lane = pickWeighted(random, onSchedule(ready, board, request, manner.thrift), appealOf);
    if (!lane) break;
    const snake = board.addHead(lane.front, lane.heading, lane.wave);
    const room = Math.max(2, request.cells - board.covered + 1);
    growBody(board, snake, Math.min(rollLength(manner, random), request.maxLength, room), random);
    const { cells } = board.snakes[snake];
    const gaps = leaveGaps(board, cells, request, random);
    closePockets(board, [...cells, ...gaps], request);
  }
  return board;
}

/** Deep lanes cut through the board, so that arrows do not all point at the nearest edge. */
const appealOf = ({ depth }: Lane) => 1 + depth;

/** Most arrows are a little under the mean, and a few are far over it. */
function rollLength({ length }: Manner, random: Random): number {
  const spread = 0.4 + 2.4 * random.fraction() * random.fraction();
  return Math.max(2, Math.round(length * spread));
}

/** Spends the cells that may stay empty at an even rate, in short runs beside the last arrow. */
function leaveGaps(board: Board, beside: number[], request: DenseRequest, random: Random) {
  const isBehind = () =>
    (board.gaps + GAPS_FOR_LAST_POCKETS) * request.cells < request.spare * board.covered;
  const gaps: number[] = [];
  if (!isBehind()) return gaps;
  for (const from of random.shuffled(beside)) {
    const step = random.shuffled(board.steps).find((each) => board.isOpen(from + each));
    if (step === undefined) continue;
    for (let n = 1; n <= LONGEST_GAP && board.isOpen(from + n * step) && isBehind(); n++) {
      board.addGap(from + n * step);
      gaps.push(from + n * step);
    }
  }
  return gaps;
}

/** A lone open cell joins a tail or stays empty. Only a full board needs an arrow of one cell. */
function closePockets(board: Board, beside: number[], request: DenseRequest): void {
  for (const cell of beside.flatMap((each) => board.steps.map((step) => each + step))) {
    if (!board.isOpen(cell) || board.openNeighbours(cell) > 0) continue;
    const tail = board.steps.find((step) => {
      const cells = board.snakes[board.owner[cell + step]]?.cells ?? [];
      return cells.length > 1 && cells.length < request.maxLength && cells.at(-1) === cell + step;
    });
    const isWanted = board.covered < request.cells;
    if (isWanted && tail !== undefined) board.addCell(board.owner[cell + tail], cell);
    else if (board.gaps < request.spare) board.addGap(cell);
  }
}
