// The exact measures of a flight level, by exhaustive search and backward induction.
//
// The level is compiled, and a topological pass catches those that are lost before any search. A
// breadth-first search then builds the graph of positions (measure/explore.ts), and one pass from
// the wins back to the start gives the measures (../graph/expectations.ts). Most extras read that
// same graph. Where no move can hurt, most measures are known without it, so such a level is
// answered even when its graph does not fit the budget.
import type { FlightLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { type Expectations, evaluateGraph } from '../graph/expectations';
import type { LiveGraph } from '../graph/live-graph';
import { type TrapDepth, trapDepthOf } from '../graph/live-graph';
import { profileOf } from '../graph/profile';
import { Scratch } from '../graph/scratch';
import { outOfBudget } from '../verdict';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import { positionAt } from './compile/position';
import { budgetOf } from './decide/budget';
import { type StartOrder, startOrderOf } from './decide/topological-pass';
import { trapsOf } from './explain/explained-share';
import { LossProver } from './explain/prove/loss-prover';
import { reasonerMeasuresOf } from './explain/reasoner-measures';
import { botsOf } from './measure/bots';
import { explore, searchOf, storeOf } from './measure/explore';
import { idlePartsOf } from './measure/idle-parts';
import { lookaheadWinOf } from './measure/lookahead';
import { leastPositionCount } from './measure/position-count';
import type { PositionStore } from './measure/position-store';
import { symmetryClassesOf } from './measure/symmetry';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from './results';
import { lostAfterSearch, lostBeforeSearch } from './unsolvable';
import { reasonFor } from './words/reason-for';

/** Many-word positions are slow, and a verdict that is known already should not wait on a count. */
const MOST_TO_COUNT = 200_000;

type Options = FlightAnalyzeOptions & { readonly bots?: false };
type WritableMeasures = { -readonly [Key in keyof FlightMeasures]: FlightMeasures[Key] };

export function* analyzeFlight(level: FlightLevel, options: Options): Task<FlightAnalysis> {
  const compiled = yield* compileLevel(level, options.state);
  if (!compiled) return outOfBudget(0);
  const start = startOrderOf(compiled.model);
  const lost = lostBeforeSearch(compiled, start, reasonFor);
  if (lost) return lost;
  const scratch = Scratch.borrow();
  const analyze = compiled.isMonotoneFromHere ? analyzeMonotone : analyzeBySearch;
  const analysis = yield* analyze(compiled, start, options, scratch);
  scratch.release();
  return analysis;
}

function* analyzeBySearch(
  compiled: CompiledLevel,
  start: StartOrder,
  options: Options,
  scratch: Scratch,
): Task<FlightAnalysis> {
  const keepsLost = Boolean(options.explainedShare || options.reasoner || options.lookahead);
  const { prunes } = options;
  const budget = budgetOf(compiled.model, options);
  const prover = prunes?.includes('reasons') ? new LossProver(compiled.model) : undefined;
  const hasProofOfLoss =
    prover &&
    ((words: Int32Array, at: number) =>
      prover.prove(positionAt(compiled.model, words, at), Infinity) !== undefined);
  const search = searchOf(start, { budget, prunes, keepsLost, scratch, hasProofOfLoss });
  const explored = yield* explore(search, scratch);
  if (!explored)
    return lostAfterSearch(compiled, { visited: Math.floor(budget), isComplete: false }, reasonFor);
  const { graph, measures } = yield* evaluateGraph(explored, scratch);
  if (!measures)
    return lostAfterSearch(compiled, { visited: graph.progress.done, isComplete: true }, reasonFor);
  return yield* withExtras(graph, measures, compiled, options);
}

function* withExtras(
  graph: LiveGraph<PositionStore>,
  expectations: Expectations,
  compiled: CompiledLevel,
  options: Options,
): Task<FlightMeasures> {
  const { setup, model } = compiled;
  const measures = {
    verdict: 'solvable',
    solvable: true,
    ...expectations,
    bots: options.bots === false ? undefined : botsOf(graph, setup),
    visited: graph.progress.done,
  } as WritableMeasures;
  const budget = budgetOf(model, options);
  function addExtra<Key extends 'trapDepth' | 'idleParts'>(
    key: Key,
    value: WritableMeasures[Key],
  ): void {
    if (value) measures[key] = value;
    else measures.overBudget = [...(measures.overBudget ?? []), key];
  }
  if (options.explainedShare) Object.assign(measures, yield* trapsOf(graph, new LossProver(model)));
  if (options.reasoner)
    Object.assign(measures, yield* reasonerMeasuresOf(graph, new LossProver(model)));
  if (options.lookahead !== undefined) {
    measures.lookaheadWin = yield* lookaheadWinOf(graph, options.lookahead);
  }
  if (options.trapDepth) addExtra('trapDepth', yield* depthOfTraps(graph, compiled, budget));
  if (options.profile) measures.profile = yield* profileOf(graph);
  if (options.idleParts) addExtra('idleParts', yield* idlePartsOf(setup, model, budget));
  return measures;
}

/**
 * Searches again, for the play after a loss that the prunes cut off. Nothing when out of budget.
 */
function* depthOfTraps(
  { positions, traps }: LiveGraph<PositionStore>,
  { model }: CompiledLevel,
  budget: number,
): Task<TrapDepth | undefined> {
  if (!traps.some(Boolean)) return { mean: 0, max: 0 };
  const whole = yield* explore({ store: storeOf(model, positions.classes), budget });
  return whole && (yield* trapDepthOf((yield* evaluateGraph(whole)).graph));
}

/**
 * When no move can hurt, only `width`, `searchEffort`, `solutions` and two extras need a search.
 */
function* analyzeMonotone(
  compiled: CompiledLevel,
  start: StartOrder,
  options: Options,
  scratch: Scratch,
): Task<FlightMeasures> {
  const { precedence, order, waves } = start;
  const waveMeasures = compiled.isMonotone && { freeAtStart: waves[0] ?? 0, waves: waves.length };
  const isCapped = options.budget === undefined && compiled.model.words > 1;
  const budget = Math.min(budgetOf(compiled.model, options), isCapped ? MOST_TO_COUNT : Infinity);
  const classes = symmetryClassesOf(compiled.model);
  const mayFit = leastPositionCount(precedence, order, classes, budget) <= budget;
  const explored =
    mayFit && (yield* explore(searchOf(start, { budget, classes, scratch }), scratch));
  const counted = explored ? yield* evaluateGraph(explored, scratch) : undefined;
  if (counted?.measures) {
    return {
      ...(yield* withExtras(counted.graph, counted.measures, compiled, options)),
      ...waveMeasures,
    };
  }

  const searched = (['profile', 'idleParts'] as const).filter((extra) => options[extra]);
  return {
    verdict: 'solvable',
    solvable: true,
    ...measuresOfUnlosable(options),
    bots: { peel: true, shortest: true, scan: true, thrifty: true, spinnersFirst: true },
    visited: mayFit ? Math.floor(budget) : 1,
    ...waveMeasures,
    overBudget: ['width', 'solutions', ...searched],
  };
}

/** The measures that follow, with no count, from a proof that no move loses. */
export function measuresOfUnlosable(extras: FlightAnalyzeOptions) {
  return {
    safety: 1,
    tightShare: 0,
    freshShare: 0,
    tightFloor: 0,
    randomWin: 1,
    ...(extras.explainedShare && {
      explainedShare: 1,
      traps: { count: 0, explained: {}, unexplained: [] },
    }),
    ...(extras.reasoner && { reasonerWin: [1, 1, 1, 1, 1, 1], grade: 0 }),
    ...(extras.lookahead !== undefined && { lookaheadWin: 1 }),
    ...(extras.trapDepth && { trapDepth: { mean: 0, max: 0 } }),
  };
}
