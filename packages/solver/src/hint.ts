import type { DialState, FlightState } from '@arrow-exodus/core';
import { integerFrom, runSync } from '@arrow-exodus/core/internal';
import { hintDial } from './dial/hint';
import type { DialAdvice } from './dial/results';
import { ALL_EXTENSIONS } from './flight/extensions';
import { hintFlight } from './flight/hint';
import type { Hint } from './flight/results';
import { type DialInput, type FlightInput, isDial, queryOf, RUNG_CHECKS } from './query';
import type { HintOptions } from './verdict';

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
export function hint(level: unknown, options?: unknown) {
  const query = queryOf<HintOptions>(level, options, { ...RUNG_CHECKS, movesLeft: integerFrom(0) });
  return isDial(query)
    ? runSync(hintDial(query.level, query.options))
    : runSync(hintFlight(query.level, query.options, ALL_EXTENSIONS));
}
