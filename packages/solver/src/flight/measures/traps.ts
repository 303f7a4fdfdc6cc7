import { lineTo } from '../../graph/graph';
import { forEachTrap, type LiveGraph } from '../../graph/live-graph';
import type { Work } from '../../work';
import { arrowsIn, SHORT } from '../reasons/proof';
import type { Reason } from '../reasons/reason';
import type { Refuter } from '../reasons/refuter';
import type { Traps } from '../results';
import type { Space } from '../search/space';

/** Edges between pauses, when each may need a reason. */
export const ARGUED_PER_PAUSE = 16;

/** Asks for a short reason after every fatal move from a live position. */
export function* trapsOf(
  graph: LiveGraph<Space>,
  refuter: Refuter,
): Work<{ explainedShare: number; traps: Traps }> {
  const { positions: space } = graph;
  const { model, keys, kin } = space;
  const kindAt = new Array<Reason['kind'] | 'none' | undefined>(graph.size);
  const explained: Partial<Record<Reason['kind'], number>> = {};
  /** By arrow, the first move of it that is fatal and has no short reason. */
  const firstUnexplained = new Map<number, { from: number; token: number; standIn: number }>();
  let count = 0;
  let explainedCount = 0;

  function shortReasonAt(node: number): Reason['kind'] | 'none' {
    const proof = refuter.refute(keys, node * model.words, SHORT);
    return proof && arrowsIn(model, proof.tokens) <= SHORT ? proof.kind : 'none';
  }

  function visit(from: number, standIn: number, to: number): void {
    const kind = kindAt[to] ?? shortReasonAt(to);
    const copies = space.copiesOf(from);
    kindAt[to] = kind;
    count += copies;
    if (kind !== 'none') {
      explained[kind] = (explained[kind] ?? 0) + copies;
      explainedCount += copies;
    } else if (!firstUnexplained.has(model.tokens[standIn].arrow)) {
      for (const token of kin.find((family) => family.includes(standIn)) ?? [standIn]) {
        firstUnexplained.set(model.tokens[token].arrow, { from, token, standIn });
      }
    }
  }
  yield* forEachTrap(graph, visit, ARGUED_PER_PAUSE);

  const unexplained: number[][] = [];
  for (const { from, token, standIn } of firstUnexplained.values()) {
    // Kin may change places in any line.
    const line = lineTo(from, graph).map((move) => (move === token ? standIn : move));
    unexplained.push([...line, token].map((move) => model.tokens[move].arrow));
    yield graph.progress;
  }
  const explainedShare = count === 0 ? 1 : explainedCount / count;
  return { explainedShare, traps: { count, explained, unexplained } };
}
