import type { Task } from '@arrow-exodus/core/internal';
import { childrenFirst, START } from '../../graph/graph';
import { isLive, type LiveGraph } from '../../graph/live-graph';
import type { PositionStore } from '../measure/position-store';
import { ARGUED_PER_PAUSE } from './explained-share';
import { SHORT } from './proof';
import type { Refuter } from './refuter';

/** Reasoners 0 to `SHORT`. A trap of this size is one that none of them sees. */
const REASONERS = SHORT + 1;

/** The chance of a win for each reasoner, and the first of them that always wins. */
export function* reasonerOf(
  graph: LiveGraph<PositionStore>,
  refuter: Refuter,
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
        sizeAt[child] = refuter.sizeAt(store.keys, child * store.model.words);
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
