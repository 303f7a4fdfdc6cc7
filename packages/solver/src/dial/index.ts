export { analyzeDial } from './analyze';
export { deadTurnAudit } from './audit';
export { dialHint } from './hint';
export type {
  DialAnalysis,
  DialAnalyzeOptions,
  DialAudit,
  DialBot,
  DialHint,
  DialMeasures,
  DialSolution,
  DialUnsolvable,
  Interlock,
  Turn,
} from './results';
export { solveRotations } from './solve';
