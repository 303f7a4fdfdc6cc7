// Builds the graph of every position that play can reach, by breadth-first search.
//
// The exact measures are sums over all lines of play, so no line can be left out. Two things keep
// the graph small all the same. Symmetric positions are stored once (symmetry.ts), and play is not
// followed past a position that a simple count shows to be lost (cardinality-bounds.ts).
import type { Task } from '@arrow-exodus/core/internal';
import { EDGES_PER_PAUSE, type Graph, parentsFirst, START } from '../../graph/graph';
import { Scratch } from '../../graph/scratch';
import { searchProgress } from '../../meter';
import type { Model } from '../compile/model';
import type { StartOrder } from '../decide/topological-pass';
import {
  beatBounds,
  breaksAny,
  masksOf,
  NO_BOUNDS,
  type Prune,
  wallBounds,
} from './cardinality-bounds';
import { moveTablesOf } from './move-table';
import { MultiWordPositions } from './multi-word-positions';
import { OneWordPositions } from './one-word-positions';
import { AHEAD, BATCH, type PositionStore, roomToExpand } from './position-store';
import {
  inFixedOrder,
  type SymmetryClasses,
  symmetryClassesOf,
  withSymmetricEdges,
} from './symmetry';

/** The positions of a search, and what keeps it small. */
export interface Search {
  readonly store: PositionStore;
  readonly budget: number;
  /** A further test for lost positions, beyond the store's bounds. */
  readonly isLost?: (node: number) => boolean;
}

/** The others spare more positions, but do not clearly save what they cost. */
const PRUNES_THAT_PAY: readonly Prune[] = ['stranded', 'walls'];

export function storeOf(
  whole: Model,
  classes: SymmetryClasses,
  bounds = NO_BOUNDS,
  scratch = new Scratch(),
): PositionStore {
  const model = inFixedOrder(whole, classes);
  const tables = moveTablesOf(model);
  return tables && model.words === 1
    ? new OneWordPositions(model, classes, tables, bounds, scratch)
    : new MultiWordPositions(model, classes, tables, bounds, scratch);
}

export interface SearchSettings {
  readonly budget: number;
  readonly prunes?: readonly Prune[];
  /** Stores a position that is plainly lost all the same, for the measures that look at it. */
  readonly keepsLost?: boolean;
  readonly classes?: SymmetryClasses;
  readonly scratch?: Scratch;
  /** One more test for lost positions, given the words that hold one and where it begins. */
  readonly hasProofOfLoss?: (words: Int32Array, at: number) => boolean;
}

/** For a board whose start has no stranded arrow and no deadlock. */
export function searchOf({ precedence, order }: StartOrder, settings: SearchSettings): Search {
  const { model } = precedence;
  const { budget, prunes = PRUNES_THAT_PAY, keepsLost = false, scratch, hasProofOfLoss } = settings;
  const classes = settings.classes ?? symmetryClassesOf(model);
  const store = storeOf(
    model,
    classes,
    { always: wallBounds(precedence, prunes), keepsLost },
    scratch,
  );
  const byDepth = beatBounds(precedence, order, prunes).map(masksOf);
  function isLost(node: number): boolean {
    const at = node * model.words;
    const bounds = byDepth[model.pieces.length - store.piecesLeft(node)] ?? [];
    return breaksAny(bounds, store.keys, at) || Boolean(hasProofOfLoss?.(store.keys, at));
  }
  return { store, budget, isLost: hasProofOfLoss || byDepth.length > 0 ? isLost : undefined };
}

/**
 * Symmetry gives a position many edges, so that a budget of positions alone would not bound memory.
 */
const EDGES_PER_POSITION = 16;
const LEAST_EDGES = 8_000_000;
/** Edges between pauses, when each position may need a reason. */
const TESTED_PER_PAUSE = 256;

/** A graph whose nodes below `node` have their edges. */
interface PartialGraph {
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
  const partial = {
    firstEdge: scratch.ints('firstEdge', 1024).fill(0, 0, START + 1),
    edges: scratch.ints('edges', 4096),
    node: START,
    layerEnd: START,
    reach: 1,
  };
  for (;;) {
    advance(partial, search, run, scratch);
    const { firstEdge, edges, node, reach } = partial;
    const progress = searchProgress(store.count - START, budget);
    if (progress.done > budget || firstEdge[node] > 2 * mostEdges) return undefined;
    if (node === store.count) {
      const graph = { positions: store, size: node, firstEdge, edges, progress, reach };
      if (!store.model.hasSteppersOrSliders) return graph;
      return { ...graph, order: yield* parentsFirst(graph), reach: node };
    }
    yield progress;
    partial.edges = yield* scratch.grow('edges', AHEAD * firstEdge[node], progress);
    yield* store.makeRoom(progress);
  }
}

/**
 * Expands up to `run` more nodes. Without steppers and sliders, all lines to a position are equally
 * long. Then the table need hold only the layer being built, which keeps it in the processor's
 * cache.
 */
function advance(
  partial: PartialGraph,
  { store, budget, isLost }: Search,
  run: number,
  scratch: Scratch,
): void {
  const { model, classes } = store;
  const batch = isLost || classes.length > 0 ? 1 : Math.min(run, BATCH);
  const room = batch * roomToExpand(model);
  const most = Math.min(Math.floor(budget) + START, 1 << 29);
  let { firstEdge, edges, node, layerEnd } = partial;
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
    partial.reach = Math.max(partial.reach, store.count - node);
    node = to;
    firstEdge[node] = end;
  }
  partial.firstEdge = firstEdge;
  partial.edges = edges;
  partial.node = node;
  partial.layerEnd = layerEnd;
}
