export type { Motif, MotifKind, MotifSeat } from './build/motifs';
export { CHAPTERS, type Chapter, chapterOf } from './chapters';
export type { Construction } from './draft/convert';
export { generate } from './generate';
export type { FlightEdit } from './harder/edits';
export {
  type FlightSuggestion,
  type HarderOptions,
  type HarderResult,
  makeHarder,
} from './harder/make-harder';
export { removeIdleParts } from './idle';
export type { ConstructOptions, GenerateOptions } from './options';
export type { FlightFailure, FlightResult, FlightSuccess, MeasuredLevel } from './outcome';
export {
  type BuildOptions,
  buildBackwards,
  construct,
  type MotifOptions,
  type RefineOptions,
  refine,
  reserveMotifs,
  type SealOptions,
  sealBoard,
} from './stages';
