import { ReplayError } from '@arrow-exodus/core';
import { badOption, checkBudget } from '../input';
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
  readonly ignored: readonly string[];
}

/** `known` names the options beyond `state`, `moves` and `budget`. A list stands for `moves`. */
export function customQueryOf<State, Move extends MoveName, Options>(
  rules: Rules<State, Move>,
  given: (CustomOptions<State, Move> & Options) | undefined,
  known: readonly string[],
): CustomQuery<State, Move, Options> {
  const named = Array.isArray(given) ? { moves: given } : typeof given === 'object' && given;
  const options = checkBudget((named || {}) as CustomOptions<State, Move> & Options);
  const referee = new Referee(rules, options.budget);
  const ignored = Object.entries(options).flatMap(([name, value]) =>
    value === undefined || ['state', 'moves', 'budget', ...known].includes(name) ? [] : [name],
  );
  if (given !== undefined && typeof given !== 'object') ignored.push('options');
  if (options.state !== undefined) {
    if (options.moves) ignored.push('moves');
    return { referee, options, state: options.state, moves: [], ignored };
  }
  const moves = options.moves ?? [];
  if (!Array.isArray(moves)) throw badOption('moves', 'expected a list of moves');
  return { referee, options, state: replay(referee, moves), moves, ignored };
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
