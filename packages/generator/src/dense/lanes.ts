import { type Board, OPEN, OUTSIDE } from './board';

/** A row or column, seen from one of its ends. */
export interface Lane {
  /** The way out of the board. */
  readonly heading: number;
  /** The first open cell. Every cell from there to the edge is decided, so a head can go here. */
  front: number;
  /** How many decided cells that is. */
  depth: number;
  /** The wave in which a head at the front would leave. */
  wave: number;
}

export function lanesOf(board: Board): Lane[] {
  const lanes: Lane[] = [];
  board.owner.forEach((owner, front) => {
    if (owner === OUTSIDE) return;
    board.steps.forEach((step, heading) => {
      if (board.owner[front + step] === OUTSIDE) lanes.push({ heading, front, depth: 0, wave: 1 });
    });
  });
  return lanes;
}

/** Moves a lane's front past the cells decided since, and says whether a head can start there. */
export function advance(lane: Lane, board: Board): boolean {
  const inwards = -board.steps[lane.heading];
  for (; board.owner[lane.front] !== OPEN; lane.front += inwards, lane.depth++) {
    const owner = board.owner[lane.front];
    if (owner === OUTSIDE) return false;
    if (owner >= 0) lane.wave = Math.max(lane.wave, board.snakes[owner].wave + 1);
  }
  // A head looks right only in line with its neck, unless there is no room for a neck at all.
  return board.isOpen(lane.front + inwards) || board.openNeighbours(lane.front) === 0;
}
