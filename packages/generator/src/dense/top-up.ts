import type { Random } from '../random';
import { type Board, GAP, OPEN } from './board';
import { growBody } from './body';
import type { DenseRequest } from './options';

/** Arrows grow in turns, by about this many cells, so that none takes all the room. */
const CELLS_PER_TURN = 6;

/**
 * Lengthens arrows into the cells that carving could not reach for want of waves. All of the open
 * middle is taken, even past the fill, as a hole there would be ugly; gaps only as they are needed.
 * No arrow's wave changes, and none comes to cross its own tail.
 */
export function topUp(board: Board, request: DenseRequest, random: Random): void {
  const { maxLength } = request;
  growInTurns(board, (snake) => {
    const length = Math.min(maxLength, board.snakes[snake].cells.length + CELLS_PER_TURN);
    growBody(board, snake, length, random);
  });
  growInTurns(board, (snake) => stretch(board, snake, maxLength, (cell) => board.isOpen(cell)));

  // Routes cross no open cell, but they do cross gaps: those are only for arrows that leave sooner.
  const firstCrossing = firstCrossings(board);
  growInTurns(board, (snake) => {
    const isUsable = (cell: number) =>
      board.covered < request.cells &&
      (board.owner[cell] === GAP || board.owner[cell] === OPEN) &&
      firstCrossing[cell] > board.snakes[snake].wave;
    stretch(board, snake, maxLength, isUsable);
  });
}

/** An arrow that could not grow once never can again, as room only shrinks. */
function growInTurns(board: Board, grow: (snake: number) => void): void {
  let growing = [...board.snakes.keys()];
  while (growing.length > 0) {
    growing = growing.filter((snake) => {
      const before = board.covered;
      grow(snake);
      return board.covered > before;
    });
  }
}

/** Adds a cell to the tail, or else pushes one link of the body out sideways into a loop. */
function stretch(
  board: Board,
  snake: number,
  maxLength: number,
  isUsable: (cell: number) => boolean,
): void {
  const { cells } = board.snakes[snake];
  if (cells.length < 2 || cells.length >= maxLength) return;
  const next = board.steps.map((step) => cells[cells.length - 1] + step).find(isUsable);
  if (next !== undefined) {
    board.addCell(snake, next);
    return;
  }
  const canPush = (link: number, step: number) =>
    cells.length + 2 <= maxLength &&
    isUsable(cells[link - 1] + step) &&
    isUsable(cells[link] + step);
  // Link 1 is the neck, which stays in line with the head.
  for (let link = cells.length - 1; link > 1; link--) {
    const step = board.steps.find((each) => canPush(link, each));
    if (step === undefined) continue;
    for (let tip = link; tip < link + CELLS_PER_TURN && canPush(tip, step); tip++) {
      board.addCell(snake, cells[tip] + step, tip);
      board.addCell(snake, cells[tip - 1] + step, tip);
    }
    return;
  }
}

/** By cell, the earliest wave in which an arrow flies across it. */
function firstCrossings(board: Board): number[] {
  const first = new Array<number>(board.owner.length).fill(Number.POSITIVE_INFINITY);
  for (const snake of board.snakes) {
    for (const cell of board.routeOf(snake)) first[cell] = Math.min(first[cell], snake.wave);
  }
  return first;
}
