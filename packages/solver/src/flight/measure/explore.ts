import type { Task } from '@arrow-exodus/core/internal';
import { EDGES_PER_PAUSE, type Graph, parentsFirst, START } from '../../graph/graph';
import { Scratch } from '../../graph/scratch';
import { searchProgress } from '../../meter';
import { AHEAD, BATCH, type PositionStore, roomToExpand } from './position-store';
import type { Search } from './search';
import { withSymmetricEdges } from './symmetry';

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
export function* explore(
  search: Search,
  scratch = new Scratch(),
): Task<Graph<PositionStore> | undefined> {
  const { store, budget, isLost } = search;
  const mostEdges = Math.max(LEAST_EDGES, EDGES_PER_POSITION * budget);
  const run = Math.ceil((isLost ? TESTED_PER_PAUSE : EDGES_PER_PAUSE) / store.moveCount);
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
    const progress = searchProgress(store.count - START, budget);
    if (progress.done > budget || firstEdge[node] > 2 * mostEdges) return undefined;
    if (node === store.count) {
      const graph = { positions: store, size: node, firstEdge, edges, progress, reach };
      if (!store.model.hasSteppersOrSliders) return graph;
      return { ...graph, order: yield* parentsFirst(graph), reach: node };
    }
    yield progress;
    draft.edges = yield* scratch.growing('edges', AHEAD * firstEdge[node], progress);
    yield* store.makingRoom(progress);
  }
}

/**
 * Expands up to `run` more nodes. Without steppers and sliders, all lines to a position are equally long. Then the
 * table need hold only the layer being built, which keeps it in the processor's cache.
 */
function advance(
  draft: Draft,
  { store, budget, isLost }: Search,
  run: number,
  scratch: Scratch,
): void {
  const { model, classes } = store;
  const batch = isLost || classes.length > 0 ? 1 : Math.min(run, BATCH);
  const room = batch * roomToExpand(model);
  const most = Math.min(Math.floor(budget) + START, 1 << 29);
  let { firstEdge, edges, node, layerEnd } = draft;
  let end = firstEdge[node];
  for (const last = node + run; node < last && node < store.count && store.count <= most; ) {
    if (node === layerEnd) {
      layerEnd = store.count;
      if (!model.hasSteppersOrSliders) store.forget();
      if (layerEnd >= firstEdge.length) firstEdge = scratch.ints('firstEdge', layerEnd + 1);
    }
    const to = Math.min(node + batch, layerEnd);
    if (end + room > edges.length) edges = scratch.ints('edges', end + room);
    if (!isLost?.(node)) end = store.expandAll(node, to, edges, end, most, firstEdge);
    if (classes.length > 0) end = withSymmetricEdges(classes, edges, firstEdge[node], end);
    draft.reach = Math.max(draft.reach, store.count - node);
    node = to;
    firstEdge[node] = end;
  }
  draft.firstEdge = firstEdge;
  draft.edges = edges;
  draft.node = node;
  draft.layerEnd = layerEnd;
}
