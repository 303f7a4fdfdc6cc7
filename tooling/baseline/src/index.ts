export { plainDialAnalysis, plainDialAudit, plainMinTurns } from './dial';
export type { Position } from './explore';
export {
  type PlainAnalysis,
  type PlainOptions,
  plainAnalyze,
  plainMinMoves,
  plainSolve,
  reachablePositions,
} from './flight';
