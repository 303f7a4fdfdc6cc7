import type { Mechanic } from '@arrow-exodus/core';
import type { GenerateOptions, Requirements } from '@arrow-exodus/generator';
import type { Slot } from './lineup';

/** What one generated level must be. */
export interface Request {
  readonly options: GenerateOptions & { readonly gates: Requirements };
  /** The mechanics that it is about. */
  readonly idea: readonly Mechanic[];
}

/** By chapter, the most that reasoner 3 may win of any level. */
const REASONER_3 = [0.25, 0.19, 0.11, 0.07];

/** Without it, one trap that stands for many moves would do for a whole level. */
const LEAST_FRESH_SHARE = 0.15;

const LIMITS = { spinner: 3, wall: 5, gate: 2, shutter: 3, slider: 3, mirror: 3, deflector: 3 };

const RED_LINES: Requirements = {
  width: { min: 2.4, max: 3.6 },
  vetoBots: ['peel', 'shortest', 'scan', 'thrifty', 'spinnersFirst'],
  explainedShare: { min: 1 },
  noIdleParts: true,
  grade: { max: 5 },
};

/** What to ask of the generator for a level after a chapter's tutorials. */
export function requestFor(chapter: number, [idea, stage]: Slot): Request {
  const mechanics = [...idea, ...stage];
  const gates = {
    ...RED_LINES,
    mechanics,
    freshShare: { min: LEAST_FRESH_SHARE },
    reasonerWin: { 2: { max: 0.05 }, 3: { max: REASONER_3[chapter - 1] } },
  };
  return { idea, options: { mechanics, limits: LIMITS, gates } };
}
