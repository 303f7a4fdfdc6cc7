import type { ProfileStep } from '../results';
import { isTight, type LiveGraph, NODE, newTrap, SAFE } from './live-graph';

/** The careful player's game step by step, by carrying each position's chance forward. */
export function profileOf(graph: LiveGraph): ProfileStep[] {
  const { firstEdge, edges, rankOf, rows, stride } = graph;
  const profile: ProfileStep[] = [];
  // By rank: the chance of being there, and of being there with a trap that is new.
  let layer = new Map([[graph.ranks, { chance: 1, withNewTrap: 1 }]]);
  for (;;) {
    const sum = { width: 0, safe: 0, tight: 0, fresh: 0, reach: 0 };
    const next: typeof layer = new Map();
    for (const [rank, { chance, withNewTrap }] of layer) {
      const node = rows[rank * stride + NODE];
      const legal = (firstEdge[node + 1] - firstEdge[node]) / 2;
      if (legal === 0) continue;
      const safe = rows[rank * stride + SAFE];
      sum.reach += chance;
      sum.width += chance * legal;
      sum.safe += chance * safe;
      if (isTight(legal, safe)) {
        sum.tight += chance;
        sum.fresh += withNewTrap;
      }
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
        const child = rankOf[edges[edge + 1]];
        if (child === 0) continue;
        const there = next.get(child) ?? { chance: 0, withNewTrap: 0 };
        there.chance += chance / safe;
        there.withNewTrap += (newTrap(graph, child, rank) * chance) / safe;
        next.set(child, there);
      }
    }
    const { width, safe, tight, fresh, reach } = sum;
    if (reach === 0) return profile;
    profile.push({
      width: width / reach,
      safe: safe / reach,
      tight: tight / reach,
      fresh: fresh / reach,
      reach: Math.min(1, reach),
    });
    layer = next;
  }
}
