export type { Motif, MotifKind, Seat } from './build/motifs';
export { CHAPTERS, type Chapter, chapterOf } from './chapters';
export type { Construction } from './draft/convert';
export type { Band, GateName, Gates, Miss } from './gates';
export { generate } from './generate';
export type { Edit } from './harder/edits';
export { type Harder, type HarderOptions, makeHarder, type Suggestion } from './harder/make-harder';
export { removeIdleParts } from './idle';
export type { ConstructOptions, GenerateOptions } from './options';
export type { Accepted, Generated, MeasuredLevel, Refused } from './outcome';
export {
  type BuildOptions,
  buildBackwards,
  checkGates,
  construct,
  type MotifOptions,
  type RefineOptions,
  refine,
  reserveMotifs,
  type SealOptions,
  sealBoard,
} from './stages';
