import {
  type DialLevelJson,
  type FlightLevelJson,
  type LevelJson,
  parseLevel,
} from '@arrow-exodus/core';
import { runAsync } from '@arrow-exodus/core/internal';
import {
  type DialHarderResult,
  type HarderDialOptions,
  makeDialLevelHarder,
} from './dial/make-harder';
import {
  type HarderOptions,
  type HarderResult,
  makeFlightLevelHarder,
} from './flight/harder/make-harder';

/**
 * Finds small edits that make a level harder. Each leaves it solvable, with no lower an
 * `explainedShare` and no more idle parts. They are alternatives: each starts from the level given.
 *
 * Rejects with a `LevelError` if the level is invalid.
 */
export function makeHarder(level: FlightLevelJson, options?: HarderOptions): Promise<HarderResult>;
/** Finds edits to one piece that raise a dial level's par, or the turns that its best bot needs. */
export function makeHarder(
  level: DialLevelJson,
  options?: HarderDialOptions,
): Promise<DialHarderResult>;
/** For a level of either rule set. Give it only options that both take. */
export function makeHarder(
  level: LevelJson,
  options?: HarderOptions & HarderDialOptions,
): Promise<HarderResult | DialHarderResult>;
export async function makeHarder(json: LevelJson, options: HarderOptions & HarderDialOptions = {}) {
  return parseLevel(json).rules === 'dial'
    ? runAsync(makeDialLevelHarder(json as DialLevelJson, options), options)
    : runAsync(makeFlightLevelHarder(json as FlightLevelJson, options), options);
}
