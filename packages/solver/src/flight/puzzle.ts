import { type FlightLevel, type FlightState, initialState } from '@arrow-exodus/core';
import type { Board } from './board';
import { compile } from './compile';
import { describe } from './reasons/describe';
import type { Reason } from './reasons/reason';
import { Refuter } from './reasons/refuter';
import { isMonotone, type Setup, setupOf } from './setup';

/** A level at some state, compiled, and with a first look taken for a reason that it is lost. */
export interface Puzzle {
  readonly setup: Setup;
  readonly board: Board;
  readonly refuter: Refuter;
  /** Whether no move from here on can hurt. Then it is lost only if there is a `reason`. */
  readonly isHarmless: boolean;
  /** Whether that holds for the whole level. */
  readonly isMonotone: boolean;
  readonly reason: Reason | undefined;
}

/** Gives nothing for a board whose routes do not fit in memory. */
export function puzzleOf(level: FlightLevel, state: FlightState | undefined): Puzzle | undefined {
  const setup = setupOf(level, state);
  const monotone = isMonotone(level);
  const board = compile(setup, monotone);
  if (!board) return undefined;
  const refuter = new Refuter(board);
  const proof = monotone ? refuter.refuteMonotone() : refuter.refute(refuter.start);
  const reason = proof && describe(proof, board, level, state ?? initialState(level));
  const isHarmless =
    !board.hasSpinners && board.walls.length === 0 && !setup.arrows.some((arrow) => arrow?.steps);
  return { setup, board, refuter, isHarmless, isMonotone: monotone, reason };
}
