// What the other Arrow Exodus packages use of the solver. It is not for users, and may change in
// any release. Each task takes a parsed level and options that its caller has checked.
export { analyzeTask } from './analyze';
export { botTurns, type DialBoard } from './dial/players';
export { estimateTask } from './estimate';
export { SAMPLE_CHECKS } from './estimate/games';
export { sampleMonotone, wavesOf } from './estimate/monotone-precedence';
export { findTrapTask } from './find-trap';
export { compileLevel } from './flight/compile/compiled-level';
export { countBits } from './flight/compile/position';
export { startOrderOf } from './flight/decide/topological-pass';
export { type LevelPrecedence, levelPrecedenceOf } from './flight/measure/level-precedence';
export { sampleGames } from './flight/measure/sample-games';
export { measureTask, quickCountTask } from './measure';
export { Meter } from './meter';
export { checkRules } from './query';
export { solveTask } from './solve';
