export { plainDialAnalysis, plainDialAudit, plainMinTurns } from './dial';
export type { Position } from './explore';
export {
  type PlainAnalysis,
  type PlainOptions,
  plainAnalyze,
  plainSolve,
  reachablePositions,
} from './flight';
