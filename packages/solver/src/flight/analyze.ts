import type { FlightLevel } from '@arrow-exodus/core';
import { outOfBudget } from '../verdict';
import { botsOf } from './measures/bots';
import { expectationsOf } from './measures/expectations';
import { idlePartsOf } from './measures/idle-parts';
import { checkLookahead, lookaheadWinOf } from './measures/lookahead';
import { positionFloor } from './measures/position-floor';
import { profileOf } from './measures/profile';
import { trapDepthOf } from './measures/trap-depth';
import { trapsOf } from './measures/traps';
import { type Puzzle, puzzleOf } from './puzzle';
import type { FlightAnalysis, FlightAnalyzeOptions, FlightMeasures } from './results';
import type { Graph } from './search/explore';
import { budgetOf, search } from './search/search';
import { unsolvable } from './solve';

type Draft = { -readonly [Key in keyof FlightMeasures]: FlightMeasures[Key] };

export function analyzeFlight(level: FlightLevel, options: FlightAnalyzeOptions): FlightAnalysis {
  checkLookahead(options.lookahead);
  const puzzle = puzzleOf(level, options.state);
  if (!puzzle) return outOfBudget(0);
  if (puzzle.reason) return unsolvable(1, puzzle.reason);
  if (puzzle.isHarmless) return analyzeHarmless(puzzle, options);
  const graph = search(puzzle.refuter, 'live', options);
  if (typeof graph === 'number') return outOfBudget(graph);
  return graph.size === 0 ? unsolvable(graph.visited) : measure(graph, puzzle, options);
}

function measure(graph: Graph, puzzle: Puzzle, options: FlightAnalyzeOptions): FlightMeasures {
  const measures: Draft = {
    verdict: 'solvable',
    solvable: true,
    ...expectationsOf(graph),
    bots: botsOf(graph, puzzle.setup),
    visited: graph.visited,
  };
  const budget = budgetOf(puzzle.board, options);
  function addExtra<Key extends 'trapDepth' | 'idleParts'>(key: Key, value: Draft[Key]): void {
    if (value) measures[key] = value;
    else measures.overBudget = [...(measures.overBudget ?? []), key];
  }
  if (options.explainedShare) Object.assign(measures, trapsOf(graph, puzzle.refuter));
  if (options.lookahead !== undefined) {
    measures.lookaheadWin = lookaheadWinOf(graph, options.lookahead);
  }
  if (options.trapDepth) addExtra('trapDepth', trapDepthOf(graph, budget));
  if (options.profile) measures.profile = profileOf(graph);
  if (options.idleParts) addExtra('idleParts', idlePartsOf(puzzle.setup, graph.space, budget));
  return measures;
}

/** When no move can hurt, only `width`, `solutions` and two of the extras need a search. */
function analyzeHarmless(puzzle: Puzzle, options: FlightAnalyzeOptions): FlightMeasures {
  const { survey, order, waves } = puzzle.refuter.surveyStart();
  const eyesight = puzzle.isMonotone && { freeAtStart: waves[0] ?? 0, waves: waves.length };
  const budget = budgetOf(puzzle.board, options);
  const mayFit = positionFloor(survey, order, budget) <= budget;
  const graph = mayFit ? search(puzzle.refuter, 'live', options) : 1;
  if (typeof graph !== 'number') return { ...measure(graph, puzzle, options), ...eyesight };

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
    visited: graph,
    ...eyesight,
    ...(options.explainedShare && {
      explainedShare: 1,
      traps: { count: 0, explained: {}, unexplained: [] },
    }),
    ...(options.lookahead !== undefined && { lookaheadWin: 1 }),
    ...(options.trapDepth && { trapDepth: { mean: 0, max: 0 } }),
    overBudget: ['width', 'solutions', ...searched],
  };
}
