import {
  ASYNC_CHECKS,
  type AsyncOptions,
  aBoolean,
  runAsync,
  runSync,
  type Task,
} from '@arrow-exodus/core/internal';
import type { FlightMeasures } from '../flight/results';
import { evaluateGraph } from '../graph/expectations';
import { trapDepthOf } from '../graph/live-graph';
import { profileOf } from '../graph/profile';
import type { OptionChecks } from '../query';
import type { OutOfBudget, Solvable, Unsolvable } from '../verdict';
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

const CHECKS = { trapDepth: aBoolean, profile: aBoolean };

/**
 * Measures exactly how hard a game is, as `analyze` does a flight level. It visits every position.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function analyzeCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomAnalyzeOptions<State, Move>>,
): CustomAnalysis {
  return runSync(analyzeTask(rules, options, CHECKS));
}

/**
 * As `analyzeCustom`, but it keeps the thread responsive, reports progress and can be cancelled.
 */
export function analyzeCustomAsync<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomAnalyzeOptions<State, Move>> & AsyncOptions,
): Promise<CustomAnalysis> {
  return runAsync(analyzeTask(rules, options, { ...CHECKS, ...ASYNC_CHECKS }), options);
}

function* analyzeTask<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  given: CustomAnalyzeOptions<State, Move> | undefined,
  checks?: OptionChecks,
): Task<CustomAnalysis> {
  const query = customQueryOf<State, Move, CustomAnalyzeOptions<State, Move>>(rules, given, checks);
  const { game, options } = query;
  const explored = yield* explore(game, query.state);
  const { visited } = game;
  if (!explored) return noWin(undefined, visited);
  const { graph, measures } = yield* evaluateGraph(explored);
  if (!measures) return noWin(false, visited);
  const { searchEffort, ...always } = measures;
  return {
    verdict: 'solvable',
    solvable: true,
    ...always,
    ...(rules.piecesLeft && { searchEffort }),
    ...(options.trapDepth && { trapDepth: yield* trapDepthOf(graph) }),
    ...(options.profile && { profile: yield* profileOf(graph) }),
    visited,
  };
}
