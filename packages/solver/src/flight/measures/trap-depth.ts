import type { TrapDepth } from '../results';
import { explore } from '../search/explore';
import { spaceOf } from '../search/search';
import type { Model } from '../ways/model';
import { forEachTrap, type LiveGraph, liveGraphOf } from './live-graph';

/** Gives nothing when out of budget. */
export function trapDepthOf(pruned: LiveGraph, budget: number): TrapDepth | undefined {
  if (pruned.ranks === pruned.size) return { mean: 0, max: 0 };
  const graph = wholeGraphOf(pruned.space.model, budget);
  if (!graph) return undefined;

  const { size, firstEdge, edges, order } = graph;
  const longestFrom = new Int32Array(size);
  for (let i = size - 1; i >= 0; i--) {
    const node = order ? order[i] : i;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      longestFrom[node] = Math.max(longestFrom[node], 1 + longestFrom[edges[edge + 1]]);
    }
  }
  let count = 0;
  let sum = 0;
  let max = 0;
  forEachTrap(graph, (_from, _move, to) => {
    count++;
    sum += longestFrom[to];
    max = Math.max(max, longestFrom[to]);
  });
  return { mean: sum / count, max };
}

/** With the play after a loss, which the prunes cut off. */
function wholeGraphOf(model: Model, budget: number): LiveGraph | undefined {
  const graph = explore({ space: spaceOf(model), budget });
  return graph && liveGraphOf(graph);
}
