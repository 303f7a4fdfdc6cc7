// The entry for a game that ships the solver. It runs the same searches as the main entry, with
// none of the extensions that `flight/extensions.ts` lists, and has no measures and no dial levels.
import type { FlightState } from '@arrow-exodus/core';
import { type Check, OptionError, runSync } from '@arrow-exodus/core/internal';
import { findFlightTrap } from './flight/find-trap';
import { hintFlight } from './flight/hint';
import type { FlightSolution, Hint, TrapFinding } from './flight/results';
import { solveFlight } from './flight/solve';
import { type FlightInput, flightQueryOf, RUNG_CHECKS } from './query';
import type { HintOptions, SearchOptions } from './verdict';

const needsMainEntry: Check = (_, option) => {
  throw new OptionError(option, 'it needs the main entry, "@arrow-exodus/solver"');
};

/**
 * Finds a winning line of a flight level, or proves that there is none. It gives no `reason`.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function solve(level: FlightInput, options?: SearchOptions<FlightState>): FlightSolution {
  const query = flightQueryOf(level, options, { shortest: needsMainEntry, prunes: needsMainEntry });
  return runSync(solveFlight(query.level, query.options, {}));
}

/**
 * Proves that a flight level can be lost, with a line that loses it, or that it cannot. It gives no
 * `reason`.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function findTrap(level: FlightInput, options?: SearchOptions<FlightState>): TrapFinding {
  const query = flightQueryOf(level, options);
  return runSync(findFlightTrap(query.level, query.options, {}));
}

/**
 * Helps the player of a flight level. Rung 1 says whether it can still be won, rung 2 rules out one
 * move or else says where to look, and rung 3 gives one safe move. It gives no `reason`.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function hint(
  level: FlightInput,
  options?: Omit<HintOptions<FlightState>, 'movesLeft'>,
): Hint {
  const query = flightQueryOf<HintOptions>(level, options, {
    ...RUNG_CHECKS,
    movesLeft: needsMainEntry,
  });
  return runSync(hintFlight(query.level, query.options, {}));
}
