// The measure `lookaheadWin`, by dynamic programming over the game graph.
//
// It models a player who picks at random, but who first looks a few moves ahead and shuns a move
// after which play must get stuck that soon. Every safe move passes that test, and so does a fatal
// move whose loss shows only later. A depth-limited search tells which fatal moves those are.
import type { Task } from '@arrow-exodus/core/internal';
import { childrenFirst, START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import { type PositionStore, roomToExpand } from './position-store';

/** The look past each trap has no memo and no budget, so it is kept short. */
export const FARTHEST_LOOKAHEAD = 8;
const EDGES_PER_PAUSE = 256;

/** The chance of a win by a player who picks among the moves that leave `moves` more to make. */
export function* lookaheadWinOf(graph: LiveGraph<PositionStore>, moves: number): Task<number> {
  const { positions: store, size, firstEdge, edges } = graph;
  const stack = new Int32Array(moves * roomToExpand(store.model));

  function lasts(node: number, more: number, first: number): boolean {
    if (more === 0) return true;
    // One move is enough to go on with, as a rule, and storing them all would cost memory.
    for (const most of [store.count, 1 << 29]) {
      const end = store.expand(node, stack, first, most);
      const isWhole = store.count <= most;
      for (let i = first; i < end; i += 2) if (lasts(stack[i + 1], more - 1, end)) return true;
      if (isWhole) break;
    }
    return false;
  }

  const chances = new Float64Array(size);
  const evaluate = (node: number) => {
    if (!isLive(graph, node)) return;
    let choices = 0;
    let sum = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const child = edges[edge + 1];
      sum += chances[child];
      if (isLive(graph, child) || lasts(child, moves, 0)) choices++;
    }
    chances[node] = choices === 0 ? 1 : sum / choices;
  };
  yield* childrenFirst(graph, evaluate, EDGES_PER_PAUSE);
  return chances[START];
}
