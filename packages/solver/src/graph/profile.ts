// The measure `profile`: how wide and how dangerous each step of a game is, from first to last.
//
// The careful player picks at random among the safe moves, which makes the game a Markov chain. The
// chance of being at each position is carried forward one move at a time, and weights the means.
import type { Task } from '@arrow-exodus/core/internal';
import { EDGES_PER_PAUSE, START } from './graph';
import { fatalMovesOf, isFresh, isLive, isTight, type LiveGraph } from './live-graph';

/** One step of the careful player's game, as means over the games that last this long. */
export interface ProfileStep {
  /** Mean W: legal moves. */
  readonly width: number;
  /** Mean S: safe moves. */
  readonly safe: number;
  /** The chance that this step is tight. */
  readonly tight: number;
  /** The chance that this step is fresh. */
  readonly fresh: number;
  /** The chance that a game lasts this long; under 1 only where games differ in length. */
  readonly reach: number;
}

/** The careful player's game step by step, by carrying each position's chance forward. */
export function* profileOf(graph: LiveGraph): Task<ProfileStep[]> {
  const { firstEdge, edges } = graph;
  const profile: ProfileStep[] = [];
  // By node: the chance of being there, and of being there with a trap that is new.
  let layer = new Map([[START, { chance: 1, withNewTrap: 1 }]]);
  for (let read = 0; ; ) {
    const sum = { width: 0, safe: 0, tight: 0, fresh: 0, reach: 0 };
    const next: typeof layer = new Map();
    for (const [node, { chance, withNewTrap }] of layer) {
      const legal = (firstEdge[node + 1] - firstEdge[node]) / 2;
      if (legal === 0) continue;
      const safe = legal - fatalMovesOf(graph, node).length;
      sum.reach += chance;
      sum.width += chance * legal;
      sum.safe += chance * safe;
      if (isTight(legal, safe)) {
        sum.tight += chance;
        sum.fresh += withNewTrap;
      }
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
        const child = edges[edge + 1];
        if (++read % (EDGES_PER_PAUSE >> 3) === 0) yield graph.progress;
        if (!isLive(graph, child)) continue;
        const there = next.get(child) ?? { chance: 0, withNewTrap: 0 };
        there.chance += chance / safe;
        if (isFresh(graph, child, node)) there.withNewTrap += chance / safe;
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
