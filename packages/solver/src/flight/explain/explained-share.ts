import type { Task } from '@arrow-exodus/core/internal';
import { lineTo } from '../../graph/graph';
import { forEachTrap, type LiveGraph } from '../../graph/live-graph';
import { arrowsIn } from '../compile/model';
import { positionAt } from '../compile/position';
import type { PositionStore } from '../measure/position-store';
import type { LossProver } from './prove/loss-prover';
import { SHORT_IN_ARROWS } from './prove/proof';
import type { Reason } from './reason';

/** The fatal moves from all reachable live positions. */
export interface Traps {
  readonly count: number;
  /** How many are explained, by the kind of reason. */
  readonly explained: Readonly<Partial<Record<Reason['kind'], number>>>;
  /** For each arrow with an unexplained fatal move, a shortest line whose last move is one. */
  readonly unexplained: readonly (readonly number[])[];
}

/** Edges between pauses, when each may need a reason. */
export const ARGUED_PER_PAUSE = 16;

/** Asks for a short reason after every fatal move from a live position. */
export function* trapsOf(
  graph: LiveGraph<PositionStore>,
  prover: LossProver,
): Task<{ explainedShare: number; traps: Traps }> {
  const { positions: store } = graph;
  const { model, keys, classes } = store;
  const kindAt = new Array<Reason['kind'] | 'none' | undefined>(graph.size);
  const explained: Partial<Record<Reason['kind'], number>> = {};
  /** By arrow, the first move of it that is fatal and has no short reason. */
  const firstUnexplained = new Map<number, { from: number; piece: number; standIn: number }>();
  let count = 0;
  let explainedCount = 0;

  function shortReasonAt(node: number): Reason['kind'] | 'none' {
    const proof = prover.prove(positionAt(model, keys, node * model.words), SHORT_IN_ARROWS);
    return proof && arrowsIn(model, proof.pieces) <= SHORT_IN_ARROWS ? proof.kind : 'none';
  }

  function visit(from: number, standIn: number, to: number): void {
    const kind = kindAt[to] ?? shortReasonAt(to);
    const copies = store.copiesOf(from);
    kindAt[to] = kind;
    count += copies;
    if (kind !== 'none') {
      explained[kind] = (explained[kind] ?? 0) + copies;
      explainedCount += copies;
    } else if (!firstUnexplained.has(model.pieces[standIn].arrow)) {
      const alike = classes.find((members) => members.includes(standIn)) ?? [standIn];
      for (const piece of alike) {
        firstUnexplained.set(model.pieces[piece].arrow, { from, piece, standIn });
      }
    }
  }
  yield* forEachTrap(graph, visit, ARGUED_PER_PAUSE);

  const unexplained: number[][] = [];
  for (const { from, piece, standIn } of firstUnexplained.values()) {
    // Pieces of one symmetry class may change places in any line.
    const line = lineTo(from, graph).map((move) => (move === piece ? standIn : move));
    unexplained.push([...line, piece].map((move) => model.pieces[move].arrow));
    yield graph.progress;
  }
  const explainedShare = count === 0 ? 1 : explainedCount / count;
  return { explainedShare, traps: { count, explained, unexplained } };
}
