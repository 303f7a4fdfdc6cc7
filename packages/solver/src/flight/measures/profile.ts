import type { ProfileStep } from '../results';
import type { Graph } from '../search/explore';
import { isTight, Steps } from './steps';

/** The careful player's game step by step, by carrying each position's chance forward. */
export function profileOf(graph: Graph): ProfileStep[] {
  const { firstEdge, edges } = graph;
  const steps = new Steps(graph);
  const profile: ProfileStep[] = [];
  // For each position: the chance of being there, and of being there with a trap that is new.
  let layer = new Map([[graph.size - 1, { chance: 1, withNewTrap: 1 }]]);
  for (;;) {
    const sum = { width: 0, safe: 0, tight: 0, fresh: 0, reach: 0 };
    const next: typeof layer = new Map();
    for (const [position, { chance, withNewTrap }] of layer) {
      const legal = steps.legalAt(position);
      if (legal === 0) continue;
      const safe = steps.standOn(position);
      sum.reach += chance;
      sum.width += chance * legal;
      sum.safe += chance * safe;
      if (isTight(legal, safe)) {
        sum.tight += chance;
        sum.fresh += withNewTrap;
      }
      for (let edge = firstEdge[position]; edge < firstEdge[position + 1]; edge += 2) {
        const child = edges[edge + 1];
        if (child < 0) continue;
        const there = next.get(child) ?? { chance: 0, withNewTrap: 0 };
        there.chance += chance / safe;
        if (steps.hasNewTrap(child)) there.withNewTrap += chance / safe;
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
