// Every public call takes `(level, options)`. This file reads and checks those two arguments, so
// that the code behind the call can count on a parsed level and a state that belongs to it.
import {
  type DialLevel,
  type DialLevelJson,
  type FlightLevel,
  type FlightLevelJson,
  type Level,
  type Move,
  type State,
  stateAfter,
} from '@arrow-exodus/core';
import {
  aBoolean,
  anyValue,
  arrayOf,
  aString,
  type Check,
  checkOptions,
  checkState,
  numberFrom,
  OptionError,
  oneOf,
  parseForVerdict,
} from '@arrow-exodus/core/internal';
import type { SearchOptions } from './verdict';

/** A flight level: parsed, written in code, or as loosely typed as a JSON import. */
export type FlightInput =
  FlightLevelJson | { readonly terrain: readonly string[]; readonly arrows: readonly object[] };

/** A dial level: parsed, written in code, or as loosely typed as a JSON import. */
export type DialInput =
  DialLevelJson | { readonly radius: number; readonly pieces: readonly object[] };

/** The arguments of a call, checked. */
export interface Query<L extends Level, Options> {
  readonly level: L;
  /**
   * `state` is the position, however it was given, and is absent for the level's start. `moves` are
   * those that led there, and are absent when only a state was given.
   */
  readonly options: Omit<Options, 'state' | 'moves'> & {
    readonly state?: State<L>;
    readonly moves?: readonly Move<L>[];
  };
}

/** A check for each option of a call, by name. */
export type OptionChecks = Readonly<Record<string, Check>>;

/** The options that say which position is meant, and how far to search from it. */
export const POSITION_CHECKS: OptionChecks = {
  state: anyValue,
  moves: /* @__PURE__ */ arrayOf(anyValue),
  budget: /* @__PURE__ */ numberFrom(0),
};

export const SOLVE_CHECKS: OptionChecks = { shortest: aBoolean };

export const RUNG_CHECKS: OptionChecks = { rung: /* @__PURE__ */ oneOf([1, 2, 3]) };

const SHARED_CHECKS = { ...POSITION_CHECKS, ignoreFields: /* @__PURE__ */ arrayOf(aString) };

type EitherQuery<Options> = Query<FlightLevel, Options> | Query<DialLevel, Options>;

/** `checks` are for the options that the call has beyond those of `SearchOptions`. */
export function queryOf<Options = SearchOptions<State>>(
  json: unknown,
  given: unknown,
  checks?: OptionChecks,
): EitherQuery<Options> {
  if (isGameOrState(json)) {
    throw new OptionError('level', 'this is a game or its state: pass (level, { state }) instead');
  }
  // Spreading two objects into one takes V8 microseconds, a tenth of the time of a small query.
  const options: SearchOptions<State> =
    given === undefined
      ? {}
      : checkOptions(given as object, Object.assign({}, SHARED_CHECKS, checks));
  const level = parseForVerdict(json, options.ignoreFields);
  return {
    level,
    options: Object.assign({}, options, positionOf(level, options)),
  } as EitherQuery<Options>;
}

/** As `queryOf`, for a call that takes only flight levels. */
export function flightQueryOf<Options = SearchOptions<State>>(
  json: unknown,
  given: unknown,
  checks?: OptionChecks,
): Query<FlightLevel, Options> {
  const query = queryOf<Options>(json, given, checks);
  checkRules(query.level, 'flight');
  return query as Query<FlightLevel, Options>;
}

/** As `queryOf`, for a call that takes only dial levels. */
export function dialQueryOf(json: unknown, given: unknown): Query<DialLevel, SearchOptions<State>> {
  const query = queryOf(json, given);
  checkRules(query.level, 'dial');
  return query as Query<DialLevel, SearchOptions<State>>;
}

/** Refuses a level of the other rule set. */
export function checkRules<Rules extends Level['rules']>(
  level: Level,
  rules: Rules,
): asserts level is Extract<Level, { rules: Rules }> {
  if (level.rules === rules) return;
  throw new OptionError('level', `expected a ${rules} level, found a ${level.rules} level`);
}

export function isDial<Options>(query: EitherQuery<Options>): query is Query<DialLevel, Options> {
  return query.level.rules === 'dial';
}

function positionOf(level: Level, { state, moves }: SearchOptions<State>) {
  if (state === undefined) {
    return { state: moves?.length ? stateAfter(level, moves) : undefined, moves: moves ?? [] };
  }
  checkState(level, state);
  // The state overrules the moves, which count only if they lead to it.
  return { state, moves: moves && leadsTo(level, moves, state) ? moves : undefined };
}

function leadsTo(level: Level, moves: readonly Move[], state: State): boolean {
  const made = 'arrows' in state ? state.moves : state.turns + state.cleared;
  try {
    return moves.length === made && boardOf(stateAfter(level, moves)) === boardOf(state);
  } catch {
    return false;
  }
}

/** Text that two states share if their boards are the same, even after one was stored as JSON. */
function boardOf(state: State): string {
  if (!('arrows' in state)) return `${state.orientation} ${state.pieces}`;
  return `${state.terrain} ${state.arrows.map((pose) => pose && [pose.at, pose.dir])}`;
}

/** Either would otherwise be refused as a level with many faults, none of them the real one. */
function isGameOrState(value: unknown): boolean {
  const { undo, cleared, moves, turns, rules } = (value ?? {}) as Record<string, unknown>;
  const isState = typeof cleared === 'number' && typeof (moves ?? turns) === 'number' && !rules;
  return isState || typeof undo === 'function';
}
