export type { AsyncOptions, Progress, Seed } from '@arrow-exodus/core/internal';
export * from './dense/index';
export { createDeepLock, type DeepLockOptions } from './dial/deep-lock';
export { fillDial, generateDial } from './dial/generate';
export { type GrowOptions, growDeepLevel } from './dial/grow';
export type {
  DialEdit,
  DialHarderResult,
  DialSuggestion,
  HarderDialOptions,
} from './dial/make-harder';
export type { DialRequest, DialSearchOptions, GenerateDialOptions } from './dial/options';
export type { DialMiss, DialResult, MeasuredDial } from './dial/results';
export { DIAL_FAMILIES, type DialFamily } from './dial/shapes';
export type { Motif, MotifArrow } from './flight/build/motifs';
export { CHAPTERS, type Chapter, chapterOf } from './flight/chapters';
export type { Construction } from './flight/draft/convert';
export { generate } from './flight/generate';
export type { FlightEdit } from './flight/harder/edits';
export type {
  FlightSuggestion,
  Gain,
  HarderAim,
  HarderOptions,
  HarderResult,
} from './flight/harder/make-harder';
export { type IdlePartOptions, removeIdleParts } from './flight/idle-parts';
export type { MotifKind } from './flight/mechanics/motif-kinds';
export type { ConstructOptions, GenerateOptions } from './flight/options';
export type { FlightFailure, FlightResult, FlightSuccess, MeasuredLevel } from './flight/results';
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
} from './flight/stages';
export { makeHarder } from './make-harder';
export type { GeneratorOptions, LevelOptions } from './options';
export * from './pack/index';
export { BANDS, type Band, type BandName } from './requirements/bands';
export { type DialRequirement, fairnessFaults } from './requirements/dial-fairness';
export type { Bounds, Miss, RequirementName } from './requirements/misses';
export type { Requirements } from './requirements/requirements';
export {
  checkGates,
  type Verification,
  type VerifyOptions,
  verifyLevel,
  verifyLevelAsync,
} from './requirements/verify';
