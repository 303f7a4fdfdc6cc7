// What the command and the benchmarks use of the generator. It is not for users, and may change in
// any release.
export { writeDraft } from './dense/draft';
export { shapeOf } from './dense/mask/shape';
export { precedenceOf } from './dense/parts/precedence';
export { Bitboard } from './dial/bitboard';
export { parOf } from './dial/measures';
export { draftOf, levelOf } from './flight/draft/convert';
export { legalMovesAlong, schedule } from './flight/draft/simulator';
export { planSchema } from './plan/format';
export { nextSection } from './plan/next-section';
export { kindOf, type LevelKind, misplacedSetting, requestOf } from './plan/settings';
