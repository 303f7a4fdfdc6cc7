import {
  type DialLevel,
  type DialLevelJson,
  type DialMove,
  type Piece,
  parseLevel,
} from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { DialMeasures } from '@arrow-exodus/solver';
import { analyzeTask } from '@arrow-exodus/solver/internal';
import type { WorkBudget } from '../budget';
import {
  type DialRequirement,
  failed,
  fairnessFaults,
  LOCKED_SHARE,
} from '../requirements/dial-fairness';
import type { Bitboard } from './bitboard';

/** A dial level, a line that clears it, and what the solver found. */
export interface MeasuredDial {
  readonly level: DialLevel;
  readonly witness: DialMove[];
  readonly analysis: DialMeasures;
}

/** A request that was not met. */
export interface DialMiss {
  readonly ok: false;
  /** The first requirement that the nearest board missed. */
  readonly gate: DialRequirement;
  /** The same in English. */
  readonly message: string;
  /** Present when no added piece could repair the pieces that were given. */
  readonly impossible?: true;
  /** The best board found, if any could be cleared. It is not what was asked for. */
  readonly nearest?: MeasuredDial;
  /** The budget that was used. */
  readonly work: number;
}

/** A level that is proved to be what was asked for, or the reason why there is none. */
export type DialResult = (MeasuredDial & { readonly ok: true; readonly work: number }) | DialMiss;

/** What a level must be, besides fair. */
export interface DialTarget {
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

export function dialFailure(gate: DialRequirement, work: number): DialMiss {
  return { ok: false, gate, message: MESSAGES[gate], work };
}

/** The failure for pieces that were given, and that no added piece could make fair. */
export function beyondRepair(gate: DialRequirement): DialMiss {
  return { ...dialFailure(gate, 0), impossible: true };
}

/** Gives the solver the last word on a level. Without a `witness`, the solver's line is kept. */
export function* finalDialResult(
  level: DialLevel,
  target: DialTarget,
  budget: WorkBudget,
  witness?: DialMove[],
): Task<DialResult> {
  const { work } = budget;
  const analysis = yield* budget.run(analyzeTask(level));
  if (!analysis.solvable) return dialFailure('solvable', work);
  const measured = { level, witness: witness ?? analysis.moves, analysis };
  const [gate] = [
    ...failed({ pieces: level.pieces.length >= target.pieces }),
    ...fairnessFaults(analysis),
    ...failed({
      minTurns: analysis.minTurns >= target.minTurns,
      maxTurns: analysis.minTurns <= target.maxTurns,
      waste: bestBotTurns(analysis) >= target.waste * analysis.minTurns,
    }),
  ];
  return gate ? { ...dialFailure(gate, work), nearest: measured } : { ok: true, ...measured, work };
}

/** A caller's level with other pieces. An `id` names a board, so it alone is not carried over. */
export function withPieces(
  { id: _, ...level }: DialLevelJson,
  pieces: readonly Piece[],
): DialLevel {
  return parseLevel({ ...level, pieces });
}

/** A caller's level with the pieces that a board has added to it. */
export function withAdditions(level: DialLevelJson, board: Bitboard): DialLevel {
  const added = board.toLevel().pieces.slice(level.pieces.length);
  return withPieces(level, [...level.pieces, ...added]);
}
