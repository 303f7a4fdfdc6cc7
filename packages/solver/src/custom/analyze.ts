import type { FlightMeasures } from '../flight/results';
import { evaluateGraph } from '../graph/expectations';
import { profileOf } from '../graph/profile';
import { trapDepthOf } from '../graph/trap-depth';
import { ASYNC_OPTIONS, type AsyncOptions, inSlices } from '../in-slices';
import { answer } from '../query';
import type { OutOfBudget, Solvable, Unsolvable } from '../verdict';
import { finish, type Work } from '../work';
import { explore } from './explore';
import { type CustomOptions, customQueryOf } from './query';
import type { MoveName, Rules } from './rules';
import { noWin } from './solve';

/** Settings for `analyzeCustom`. */
export interface CustomAnalyzeOptions<State, Move> extends CustomOptions<State, Move> {
  /** Adds `trapDepth`. */
  readonly trapDepth?: boolean;
  /** Adds `profile`. */
  readonly profile?: boolean;
}

type Always =
  'width' | 'safety' | 'tightShare' | 'freshShare' | 'tightFloor' | 'solutions' | 'randomWin';

/** The exact measures of a game that can be won. `searchEffort` needs the rules' `piecesLeft`. */
export interface CustomMeasures
  extends Solvable,
    Required<Pick<FlightMeasures, Always>>,
    Pick<FlightMeasures, 'searchEffort' | 'trapDepth' | 'profile'> {}

/** What `analyzeCustom` says. */
export type CustomAnalysis = CustomMeasures | Unsolvable | OutOfBudget;

const OPTIONS = ['trapDepth', 'profile'];

/**
 * Measures exactly how hard a game is, as `analyze` does a flight level. It visits every position.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function analyzeCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomAnalyzeOptions<State, Move>>,
): CustomAnalysis {
  return finish(analyzing(rules, options, OPTIONS));
}

/** As `analyzeCustom`, but it keeps the thread responsive, reports progress and can be cancelled. */
export function analyzeCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomAnalyzeOptions<State, Move>> & AsyncOptions,
): Promise<CustomAnalysis> {
  return inSlices(analyzing(rules, options, [...OPTIONS, ...ASYNC_OPTIONS]), options);
}

function* analyzing<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: CustomAnalyzeOptions<State, Move> | undefined,
  known: readonly string[],
): Work<CustomAnalysis> {
  const query = customQueryOf<State, Move, CustomAnalyzeOptions<State, Move>>(rules, given, known);
  const { referee, options } = query;
  const explored = yield* explore(referee, query.state);
  const { visited } = referee;
  if (!explored) return answer(query, noWin(undefined, visited));
  const { graph, measures } = yield* evaluateGraph(explored);
  if (!measures) return answer(query, noWin(false, visited));
  const { searchEffort, ...always } = measures;
  return answer(query, {
    verdict: 'solvable',
    solvable: true,
    ...always,
    ...(rules.piecesLeft && { searchEffort }),
    ...(options.trapDepth && { trapDepth: yield* trapDepthOf(graph) }),
    ...(options.profile && { profile: yield* profileOf(graph) }),
    visited,
  });
}
