export type { CheckProgress, Watching } from './asking';
export { BANDS, type Band, type BandName } from './bands';
export { type DialRequirement, fairnessFaults } from './dial-fairness';
export type { Miss, RequirementName } from './misses';
export type { Requirements } from './requirements';
export {
  checkGates,
  type Verification,
  type VerifyOptions,
  verifyLevel,
  verifyLevelAsync,
} from './verify';
