import type { FlightLevel } from '@arrow-exodus/core';
import { type Expectations, weighing } from '../graph/expectations';
import type { LiveGraph } from '../graph/live-graph';
import { profileOf } from '../graph/profile';
import { Scratch } from '../graph/scratch';
import { type TrapDepth, trapDepthOf } from '../graph/trap-depth';
import { outOfBudget } from '../verdict';
import type { Work } from '../work';
import { botsOf } from './measures/bots';
import { idlePartsOf } from './measures/idle-parts';
import { checkLookahead, lookaheadWinOf } from './measures/lookahead';
import { positionFloor } from './measures/position-floor';
import { reasonerOf } from './measures/reasoner';
import { trapsOf } from './measures/traps';
import { Puzzle } from './puzzle';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from './results';
import { explore } from './search/explore';
import { kinOf } from './search/kin';
import { budgetOf, searchOf, spaceOf } from './search/search';
import type { Space } from './search/space';

/** Many-word positions are slow, and a verdict that is known already should not wait on a count. */
const MOST_TO_COUNT = 200_000;

type Draft = { -readonly [Key in keyof FlightMeasures]: FlightMeasures[Key] };

export function* analyzingFlight(
  level: FlightLevel,
  options: FlightAnalyzeOptions,
): Work<FlightAnalysis> {
  checkLookahead(options.lookahead);
  const puzzle = yield* Puzzle.compiling(level, options.state);
  if (!puzzle) return outOfBudget(0);
  const refuted = puzzle.refuteAtOnce();
  if (refuted) return refuted;
  const scratch = Scratch.borrow();
  const analyzing = puzzle.isHarmless ? analyzingHarmless : analyzingRisky;
  const analysis = yield* analyzing(puzzle, options, scratch);
  scratch.release();
  return analysis;
}

function* analyzingRisky(
  puzzle: Puzzle,
  options: FlightAnalyzeOptions,
  scratch: Scratch,
): Work<FlightAnalysis> {
  const keepsLost = Boolean(options.explainedShare || options.reasoner || options.lookahead);
  const search = searchOf(puzzle.refuter, options, { keepsLost, scratch });
  const explored = yield* explore(search, scratch);
  if (!explored) return puzzle.unfinished(Math.floor(search.budget));
  const { graph, measures } = yield* weighing(explored, scratch);
  if (!measures) return puzzle.lost(graph.progress.done);
  return yield* withExtras(graph, measures, puzzle, options);
}

function* withExtras(
  graph: LiveGraph<Space>,
  expectations: Expectations,
  puzzle: Puzzle,
  options: FlightAnalyzeOptions,
): Work<FlightMeasures> {
  const { setup, model, refuter } = puzzle;
  const measures: Draft = {
    verdict: 'solvable',
    solvable: true,
    ...expectations,
    bots: botsOf(graph, setup),
    visited: graph.progress.done,
  };
  const budget = budgetOf(model, options);
  function addExtra<Key extends 'trapDepth' | 'idleParts'>(key: Key, value: Draft[Key]): void {
    if (value) measures[key] = value;
    else measures.overBudget = [...(measures.overBudget ?? []), key];
  }
  if (options.explainedShare) Object.assign(measures, yield* trapsOf(graph, refuter));
  if (options.reasoner) Object.assign(measures, yield* reasonerOf(graph, refuter));
  if (options.lookahead !== undefined) {
    measures.lookaheadWin = yield* lookaheadWinOf(graph, options.lookahead);
  }
  if (options.trapDepth) addExtra('trapDepth', yield* depthOfTraps(graph, puzzle, budget));
  if (options.profile) measures.profile = yield* profileOf(graph);
  if (options.idleParts) addExtra('idleParts', yield* idlePartsOf(setup, model, budget));
  return measures;
}

/** Searches again, for the play after a loss that the prunes cut off. Nothing when out of budget. */
function* depthOfTraps(
  { positions, traps }: LiveGraph<Space>,
  { model }: Puzzle,
  budget: number,
): Work<TrapDepth | undefined> {
  if (!traps.some(Boolean)) return { mean: 0, max: 0 };
  const whole = yield* explore({ space: spaceOf(model, positions.kin), budget });
  return whole && (yield* trapDepthOf((yield* weighing(whole)).graph));
}

/** When no move can hurt, only `width`, `searchEffort`, `solutions` and two extras need a search. */
function* analyzingHarmless(
  puzzle: Puzzle,
  options: FlightAnalyzeOptions,
  scratch: Scratch,
): Work<FlightMeasures> {
  const { survey, order, waves } = puzzle.refuter.surveyStart();
  const eyesight = puzzle.isMonotone && { freeAtStart: waves[0] ?? 0, waves: waves.length };
  const isCapped = options.budget === undefined && puzzle.model.words > 1;
  const budget = Math.min(budgetOf(puzzle.model, options), isCapped ? MOST_TO_COUNT : Infinity);
  const kin = kinOf(puzzle.model);
  const mayFit = positionFloor(survey, order, kin, budget) <= budget;
  const explored =
    mayFit && (yield* explore(searchOf(puzzle.refuter, { budget }, { kin, scratch }), scratch));
  const counted = explored ? yield* weighing(explored, scratch) : undefined;
  if (counted?.measures) {
    return {
      ...(yield* withExtras(counted.graph, counted.measures, puzzle, options)),
      ...eyesight,
    };
  }

  const searched = (['profile', 'idleParts'] as const).filter((extra) => options[extra]);
  return {
    verdict: 'solvable',
    solvable: true,
    safety: 1,
    tightShare: 0,
    freshShare: 0,
    tightFloor: 0,
    randomWin: 1,
    bots: { peel: true, shortest: true, scan: true, thrifty: true, spinnersFirst: true },
    visited: mayFit ? Math.floor(budget) : 1,
    ...eyesight,
    ...(options.explainedShare && {
      explainedShare: 1,
      traps: { count: 0, explained: {}, unexplained: [] },
    }),
    ...(options.reasoner && { reasonerWin: [1, 1, 1, 1, 1, 1], grade: 0 }),
    ...(options.lookahead !== undefined && { lookaheadWin: 1 }),
    ...(options.trapDepth && { trapDepth: { mean: 0, max: 0 } }),
    overBudget: ['width', 'solutions', ...searched],
  };
}
