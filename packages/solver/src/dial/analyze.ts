import type { DialLevel } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { searchProgress } from '../meter';
import { audit, DEFAULT_AUDIT_BUDGET, longestBlindRunBySpans } from './audit';
import { boardOf, botTurns, sampleRandomPlayer } from './players';
import { type Blockers, compile, settle, turned } from './position';
import type { DialAnalysis, DialAnalyzeOptions } from './results';
import { fewestTurns, wavesAlong } from './solve';

/**
 * Every measure of a dial level. The search for par comes first, and the audit has what is left of
 * the budget; if that is too little, `overBudget` names the counts that are missing.
 */
export function* analyzeDial(level: DialLevel, options: DialAnalyzeOptions): Task<DialAnalysis> {
  const { blockers, start } = compile(level, options.state);
  const { budget, seed = 0 } = options;
  const line = yield* fewestTurns(blockers, start, budget);
  if (!line.solvable) return line;

  const locked = settle(blockers, start);
  const auditBudget = budget === undefined ? DEFAULT_AUDIT_BUDGET : budget - line.visited;
  const { visited, ...counts } = yield* auditCounts(blockers, start.pieces, auditBudget);
  const progress = searchProgress(line.visited + visited, line.visited + auditBudget);
  const bots = { right: 0, left: 0, peek: 0 };
  for (const bot of ['right', 'left', 'peek'] as const) {
    bots[bot] = botTurns(boardOf(blockers), start, bot);
    yield progress;
  }
  const waves = wavesAlong(
    blockers,
    start,
    line.moves.filter((move) => typeof move === 'string'),
  );
  return {
    verdict: 'solvable',
    solvable: true,
    visited: progress.done,
    minTurns: line.minTurns,
    lockedShare: locked.pieces.length / (start.pieces.length || 1),
    opensBothWays: (['left', 'right'] as const).every(
      (turn) => settle(blockers, turned(locked, turn)).waves.length > 0,
    ),
    ...counts,
    bots,
    freedPerTurn: waves.slice(1).map((each) => each.flat().length),
    waves: waves.flat().length,
    randomPlayer: sampleRandomPlayer(blockers, start, seed),
    moves: line.moves,
  };
}

function* auditCounts(blockers: Blockers, pieces: readonly number[], budget: number) {
  const result = yield* audit(blockers, pieces, budget);
  if (result.verdict !== 'out-of-budget') {
    const { visited, states, deadEnds, blindStates, longestBlindRun } = result;
    return { visited, states, deadEnds, blindStates, longestBlindRun };
  }
  // Still exact: no move can spoil a solvable board, and greedy passes tell if any state is blind.
  const longestBlindRun = longestBlindRunBySpans(blockers, pieces);
  const known = { visited: result.visited, deadEnds: 0, longestBlindRun };
  return longestBlindRun === 0
    ? { ...known, blindStates: 0, overBudget: ['states'] as const }
    : { ...known, overBudget: ['states', 'blindStates'] as const };
}
