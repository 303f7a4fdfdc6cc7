import { EDGES_PER_PAUSE, type Graph, parentsFirst, START } from '../../graph/graph';
import { Scratch } from '../../graph/scratch';
import type { Work } from '../../work';
import { withKinEdges } from './kin';
import type { Search } from './search';
import { AHEAD, BATCH, roomToExpand, type Space } from './space';

/** Kin give a position many edges, so that a budget of positions alone would not bound memory. */
const EDGES_PER_POSITION = 16;
const LEAST_EDGES = 8_000_000;
/** Edges between pauses, when each position may need a reason. */
const TESTED_PER_PAUSE = 256;

/** A graph whose nodes below `node` have their edges. */
interface Draft {
  firstEdge: Int32Array;
  edges: Int32Array;
  node: number;
  layerEnd: number;
  reach: number;
}

/**
 * Every position that can be reached without passing one that is plainly lost, breadth first and
 * allocating only to grow. Gives nothing when out of budget.
 */
export function* explore(search: Search, scratch = new Scratch()): Work<Graph<Space> | undefined> {
  const { space, budget, isLost } = search;
  const mostEdges = Math.max(LEAST_EDGES, EDGES_PER_POSITION * budget);
  const run = Math.ceil((isLost ? TESTED_PER_PAUSE : EDGES_PER_PAUSE) / space.moveCount);
  const draft = {
    firstEdge: scratch.ints('firstEdge', 1024).fill(0, 0, START + 1),
    edges: scratch.ints('edges', 4096),
    node: START,
    layerEnd: START,
    reach: 1,
  };
  for (;;) {
    advance(draft, search, run, scratch);
    const { firstEdge, edges, node, reach } = draft;
    const progress = { done: space.count - START, total: budget };
    if (progress.done > budget || firstEdge[node] > 2 * mostEdges) return undefined;
    if (node === space.count) {
      const graph = { positions: space, size: node, firstEdge, edges, progress, reach };
      if (!space.model.hasRovers) return graph;
      return { ...graph, order: yield* parentsFirst(graph), reach: node };
    }
    yield progress;
    draft.edges = yield* scratch.growing('edges', AHEAD * firstEdge[node], progress);
    yield* space.makingRoom(progress);
  }
}

/**
 * Expands up to `run` more nodes. Without rovers, all lines to a position are equally long. Then the
 * table need hold only the layer being built, which keeps it in the processor's cache.
 */
function advance(
  draft: Draft,
  { space, budget, isLost }: Search,
  run: number,
  scratch: Scratch,
): void {
  const { model, kin } = space;
  const batch = isLost || kin.length > 0 ? 1 : Math.min(run, BATCH);
  const room = batch * roomToExpand(model);
  const most = Math.min(Math.floor(budget) + START, 1 << 29);
  let { firstEdge, edges, node, layerEnd } = draft;
  let end = firstEdge[node];
  for (const last = node + run; node < last && node < space.count && space.count <= most; ) {
    if (node === layerEnd) {
      layerEnd = space.count;
      if (!model.hasRovers) space.forget();
      if (layerEnd >= firstEdge.length) firstEdge = scratch.ints('firstEdge', layerEnd + 1);
    }
    const to = Math.min(node + batch, layerEnd);
    if (end + room > edges.length) edges = scratch.ints('edges', end + room);
    if (!isLost?.(node)) end = space.expandAll(node, to, edges, end, most, firstEdge);
    if (kin.length > 0) end = withKinEdges(kin, edges, firstEdge[node], end);
    draft.reach = Math.max(draft.reach, space.count - node);
    node = to;
    firstEdge[node] = end;
  }
  draft.firstEdge = firstEdge;
  draft.edges = edges;
  draft.node = node;
  draft.layerEnd = layerEnd;
}
