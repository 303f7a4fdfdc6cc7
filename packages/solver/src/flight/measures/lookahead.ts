import { badOption } from '../../input';
import { roomToExpand } from '../search/space';
import { type LiveGraph, NODE } from './live-graph';

/** The look past each trap has no memo and no budget, so it is kept short. */
const FARTHEST = 8;

export function checkLookahead(moves: number | undefined): void {
  if (moves === undefined || (Number.isInteger(moves) && moves >= 0 && moves <= FARTHEST)) return;
  throw badOption('lookahead', `expected a whole number from 0 to ${FARTHEST}, found ${moves}`);
}

/** The chance of a win by a player who picks among the moves that leave `moves` more to make. */
export function lookaheadWinOf(graph: LiveGraph, moves: number): number {
  const { space, firstEdge, edges, rankOf, ranks, rows, stride } = graph;
  const stack = new Int32Array(moves * roomToExpand(space.model));

  function lasts(node: number, more: number, first: number): boolean {
    if (more === 0) return true;
    const end = space.list(node, stack, first);
    if (more === 1) return end > first;
    for (let i = first; i < end; i += 2) {
      if (lasts(space.follow(node, stack[i], stack[i + 1]), more - 1, end)) return true;
    }
    return false;
  }

  const chances = [0];
  for (let rank = 1; rank <= ranks; rank++) {
    const node = rows[rank * stride + NODE];
    let choices = 0;
    let sum = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const child = edges[edge + 1];
      sum += chances[rankOf[child]];
      if (rankOf[child] > 0 || lasts(child, moves, 0)) choices++;
    }
    chances.push(choices === 0 ? 1 : sum / choices);
  }
  return chances[ranks];
}
