import type { Task } from '@arrow-exodus/core/internal';
import { childrenFirst } from './graph';
import { forEachTrap, type LiveGraph } from './live-graph';

/** How many more moves a doomed player can make, over the fatal moves from live positions. */
export interface TrapDepth {
  readonly mean: number;
  readonly max: number;
}

/** The graph must hold the play after a loss too. */
export function* trapDepthOf(graph: LiveGraph): Task<TrapDepth> {
  const { positions, size, firstEdge, edges } = graph;
  const longestFrom = new Int32Array(size);
  yield* childrenFirst(graph, (node) => {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      longestFrom[node] = Math.max(longestFrom[node], 1 + longestFrom[edges[edge + 1]]);
    }
  });
  let count = 0;
  let sum = 0;
  let max = 0;
  yield* forEachTrap(graph, (from, _move, to) => {
    const copies = positions.copiesOf(from);
    count += copies;
    sum += copies * longestFrom[to];
    max = Math.max(max, longestFrom[to]);
  });
  return { mean: sum / (count || 1), max };
}
