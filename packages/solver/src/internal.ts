// What the other Arrow Exodus packages use of the solver. It is not for users, and may change in any
// release. Each task takes a parsed level and options that its caller has checked.
export { analyzeTask } from './analyze';
export { botTurns, type DialBoard } from './dial/players';
export { estimateTask } from './estimate';
export { findTrapTask } from './find-trap';
export { findFlightTrap } from './flight/find-trap';
export { solveFlight } from './flight/solve';
export { solveTask } from './solve';
