import type { FlightLevelJson, Move } from '@arrow-exodus/core';
import { chapterOf, type DialRequirement, fairnessFaults } from '@arrow-exodus/generator';
import {
  analyze,
  type Decoy,
  type DialAnalysis,
  type FlightMeasurement,
  findTrap,
  type Losable,
  measure,
  worstDecoys,
} from '@arrow-exodus/solver';
import type { Sketch } from '../draft/draft';

interface Searched {
  /** The most positions that each search was allowed. */
  readonly budget: number;
  readonly solution?: readonly Move[];
}

export interface FlightReport extends Searched {
  readonly rules: 'flight';
  readonly sketch: FlightLevelJson;
  readonly analysis: FlightMeasurement;
  /** For a board that can be lost and was counted, the chapter that is as hard. */
  readonly chapter?: number;
  /** For a board that can be lost and was not counted, one way to lose. */
  readonly trap?: Losable;
  readonly decoys: readonly Decoy[];
}

interface DialReport extends Searched {
  readonly rules: 'dial';
  readonly analysis: DialAnalysis;
  readonly faults: readonly DialRequirement[];
}

export type Report = FlightReport | DialReport;

const EXTRAS = { explainedShare: true, reasoner: true, profile: true, idleParts: true };

/** All that the solver can say about a valid board. Runs in the worker. */
export function verify(sketch: Sketch, budget: number): Report {
  if (sketch.rules !== 'dial') return verifyFlight(sketch, budget);
  const analysis = analyze(sketch, { budget });
  const report = { rules: 'dial', budget, analysis } as const;
  if (!analysis.solvable) return { ...report, faults: [] };
  return { ...report, faults: fairnessFaults(analysis), solution: analysis.moves };
}

function verifyFlight(sketch: FlightLevelJson, budget: number): FlightReport {
  const analysis = measure(sketch, { budget, ...EXTRAS });
  const report = { rules: 'flight', sketch, budget, analysis, decoys: [] } as const;
  if (!analysis.solvable) return report;
  const { moves, losable, estimate, freshShare, tightShare } = analysis;
  const isCounted = freshShare !== undefined && tightShare !== undefined;
  const trap = losable && !isCounted ? findTrap(sketch, { budget }) : undefined;
  const decoys = estimate && worstDecoys(sketch, { budget });
  return {
    ...report,
    solution: moves,
    chapter: losable && isCounted ? chapterOf({ freshShare, tightShare }) : undefined,
    trap: trap?.losable ? trap : undefined,
    decoys: decoys?.solvable ? decoys.worst : [],
  };
}
