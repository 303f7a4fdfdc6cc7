// The measures `reasonerWin` and `grade`, by dynamic programming over the game graph, from the won
// positions back to the start. The reasons themselves are found by `prove/loss-prover.ts`.
//
// Reasoner k is a model of a player who sees every reason that names at most k pieces. It shuns the
// moves that lead straight to one, and picks at random among the rest. So its chance at a position
// is the sum of its chances after the safe moves, divided by the safe moves plus the unseen traps.
import type { Task } from '@arrow-exodus/core/internal';
import { childrenFirst, START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import { positionAt } from '../compile/position';
import type { PositionStore } from '../measure/position-store';
import { ARGUED_PER_PAUSE } from './explained-share';
import type { LossProver } from './prove/loss-prover';
import { SHORT_IN_PIECES } from './prove/proof';

/** Reasoners 0 to `SHORT_IN_PIECES`. A trap of this size is one that none of them sees. */
const REASONERS = SHORT_IN_PIECES + 1;

/** The chance of a win for each reasoner, and the first of them that always wins. */
export function* reasonerMeasuresOf(
  graph: LiveGraph<PositionStore>,
  prover: LossProver,
): Task<{ reasonerWin: number[]; grade?: number }> {
  const { positions: store, size, firstEdge, edges } = graph;
  const sizeAt = new Int8Array(size).fill(-1);
  const chances = new Float64Array(size * REASONERS);
  const unseen = new Int32Array(REASONERS);
  // Every reasoner can come to every live position, so the deepest trap gives the grade.
  let grade = 0;
  function weigh(node: number): void {
    if (!isLive(graph, node)) return;
    const row = node * REASONERS;
    let safe = 0;
    unseen.fill(0);
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const child = edges[edge + 1];
      if (isLive(graph, child)) {
        safe++;
        for (let k = 0; k < REASONERS; k++) chances[row + k] += chances[child * REASONERS + k];
        continue;
      }
      if (sizeAt[child] < 0) {
        const { model, keys } = store;
        sizeAt[child] = prover.smallestSize(positionAt(model, keys, child * model.words));
        grade = Math.max(grade, sizeAt[child]);
      }
      for (let k = 0; k < sizeAt[child]; k++) unseen[k]++;
    }
    for (let k = 0; k < REASONERS; k++) {
      chances[row + k] = safe === 0 ? 1 : chances[row + k] / (safe + unseen[k]);
    }
  }
  yield* childrenFirst(graph, weigh, ARGUED_PER_PAUSE);
  return {
    reasonerWin: [...chances.subarray(START * REASONERS, (START + 1) * REASONERS)],
    ...(grade < REASONERS && { grade }),
  };
}
