// The graph of positions once `expectations.ts` has marked which are live, that is, can still be won.
//
// A move from a live position is safe if it leads to another, and else it is fatal: a trap. A step is
// tight if at most half of its legal moves are safe. This file reads those facts from the graph, for
// the measures that are worked out after the main pass.
import type { Task } from '@arrow-exodus/core/internal';
import { childrenFirst, type Graph, inRuns, type Positions } from './graph';

export function isTight(legal: number, safe: number): boolean {
  return legal > 0 && 2 * safe <= legal;
}

/** A graph whose live positions are known. */
export interface LiveGraph<P extends Positions = Positions> extends Graph<P> {
  /** By node: 0 if it is lost. Else twice one more than its tight floor, plus 1 if it is tight. */
  readonly floors: Int32Array;
  /** By live node, its fatal moves as bits. Past 32 moves, several share a bit. */
  readonly traps: Int32Array;
}

export const isLive = ({ floors }: LiveGraph, node: number): boolean => floors[node] !== 0;

/**
 * Whether the step at `node` is tight, and has a fatal move that the position before it did not.
 */
export function isFresh(graph: LiveGraph, node: number, before: number): boolean {
  if ((graph.floors[node] & 1) === 0) return false;
  if ((graph.traps[node] & ~graph.traps[before]) !== 0) return true;
  if (graph.positions.moveCount <= 32) return false;
  const old = new Set(fatalMovesOf(graph, before));
  return fatalMovesOf(graph, node).some((move) => !old.has(move));
}

export function fatalMovesOf({ firstEdge, edges, floors }: LiveGraph, node: number): number[] {
  const moves: number[] = [];
  for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
    if (floors[edges[edge + 1]] === 0) moves.push(edges[edge]);
  }
  return moves;
}

/** Calls `visit` for each fatal move from a live position, nearest to the start first. */
export function forEachTrap(
  graph: LiveGraph,
  visit: (from: number, move: number, to: number) => void,
  edgesPerPause?: number,
): Task<void> {
  const { firstEdge, edges, floors } = graph;
  const pass = (from: number, end: number) => {
    for (let node = from; node < end; node++) {
      if (floors[node] === 0) continue;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
        if (floors[edges[edge + 1]] === 0) visit(node, edges[edge], edges[edge + 1]);
      }
    }
  };
  return inRuns(graph, 'forwards', pass, edgesPerPause);
}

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
