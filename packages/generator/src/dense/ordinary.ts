// A board of long arrows alone. Removing an arrow only frees others, so it cannot be lost, and its
// precedence graph is all that is needed to prove and to measure it.

import {
  type LevelPrecedence,
  levelPrecedenceOf,
  sampleMonotone,
  wavesOf,
} from '@arrow-exodus/solver/internal';
import { PAUSE } from '../budget';
import { type DenseDraft, writeDraft } from './draft';
import type { DenseCandidate } from './search';

/** The exact measures that need no search. */
export interface WaveMeasures {
  /** The rounds needed when each round makes all the moves that were legal as it began. */
  readonly waves: number;
  /** The arrows that can leave at the start. */
  readonly freeAtStart: number;
}

const CANNOT_BE_LOST = { verdict: 'solvable', solvable: true, losable: false, visited: 0 } as const;

export function ordinaryCandidate(draft: DenseDraft): DenseCandidate<WaveMeasures> {
  const { json } = writeDraft(draft);
  // No board of 300×300 has too many blockers for a graph.
  const graph = levelPrecedenceOf(json) as LevelPrecedence;
  const waves = wavesOf(graph);
  return {
    json,
    covered: draft.arrows.reduce((sum, { cells }) => sum + cells.length, 0),
    waves,
    minMoves: { low: json.arrows.length, high: json.arrows.length },
    missingParts: 0,
    sample: (games) => sampleMonotone(graph, { games }),
    *prove() {
      yield PAUSE;
      const analysis = { waves: waves.length, freeAtStart: waves[0].length };
      return { witness: waves.flat(), analysis, traps: [], findings: { trap: CANNOT_BE_LOST } };
    },
  };
}
