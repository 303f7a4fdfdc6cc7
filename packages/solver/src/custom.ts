export {
  analyzeCustom,
  analyzeCustomAsync,
  type CustomAnalysis,
  type CustomAnalyzeOptions,
  type CustomMeasures,
} from './custom/analyze';
export { analyzeBlocking, type BlockingAnalysis } from './custom/blocking';
export { type CustomTrapFinding, findTrapCustom, findTrapCustomAsync } from './custom/find-trap';
export { type CustomHint, hintCustom } from './custom/hint';
export type { CustomOptions } from './custom/query';
export { type Rules, RulesError } from './custom/rules';
export { type CustomSolution, solveCustom, solveCustomAsync } from './custom/solve';
