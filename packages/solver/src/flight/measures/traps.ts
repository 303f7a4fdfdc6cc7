import { arrowsIn, SHORT } from '../reasons/proof';
import type { Reason } from '../reasons/reason';
import type { Refuter } from '../reasons/refuter';
import type { Traps } from '../results';
import { tokenOf } from '../ways/model';
import { forEachTrap, type LiveGraph } from './live-graph';

/** Asks for a short reason after every fatal move from a live position. */
export function trapsOf(
  graph: LiveGraph,
  refuter: Refuter,
): { explainedShare: number; traps: Traps } {
  const { model, keys } = graph.space;
  const kindAt = new Array<Reason['kind'] | 'none' | undefined>(graph.size);
  const explained: Partial<Record<Reason['kind'], number>> = {};
  /** By arrow, the first position in which its move is fatal and has no short reason. */
  const unexplainedAt = new Map<number, number>();
  let count = 0;
  let explainedCount = 0;

  function shortReasonAt(node: number): Reason['kind'] | 'none' {
    const proof = refuter.refute(keys, node * model.words, SHORT);
    return proof && arrowsIn(model, proof.tokens) <= SHORT ? proof.kind : 'none';
  }

  forEachTrap(graph, (from, move, to) => {
    const kind = kindAt[to] ?? shortReasonAt(to);
    kindAt[to] = kind;
    count++;
    if (kind === 'none') {
      const { arrow } = model.tokens[tokenOf(move)];
      if (!unexplainedAt.has(arrow)) unexplainedAt.set(arrow, from);
    } else {
      explained[kind] = (explained[kind] ?? 0) + 1;
      explainedCount++;
    }
  });
  const unexplained = [...unexplainedAt].map(([arrow, node]) => [...lineTo(node, graph), arrow]);
  const explainedShare = count === 0 ? 1 : explainedCount / count;
  return { explainedShare, traps: { count, explained, unexplained } };
}

/** A shortest line to a node: the graph is breadth first, so follow each first edge back. */
function lineTo(end: number, { space, firstEdge, edges }: LiveGraph): number[] {
  const line: number[] = [];
  for (let node = end; node > 0; ) {
    let edge = 0;
    while (edges[edge + 1] !== node) edge += 2;
    line.push(space.model.tokens[tokenOf(edges[edge])].arrow);
    while (firstEdge[node] > edge) node--;
  }
  return line.reverse();
}
