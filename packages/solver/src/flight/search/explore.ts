import type { Search } from './search';
import { grown, roomToExpand, type Space } from './space';

/** Every position that can be reached without passing one that is plainly lost. */
export interface Graph {
  readonly space: Space;
  /** The positions are the nodes of `space` below this, nearest to the start first. */
  readonly size: number;
  /** A node's edges run from `firstEdge[node]` up to `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  /** Two numbers an edge: the move, and the node that it leads to. */
  readonly edges: Int32Array;
  /** The nodes, each before all that it leads to. Absent when their numbers are that order. */
  readonly order: Int32Array | undefined;
}

/**
 * Builds the graph breadth first, allocating only to grow. Gives nothing when out of budget.
 *
 * Without steppers, all lines to a position are equally long. Then the table need hold only the
 * layer being built, which keeps it in the processor's cache, as depth first cannot.
 */
export function explore({ space, budget, isLost }: Search): Graph | undefined {
  const { hasRovers } = space.model;
  const room = roomToExpand(space.model);
  let firstEdge = new Int32Array(1024);
  let edges = new Int32Array(4096);
  let end = 0;
  let node = 0;
  while (node < space.count) {
    const layerEnd = space.count;
    if (!hasRovers) space.forget();
    if (layerEnd >= firstEdge.length) firstEdge = grown(firstEdge, layerEnd + 1);
    for (; node < layerEnd; node++) {
      if (space.count > budget) return undefined;
      firstEdge[node] = end;
      if (space.breaksQuota(node) || isLost?.(node)) continue;
      if (end + room > edges.length) edges = grown(edges, end + room);
      end = space.expand(node, edges, end, budget);
    }
  }
  firstEdge[node] = end;
  const order = hasRovers ? parentsFirst(node, firstEdge, edges) : undefined;
  return { space, size: node, firstEdge, edges, order };
}

function parentsFirst(size: number, firstEdge: Int32Array, edges: Int32Array): Int32Array {
  const parents = new Int32Array(size);
  for (let edge = 0; edge < firstEdge[size]; edge += 2) parents[edges[edge + 1]]++;
  const order = new Int32Array(size);
  for (let done = 0, queued = 1; done < queued; done++) {
    for (let edge = firstEdge[order[done]]; edge < firstEdge[order[done] + 1]; edge += 2) {
      if (--parents[edges[edge + 1]] === 0) order[queued++] = edges[edge + 1];
    }
  }
  return order;
}
