export type { CheckProgress, Watching } from './asking';
export { BANDS, type Band, type BandName } from './bands';
export { type DialGate, fairnessFaults } from './dial-fairness';
export type { Gates } from './gates';
export type { GateName, Miss } from './misses';
export {
  checkGates,
  type Verification,
  type VerifyOptions,
  verifyLevel,
  verifyLevelAsync,
} from './verify';
