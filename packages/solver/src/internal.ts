// What the other Arrow Exodus packages use of the solver. It is not for users, and may change in
// any release. Each task takes a parsed level and options that its caller has checked.
export { analyzeTask } from './analyze';
export { botTurns, type DialBoard } from './dial/players';
export { estimateTask } from './estimate';
export { type DependencyGraph, sampleMonotone, wavesOf } from './estimate/dependency-graph';
export { decoyWeightOf, SAMPLE_CHECKS } from './estimate/games';
export { findTrapTask } from './find-trap';
export { dependencyGraphOf, type LevelGraph } from './flight/measure/dependencies';
export { measureTask } from './measure';
export { solveTask } from './solve';
