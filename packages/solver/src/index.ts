export type { AsyncOptions, Progress } from '@arrow-exodus/core';
export { analyze, analyzeAsync } from './analyze';
export { deadTurnAudit } from './dial/audit';
export type {
  DialAdvice,
  DialAnalysis,
  DialAnalyzeOptions,
  DialAudit,
  DialBot,
  DialMeasures,
  DialSolution,
  DialUnsolvable,
  Interlock,
  Turn,
} from './dial/results';
export { type EstimateOptions, estimate, estimateAsync, type FlightEstimate } from './estimate';
export type { SampleOptions } from './estimate/games';
export type { Estimates, Interval } from './estimate/intervals';
export {
  findTrap,
  findTrapAsync,
} from './find-trap';
export type { Traps } from './flight/explain/explained-share';
export type {
  CrowdedBeats,
  Deadlock,
  MissedBeat,
  Reason,
  Stranded,
  Stuck,
  TooFewWalls,
  WaysTaken,
} from './flight/explain/reason';
export type { ReasonStep, StepMarks } from './flight/explain/step';
export type { FlightBot } from './flight/measure/bots';
export type { Prune } from './flight/measure/cardinality-bounds';
export type { IdlePart } from './flight/measure/idle-parts';
export type {
  FlightAnalysis,
  FlightAnalyzeOptions,
  FlightMeasures,
  FlightSearchOptions,
  FlightSolution,
  FlightSolveOptions,
  FlightUnsolvable,
  Hint,
  Losable,
  LossCause,
  PlayedStep,
  Region,
  TrapFinding,
  Unlosable,
} from './flight/results';
export { reviewLine } from './flight/review-line';
export { whyDead } from './flight/why-dead';
export type { TrapDepth } from './graph/live-graph';
export type { ProfileStep } from './graph/profile';
export { hint } from './hint';
export {
  type FlightMeasurement,
  type Measurement,
  type MeasureOptions,
  measure,
  measureAsync,
} from './measure';
export type { DialInput, FlightInput } from './query';
export { solve, solveAsync, solveRotations } from './solve';
export type {
  HintOptions,
  OutOfBudget,
  SearchOptions,
  ShortestOption,
  Solvable,
  Solved,
  Unfinished,
  Unsolvable,
} from './verdict';
export { type Decoy, type WorstDecoys, type WorstDecoysOptions, worstDecoys } from './worst-decoys';
