export type { Motif, MotifSeat } from './build/motifs';
export { CHAPTERS, type Chapter, chapterOf } from './chapters';
export type { Construction } from './draft/convert';
export { generate } from './generate';
export type { HarderAim } from './harder/aims';
export type {
  FlightSuggestion,
  HarderOptions,
  HarderResult,
} from './harder/make-harder';
export { removeIdleParts } from './idle';
export type { FlightEdit } from './mechanics/workpiece';
export type { MotifKind } from './motif-kinds';
export type { ConstructOptions, GenerateOptions } from './options';
export type { FlightFailure, FlightResult, FlightSuccess, MeasuredLevel } from './outcome';
export { type RefineOptions, refine } from './rework';
export {
  type BuildOptions,
  buildBackwards,
  construct,
  type MotifOptions,
  reserveMotifs,
  type SealOptions,
  sealBoard,
} from './stages';
