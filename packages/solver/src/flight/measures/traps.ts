import { clearedBy, tokenOf } from '../board';
import { arrowsIn, SHORT } from '../reasons/proof';
import type { Reason } from '../reasons/reason';
import type { Refuter } from '../reasons/refuter';
import type { Traps } from '../results';
import type { Graph } from '../search/explore';
import { shortestLines } from './shortest-lines';

/** Asks for a short reason after every fatal move in a graph of live positions. */
export function trapsOf(graph: Graph, refuter: Refuter): { explainedShare: number; traps: Traps } {
  const { space, size, firstEdge, edges } = graph;
  const { board } = space;
  const { depths, cleared, lineTo } = shortestLines(graph);
  const kindAt = new Map<number, Reason['kind'] | 'none'>();
  const explained: Partial<Record<Reason['kind'], number>> = {};
  /** By arrow, the shallowest position in which its move is fatal and has no short reason. */
  const unexplainedAt = new Map<number, number>();
  let count = 0;
  let explainedCount = 0;

  for (let position = size - 1; position >= 0; position--) {
    for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
      if (edges[edge + 1] >= 0) continue;
      const move = edges[edge];
      const node = ~edges[edge + 1];
      let kind = kindAt.get(node);
      if (!kind) {
        const moment = {
          words: space.keys,
          at: node * board.words,
          depth: depths[position] + 1,
          cleared: cleared[position] + clearedBy(board, move),
        };
        const proof = refuter.refute(moment, SHORT);
        kind = proof && arrowsIn(board, proof.tokens) <= SHORT ? proof.kind : 'none';
        kindAt.set(node, kind);
      }
      count++;
      if (kind === 'none') {
        const { arrow } = board.tokens[tokenOf(move)];
        const known = unexplainedAt.get(arrow);
        if (known === undefined || depths[position] < depths[known])
          unexplainedAt.set(arrow, position);
      } else {
        explained[kind] = (explained[kind] ?? 0) + 1;
        explainedCount++;
      }
    }
  }
  const unexplained = [...unexplainedAt].map(([arrow, position]) => [...lineTo(position), arrow]);
  const explainedShare = count === 0 ? 1 : explainedCount / count;
  return { explainedShare, traps: { count, explained, unexplained } };
}
