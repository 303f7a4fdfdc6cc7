import type { TrapDepth } from '../results';
import { explore, type Graph } from '../search/explore';

/** Needs the lost positions too, which the prunes spared. Gives nothing when out of budget. */
export function trapDepthOf(live: Graph, budget: number): TrapDepth | undefined {
  const traps = live.edges
    .subarray(0, live.firstEdge[live.size])
    .filter((to, i) => i & 1 && to < 0);
  if (traps.length === 0) return { mean: 0, max: 0 };
  const all = explore(live.space, { goal: 'all', budget });
  if (typeof all === 'number') return undefined;

  const { size, nodes, firstEdge, edges } = all;
  const longestFrom = new Int32Array(live.space.count);
  for (let position = 0; position < size; position++) {
    let longest = 0;
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      longest = Math.max(longest, 1 + longestFrom[nodes[edges[edge + 1]]]);
    }
    longestFrom[nodes[position]] = longest;
  }
  let sum = 0;
  let max = 0;
  for (const trap of traps) {
    sum += longestFrom[~trap];
    max = Math.max(max, longestFrom[~trap]);
  }
  return { mean: sum / traps.length, max };
}
