import { SHORT } from '../reasons/proof';
import type { Refuter } from '../reasons/refuter';
import { type LiveGraph, NODE } from './live-graph';

/** Reasoners 0 to `SHORT`. A trap of this size is one that none of them sees. */
const REASONERS = SHORT + 1;

/** The chance of a win for each reasoner, and the first of them that always wins. */
export function reasonerOf(
  { space, size, firstEdge, edges, rankOf, ranks, rows, stride }: LiveGraph,
  refuter: Refuter,
): { reasonerWin: number[]; grade?: number } {
  const sizeAt = new Int8Array(size).fill(-1);
  const chances = new Float64Array((ranks + 1) * REASONERS);
  const unseen = new Int32Array(REASONERS);
  // Every reasoner can come to every live position, so the deepest trap gives the grade.
  let grade = 0;
  for (let rank = 1; rank <= ranks; rank++) {
    const node = rows[rank * stride + NODE];
    const row = rank * REASONERS;
    let safe = 0;
    unseen.fill(0);
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
      const child = edges[edge + 1];
      if (rankOf[child] > 0) {
        safe++;
        for (let k = 0; k < REASONERS; k++) {
          chances[row + k] += chances[rankOf[child] * REASONERS + k];
        }
        continue;
      }
      if (sizeAt[child] < 0) {
        sizeAt[child] = refuter.sizeAt(space.keys, child * space.model.words);
        grade = Math.max(grade, sizeAt[child]);
      }
      for (let k = 0; k < sizeAt[child]; k++) unseen[k]++;
    }
    for (let k = 0; k < REASONERS; k++) {
      chances[row + k] = safe === 0 ? 1 : chances[row + k] / (safe + unseen[k]);
    }
  }
  return {
    reasonerWin: [...chances.subarray(ranks * REASONERS)],
    ...(grade < REASONERS && { grade }),
  };
}
