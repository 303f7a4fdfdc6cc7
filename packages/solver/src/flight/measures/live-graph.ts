import type { Graph } from '../search/explore';
import { tokenOf } from '../ways/model';
import { clearedAt } from '../ways/position';

export function isTight(legal: number, safe: number): boolean {
  return legal > 0 && 2 * safe <= legal;
}

/** A graph whose live positions are known, and ranked from 1: each after all that it leads to. */
export interface LiveGraph extends Graph {
  /** By node: its rank, or 0 if it is lost. */
  readonly rankOf: Int32Array;
  /** The highest rank: that of the start, unless the start is lost. */
  readonly ranks: number;
  /** By rank, a row of `stride` numbers. */
  readonly rows: Int32Array;
  readonly stride: number;
  /** The ranks that the safe moves lead to: those of rank 1, then of rank 2, and so on. */
  readonly safeEdges: Int32Array;
}

/** A row has the node, how many moves are safe, then the tokens whose move is fatal, as bits. */
export const NODE = 0;
export const SAFE = 1;
const TRAPS = 2;

export function liveGraphOf(graph: Graph): LiveGraph {
  const { space, size, firstEdge, edges, order } = graph;
  const { model, keys } = space;
  const stride = TRAPS + model.words;
  const rankOf = new Int32Array(size);
  const rows = new Int32Array((size + 1) * stride);
  const safeEdges = new Int32Array((firstEdge[size] >> 1) + 1);
  let safeEnd = 0;
  let ranks = 0;
  for (let i = size - 1; i >= 0; i--) {
    const node = order ? order[i] : i;
    const first = firstEdge[node];
    const end = firstEdge[node + 1];
    const row = (ranks + 1) * stride;
    const safeStart = safeEnd;
    let firstTraps = 0;
    for (let edge = first; edge < end; edge += 2) {
      const token = tokenOf(edges[edge]);
      const child = rankOf[edges[edge + 1]];
      const isFatal = (child - 1) >>> 31;
      if (token < 32) firstTraps |= isFatal << token;
      else rows[row + TRAPS + (token >> 5)] |= isFatal << token;
      // Writing each and keeping some is faster than a branch that cannot be predicted.
      safeEdges[safeEnd] = child;
      safeEnd += isFatal ^ 1;
    }
    const safe = safeEnd - safeStart;
    if (
      safe > 0 ||
      (first === end && clearedAt(model, keys, node * model.words) === model.arrowCount)
    ) {
      rankOf[node] = ++ranks;
      rows[row + NODE] = node;
      rows[row + SAFE] = safe;
      rows[row + TRAPS] = firstTraps;
    } else for (let word = TRAPS + 1; word < stride; word++) rows[row + word] = 0;
  }
  return { space, size, firstEdge, edges, order, rankOf, ranks, rows, stride, safeEdges };
}

/** 1 if the position ranked `rank` has a fatal move that the one ranked `previous` did not. */
export function newTrap({ rows, stride }: LiveGraph, rank: number, previous: number): number {
  const now = rank * stride;
  const then = previous * stride;
  // The first word stands outside the loop, which then costs a one-word board nothing.
  let traps = rows[now + TRAPS] & ~rows[then + TRAPS];
  for (let word = TRAPS + 1; word < stride; word++) traps |= rows[now + word] & ~rows[then + word];
  return (traps | -traps) >>> 31;
}

/** Calls `visit` for each fatal move from a live position, nearest to the start first. */
export function forEachTrap(
  { size, firstEdge, edges, rankOf }: LiveGraph,
  visit: (from: number, move: number, to: number) => void,
): void {
  for (let node = 0; node < size; node++) {
    if (rankOf[node] === 0) continue;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      if (rankOf[edges[edge + 1]] === 0) visit(node, edges[edge], edges[edge + 1]);
    }
  }
}
