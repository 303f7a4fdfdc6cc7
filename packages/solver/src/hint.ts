import type { DialState, FlightState, State } from '@arrow-exodus/core';
import { dialAdvice } from './dial/hint';
import type { DialAdvice } from './dial/results';
import { flightHint } from './flight/hint';
import type { Hint } from './flight/results';
import { checkRung } from './input';
import { answer, type DialInput, type FlightInput, isDial, queryOf } from './query';
import type { Rung, SearchOptions } from './verdict';

/** Settings for `hint`. */
export interface HintOptions<S = State> extends SearchOptions<S> {
  /** How much to give away, from 1 to 3. Default 1. */
  readonly rung?: Rung;
}

/**
 * Helps a player without listing the free arrows. Rung 1 says whether the level can still be won,
 * rung 2 rules out one tempting move or else says where to look, and rung 3 gives one safe move.
 * Once the game is lost, every rung names the move that lost it, if `moves` were given.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function hint(level: FlightInput, options?: HintOptions<FlightState>): Hint;
/** Rung 1 gives the turns left, rung 2 the next turn, and rung 3 the next piece to tap. */
export function hint(level: DialInput, options?: HintOptions<DialState>): DialAdvice;
/** Helps on a level of either rule set. */
export function hint(level: unknown, options?: HintOptions): Hint | DialAdvice;
/** @deprecated Use `hint(level, { moves, rung, budget })`. */
export function hint(
  level: FlightInput,
  moves: readonly number[],
  rung?: Rung,
  options?: { readonly budget?: number },
): Hint;
export function hint(json: unknown, given?: unknown, third?: unknown, fourth?: object) {
  const named = typeof given === 'number' ? { rung: given } : given;
  const later = typeof third === 'object' ? third : { rung: third, ...fourth };
  const query = queryOf<HintOptions>(json, named, ['rung'], later);
  const { budget } = query.options;
  const rung = checkRung(query.options.rung);
  const advice = isDial(query)
    ? dialAdvice(query.level, query.options, rung)
    : flightHint(query.level, { state: query.options.state, moves: query.moves, budget }, rung);
  return answer(query, advice);
}
