// The graph of a game's positions, in compressed sparse row form. Play always ends, so it has no
// cycle. Nothing in this folder knows any rules: flight levels and custom rules both build such a
// graph.
import type { Progress, Task } from '@arrow-exodus/core/internal';

/** Stands for every position that was plainly lost, and so was never stored. It has no moves. */
export const LOST = 0;
export const START = 1;

/** What the measures need to know of a game's positions, whatever its rules. */
export interface Positions {
  /** Moves are numbered from 0 up to this. A move has the same number in every position. */
  readonly moveCount: number;
  /** Asked only of a position with no moves. */
  isWon(node: number): boolean;
  /** How many pieces a player may have to look at. */
  piecesLeft(node: number): number;
  /**
   * How many positions the node stands for, which differ only in which of some like pieces are
   * left.
   */
  copiesOf(node: number): number;
}

/**
 * The positions that play can reach, as nodes: `LOST`, `START`, and the rest by distance from it.
 */
export interface Graph<P extends Positions = Positions> {
  readonly positions: P;
  /** The nodes are below this. */
  readonly size: number;
  /** A node's edges run from `firstEdge[node]` up to `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  /** Two numbers an edge: the move, and the node that it leads to. */
  readonly edges: Int32Array;
  /**
   * The nodes, each before all that it leads to but `LOST`. Absent when that is their own order.
   */
  readonly order?: Int32Array;
  /** No edge leads further than so many nodes on. Absent when that is not known. */
  readonly reach?: number;
  /** What a pass over the graph reports as it pauses. */
  readonly progress: Progress;
}

/** Edges that a pass reads between pauses: a millisecond's worth, or a few. */
export const EDGES_PER_PAUSE = 1 << 15;

/** Calls `pass` for one run of places in the graph's order after another, and pauses between. */
export function* inRuns(
  { size, firstEdge, progress }: Omit<Graph, 'order'>,
  direction: 'forwards' | 'backwards',
  pass: (from: number, end: number) => void,
  edgesPerPause = EDGES_PER_PAUSE,
): Task<void> {
  const run = Math.ceil((edgesPerPause * size) / (size + firstEdge[size] / 2));
  for (let done = 0; done < size - START; done += run) {
    if (done > 0) yield progress;
    if (direction === 'forwards') pass(START + done, Math.min(size, START + done + run));
    else pass(Math.max(START, size - done - run), size - done);
  }
}

/** Visits each node after all those that it leads to. */
export function childrenFirst(
  graph: Graph,
  visit: (node: number) => void,
  edgesPerPause?: number,
): Task<void> {
  const { order } = graph;
  const pass = (from: number, end: number) => {
    for (let i = end - 1; i >= from; i--) visit(order ? order[i] : i);
  };
  return inRuns(graph, 'backwards', pass, edgesPerPause);
}

/** A graph's `order`. If play can go round in a circle, the nodes on and after it are missing. */
export function* parentsFirst(graph: Omit<Graph, 'order'>): Task<Int32Array> {
  const { size, firstEdge, edges } = graph;
  const parents = new Int32Array(size);
  yield* inRuns(graph, 'forwards', (from, end) => {
    for (let edge = firstEdge[from]; edge < firstEdge[end]; edge += 2) parents[edges[edge + 1]]++;
  });
  parents[LOST] = -1;
  const order = new Int32Array(size);
  let queued = START;
  if (parents[START] === 0) order[queued++] = START;
  yield* inRuns(graph, 'forwards', (from, end) => {
    for (let i = from; i < end && i < queued; i++) {
      for (let edge = firstEdge[order[i]]; edge < firstEdge[order[i] + 1]; edge += 2) {
        if (--parents[edges[edge + 1]] === 0) order[queued++] = edges[edge + 1];
      }
    }
  });
  return order.subarray(0, queued);
}

/**
 * The moves of a shortest line to a node: the graph is breadth first, so follow first edges back.
 */
export function lineTo(end: number, { firstEdge, edges }: Pick<Graph, 'firstEdge' | 'edges'>) {
  const line: number[] = [];
  const firstTo = new Int32Array(end + 1);
  for (let edge = firstEdge[end] - 2; edge >= 0; edge -= 2) {
    if (edges[edge + 1] <= end) firstTo[edges[edge + 1]] = edge;
  }
  for (let node = end; node > START; ) {
    const edge = firstTo[node];
    line.push(edges[edge]);
    while (firstEdge[node] > edge) node--;
  }
  return line.reverse();
}

/** A copy of `array` with at least twice the room, and at least `length`. */
export function grown(array: Int32Array, length = 0): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(Math.max(2 * array.length, length));
  larger.set(array);
  return larger;
}
