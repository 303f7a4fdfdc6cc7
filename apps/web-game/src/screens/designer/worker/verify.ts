import type { FlightLevelJson, Move } from '@arrow-exodus/core';
import { chapterOf, type DialRequirement, fairnessFaults } from '@arrow-exodus/generator';
import {
  analyze,
  type DialAnalysis,
  estimate,
  type FlightAnalysis,
  type FlightEstimate,
  findTrap,
  solve,
  type TrapFinding,
} from '@arrow-exodus/solver';
import type { Sketch } from '../draft/draft';

interface Searched {
  /** The most positions that the search was allowed. */
  readonly budget: number;
  /** A winning line. It may be found even when measuring runs out of budget. */
  readonly solution?: readonly Move[];
}

export interface FlightReport extends Searched {
  readonly rules: 'flight';
  readonly sketch: FlightLevelJson;
  readonly analysis: FlightAnalysis;
  readonly chapter?: number;
  /** These two stand in for the exact measures, on a board that can be won but not counted. */
  readonly trap?: TrapFinding;
  readonly estimate?: FlightEstimate;
}

interface DialReport extends Searched {
  readonly rules: 'dial';
  readonly analysis: DialAnalysis;
  readonly faults: readonly DialRequirement[];
}

export type Report = FlightReport | DialReport;

/** All that the solver can say about a valid board. Runs in the worker. */
export function verify(sketch: Sketch, budget: number): Report {
  if (sketch.rules === 'dial') {
    const analysis = analyze(sketch, { budget });
    const report = { rules: 'dial', budget, analysis } as const;
    if (!analysis.solvable) return { ...report, faults: [] };
    return { ...report, faults: fairnessFaults(analysis), solution: analysis.moves };
  }
  const analysis = analyze(sketch, {
    budget,
    explainedShare: true,
    reasoner: true,
    profile: true,
    idleParts: true,
  });
  const solved = analysis.verdict === 'unsolvable' ? analysis : solve(sketch, { budget });
  const isUncounted = solved.solvable && !(analysis.solvable && analysis.width !== undefined);
  return {
    rules: 'flight',
    sketch,
    budget,
    analysis: solved.verdict === 'unsolvable' ? solved : analysis,
    chapter: analysis.solvable ? chapterOf(analysis) : undefined,
    solution: solved.solvable ? solved.moves : undefined,
    ...(isUncounted && {
      trap: findTrap(sketch, { budget }),
      estimate: estimate(sketch, { budget }),
    }),
  };
}
