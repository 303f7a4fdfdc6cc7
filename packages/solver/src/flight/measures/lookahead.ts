import { badOption } from '../../input';
import { clearedBy } from '../board';
import type { Graph } from '../search/explore';
import { roomToExpand } from '../search/space';
import { shortestLines } from './shortest-lines';

/** The look past each trap has no memo and no budget, so it is kept short. */
const FARTHEST = 8;

export function checkLookahead(moves: number | undefined): void {
  if (moves === undefined || (Number.isInteger(moves) && moves >= 0 && moves <= FARTHEST)) return;
  throw badOption('lookahead', `expected a whole number from 0 to ${FARTHEST}, found ${moves}`);
}

/** The chance of a win by a player who picks among the moves that leave `moves` more to make. */
export function lookaheadWinOf(graph: Graph, moves: number): number {
  const { space, size, firstEdge, edges } = graph;
  const { board } = space;
  const { depths, cleared } = shortestLines(graph);
  const stack = new Int32Array(moves * roomToExpand(board));

  function lasts(node: number, depth: number, gone: number, more: number, first: number): boolean {
    if (more === 0) return true;
    const end = space.expand(node, depth, gone, stack, first);
    if (more === 1) return end > first;
    for (let i = first; i < end; i += 2) {
      const child = space.follow(node, depth, stack[i], stack[i + 1]);
      if (lasts(child, depth + 1, gone + clearedBy(board, stack[i]), more - 1, end)) return true;
    }
    return false;
  }

  const chances = new Array<number>(size);
  for (let position = 0; position < size; position++) {
    let choices = 0;
    let sum = 0;
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      const child = edges[edge + 1];
      const gone = cleared[position] + clearedBy(board, edges[edge]);
      if (child >= 0) sum += chances[child];
      if (child >= 0 || lasts(~child, depths[position] + 1, gone, moves, 0)) choices++;
    }
    chances[position] = choices === 0 ? 1 : sum / choices;
  }
  return chances[size - 1];
}
