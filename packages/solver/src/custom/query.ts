import { ReplayError } from '@arrow-exodus/core';
import { checkOptions } from '@arrow-exodus/core/internal';
import { type OptionChecks, POSITION_CHECKS } from '../query';
import { Referee } from './referee';
import type { MoveName, Rules } from './rules';

/** Settings that every query of custom rules takes. By default it is asked of `start`. */
export interface CustomOptions<State, Move> {
  /** The position. */
  readonly state?: State;
  /** The position, as the moves that lead to it. A `state` overrules it. */
  readonly moves?: readonly Move[];
  /** The most positions to visit. Default a million, or fewer if keys are long. */
  readonly budget?: number;
}

/** A caller's `(rules, { state | moves, … })`, checked. */
export interface CustomQuery<State, Move extends MoveName, Options = unknown> {
  readonly referee: Referee<State, Move>;
  readonly options: Partial<Options>;
  readonly state: State;
  /** The moves that led there. None when a state was given. */
  readonly moves: readonly Move[];
}

/** `checks` are for the options that the call has beyond those of `CustomOptions`. */
export function customQueryOf<State, Move extends MoveName, Options>(
  rules: Rules<State, Move>,
  given: (CustomOptions<State, Move> & Options) | undefined,
  checks?: OptionChecks,
): CustomQuery<State, Move, Options> {
  const options = checkOptions(given, { ...POSITION_CHECKS, ...checks });
  const referee = new Referee(rules, options.budget);
  const { state, moves = [] } = options;
  if (state !== undefined) return { referee, options, state, moves: [] };
  return { referee, options, state: replay(referee, moves), moves };
}

/** @throws `ReplayError` at the first move that is not legal. */
function replay<State, Move extends MoveName>(
  referee: Referee<State, Move>,
  moves: readonly Move[],
): State {
  let state = referee.rules.start;
  for (const [index, move] of moves.entries()) {
    if (!referee.movesAt(state).includes(move)) {
      throw new ReplayError(index, `${JSON.stringify(move)} is not a legal move there`);
    }
    state = referee.after(state, move, referee.keyOf(state));
  }
  return state;
}
