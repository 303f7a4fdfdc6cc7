export { DIAL_FAMILIES, type DialFamily } from './families';
export { fillDial, generateDial } from './generate';
export { type GrowOptions, growDeepLevel } from './grow';
export {
  type DialEdit,
  type DialHarderResult,
  type DialSuggestion,
  type HarderDialOptions,
  makeDialHarder,
} from './harder';
export { createDeepLock, type DeepLockOptions } from './lock';
export type { DialJobOptions, DialRequest, GenerateDialOptions } from './options';
export type { DialMiss, DialResult, MeasuredDial } from './results';
