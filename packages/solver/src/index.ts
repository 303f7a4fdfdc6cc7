export { analyze } from './analyze';
export { deadTurnAudit } from './dial/audit';
export { dialHint } from './dial/hint';
export type {
  DialAnalysis,
  DialAnalyzeOptions,
  DialAudit,
  DialBot,
  DialHint,
  DialMeasures,
  DialSolution,
  DialUnsolvable,
  Interlock,
  Turn,
} from './dial/results';
export { solveRotations } from './dial/solve';
export { hint } from './flight/hint';
export type {
  CrowdedBeats,
  Deadlock,
  MissedBeat,
  Reason,
  Stranded,
  Stuck,
  TooFewWalls,
} from './flight/reasons/reason';
export type {
  FlightAnalysis,
  FlightAnalyzeOptions,
  FlightBot,
  FlightMeasures,
  FlightSearchOptions,
  FlightSolution,
  FlightUnsolvable,
  Hint,
  IdlePart,
  PlayedStep,
  ProfileStep,
  Prune,
  TrapDepth,
  Traps,
} from './flight/results';
export { reviewLine } from './flight/review-line';
export { whyDead } from './flight/why-dead';
export { solve } from './solve';
export type { OutOfBudget, SearchOptions, Solvable, Unsolvable } from './verdict';
