import { ReplayError } from '@arrow-exodus/core';
import { checkOptions } from '@arrow-exodus/core/internal';
import { type OptionChecks, POSITION_CHECKS } from '../query';
import { CheckedRules } from './checked-rules';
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
  readonly game: CheckedRules<State, Move>;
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
  const game = new CheckedRules(rules, options.budget);
  const { state, moves = [] } = options;
  if (state !== undefined) return { game, options, state, moves: [] };
  return { game, options, state: replay(game, moves), moves };
}

/** @throws `ReplayError` at the first move that is not legal. */
function replay<State, Move extends MoveName>(
  game: CheckedRules<State, Move>,
  moves: readonly Move[],
): State {
  let state = game.rules.start;
  for (const [index, move] of moves.entries()) {
    if (!game.movesAt(state).includes(move)) {
      throw new ReplayError(index, `${JSON.stringify(move)} is not a legal move there`);
    }
    state = game.after(state, move, game.keyOf(state));
  }
  return state;
}
