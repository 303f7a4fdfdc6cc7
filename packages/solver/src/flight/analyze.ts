import type { FlightLevel } from '@arrow-exodus/core';
import { outOfBudget } from '../verdict';
import { botsOf } from './measures/bots';
import { expectationsOf } from './measures/expectations';
import { idlePartsOf } from './measures/idle-parts';
import { type LiveGraph, liveGraphOf } from './measures/live-graph';
import { checkLookahead, lookaheadWinOf } from './measures/lookahead';
import { positionFloor } from './measures/position-floor';
import { profileOf } from './measures/profile';
import { reasonerOf } from './measures/reasoner';
import { trapDepthOf } from './measures/trap-depth';
import { trapsOf } from './measures/traps';
import { Puzzle } from './puzzle';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from './results';
import { explore } from './search/explore';
import { budgetOf, searchOf } from './search/search';

/** Many-word positions are slow, and a verdict that is known already should not wait on a count. */
const MOST_TO_COUNT = 200_000;

type Draft = { -readonly [Key in keyof FlightMeasures]: FlightMeasures[Key] };

export function analyzeFlight(level: FlightLevel, options: FlightAnalyzeOptions): FlightAnalysis {
  checkLookahead(options.lookahead);
  const puzzle = Puzzle.of(level, options.state);
  if (!puzzle) return outOfBudget(0);
  const refuted = puzzle.refuteAtOnce();
  if (refuted) return refuted;
  if (puzzle.isHarmless) return analyzeHarmless(puzzle, options);
  const search = searchOf(puzzle.refuter, options);
  const explored = explore(search);
  if (!explored) return puzzle.unfinished(Math.floor(search.budget));
  const graph = liveGraphOf(explored);
  return graph.rankOf[0] === 0 ? puzzle.lost(graph.size) : measure(graph, puzzle, options);
}

function measure(graph: LiveGraph, puzzle: Puzzle, options: FlightAnalyzeOptions): FlightMeasures {
  const measures: Draft = {
    verdict: 'solvable',
    solvable: true,
    ...expectationsOf(graph),
    bots: botsOf(graph, puzzle.setup),
    visited: graph.size,
  };
  const budget = budgetOf(puzzle.model, options);
  function addExtra<Key extends 'trapDepth' | 'idleParts'>(key: Key, value: Draft[Key]): void {
    if (value) measures[key] = value;
    else measures.overBudget = [...(measures.overBudget ?? []), key];
  }
  if (options.explainedShare) Object.assign(measures, trapsOf(graph, puzzle.refuter));
  if (options.reasoner) Object.assign(measures, reasonerOf(graph, puzzle.refuter));
  if (options.lookahead !== undefined) {
    measures.lookaheadWin = lookaheadWinOf(graph, options.lookahead);
  }
  if (options.trapDepth) addExtra('trapDepth', trapDepthOf(graph, budget));
  if (options.profile) measures.profile = profileOf(graph);
  if (options.idleParts) addExtra('idleParts', idlePartsOf(puzzle.setup, puzzle.model, budget));
  return measures;
}

/** When no move can hurt, only `width`, `solutions` and two of the extras need a search. */
function analyzeHarmless(puzzle: Puzzle, options: FlightAnalyzeOptions): FlightMeasures {
  const { survey, order, waves } = puzzle.refuter.surveyStart();
  const eyesight = puzzle.isMonotone && { freeAtStart: waves[0] ?? 0, waves: waves.length };
  const isCapped = options.budget === undefined && puzzle.model.words > 1;
  const budget = Math.min(budgetOf(puzzle.model, options), isCapped ? MOST_TO_COUNT : Infinity);
  const mayFit = positionFloor(survey, order, budget) <= budget;
  const graph = mayFit && explore(searchOf(puzzle.refuter, { budget }));
  if (graph) return { ...measure(liveGraphOf(graph), puzzle, options), ...eyesight };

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
