import type { DialLevel, DialMove } from '@arrow-exodus/core';
import { analyzeAsync, type DialMeasures } from '@arrow-exodus/solver';
import { type JobOptions, solverSignal } from '../job';
import {
  type DialRequirement,
  failed,
  fairnessFaults,
  LOCKED_SHARE,
} from '../requirements/dial-fairness';
import type { DialMiss, DialResult } from './results';

/** What a level must be, besides fair. */
export interface Goal {
  readonly pieces: number;
  readonly minTurns: number;
  readonly maxTurns: number;
  /** Every bot must need at least this many times par. */
  readonly waste: number;
}

const MESSAGES: Record<DialRequirement, string> = {
  lock: 'no deep lock was found',
  pieces: 'not enough pieces fit on the board',
  solvable: 'some pieces lock each other at every orientation',
  opensBothWays: 'one of the two first turns frees nothing',
  lockedShare: `the locked share is outside ${LOCKED_SHARE.min} to ${LOCKED_SHARE.max}`,
  deadEnds: 'the board has dead ends',
  blindStates: 'a player can be left with nothing free within one turn',
  firstTurn: 'the first turn of the best line frees fewer than two pieces',
  minTurns: 'the level needs too few turns',
  maxTurns: 'the level needs too many turns',
  waste: 'a fixed habit comes too close to par',
};

/** The turns used by the bot that does best. */
export function bestBotTurns({ bots }: DialMeasures): number {
  return Math.min(...Object.values(bots));
}

export function miss(gate: DialRequirement, work: number): DialMiss {
  return { ok: false, gate, message: MESSAGES[gate], work };
}

/** Gives the solver the last word on a level. Without a `witness`, the solver's line is kept. */
export async function judge(
  level: DialLevel,
  goal: Goal,
  work: number,
  options: JobOptions,
  witness?: DialMove[],
): Promise<DialResult> {
  const analysis = await analyzeAsync(level, { signal: solverSignal(options) });
  if (!analysis.solvable) return miss('solvable', work);
  const measured = { level, witness: witness ?? analysis.moves, analysis };
  const [gate] = [
    ...failed({ pieces: level.pieces.length >= goal.pieces }),
    ...fairnessFaults(analysis),
    ...failed({
      minTurns: analysis.minTurns >= goal.minTurns,
      maxTurns: analysis.minTurns <= goal.maxTurns,
      waste: bestBotTurns(analysis) >= goal.waste * analysis.minTurns,
    }),
  ];
  return gate ? { ...miss(gate, work), nearest: measured } : { ok: true, ...measured, work };
}
