import {
  type DialLevel,
  type DialLevelJson,
  type FlightLevel,
  type FlightLevelJson,
  type FlightState,
  type Game,
  type Level,
  type Move,
  parseLevel,
  type State,
  stateAfter,
  tileOf,
  unknownFields,
} from '@arrow-exodus/core';
import { badOption, checkBudget } from './input';
import type { SearchOptions } from './verdict';

/** A flight level: parsed, written in code, or as loosely typed as a JSON import. */
export type FlightInput =
  FlightLevelJson | { readonly terrain: readonly string[]; readonly arrows: readonly object[] };

/** A dial level: parsed, written in code, or as loosely typed as a JSON import. */
export type DialInput =
  DialLevelJson | { readonly radius: number; readonly pieces: readonly object[] };

/** A caller's `(level, { state | moves, … })`, checked. */
export interface Query<L extends Level, Options> {
  readonly level: L;
  /** The position is `state`, however it was given, and is absent for the start. */
  readonly options: Omit<Options, 'state' | 'moves'> & { readonly state?: State<L> };
  /** The moves that led there. Absent when only a state was given. */
  readonly moves: readonly Move<L>[] | undefined;
  /** The fields of the level and the options that have no effect. */
  readonly ignored: readonly string[];
}

type EitherQuery<Options> = Query<FlightLevel, Options> | Query<DialLevel, Options>;
type Fields = Readonly<Record<string, unknown>>;

const ALWAYS_KNOWN = ['state', 'moves', 'budget'];

/**
 * Reads the arguments of a query. `known` names its options beyond `state`, `moves` and `budget`.
 * A list of moves, a state or a `Game` may stand in place of the options. `later` holds those that
 * an older form of the query took as further arguments.
 */
export function queryOf<Options>(
  json: unknown,
  given: unknown,
  known: readonly string[] = [],
  later?: object | null,
): EitherQuery<Options> {
  if (isGame(json) || isState(json)) {
    throw badOption('level', 'this is a game or its state: pass (level, { state }) instead');
  }
  const level = parseLevel(json);
  const options = checkBudget(later ? { ...later, ...optionsFrom(given) } : optionsFrom(given));
  const ignored = level === json ? [] : fieldsDroppedFrom(json);
  for (const name in options) {
    if (options[name] === undefined || ALWAYS_KNOWN.includes(name)) continue;
    if (!known.includes(name) && !ignored.includes(name)) ignored.push(name);
  }
  const { state, moves } = positionOf(level, options);
  if (options.moves != null && !moves) ignored.push('moves');
  const settled = state === options.state ? options : { ...options, state };
  return { level, options: settled, moves, ignored } as EitherQuery<Options>;
}

/** As `queryOf`, for a question that has no meaning on a dial board, where no move can lose. */
export function flightQueryOf<Options = SearchOptions<State>>(
  caller: string,
  json: unknown,
  given: unknown,
  known?: readonly string[],
  later?: object,
): Query<FlightLevel, Options> {
  const query = queryOf<Options>(json, given, known, later);
  if (!isDial(query)) return query;
  throw badOption('level', `${caller} takes a flight level, not a dial one`);
}

export function dialQueryOf(json: unknown, given: unknown): Query<DialLevel, SearchOptions<State>> {
  const query = queryOf<SearchOptions<State>>(json, given);
  if (isDial(query)) return query;
  throw badOption('level', 'expected a dial level, found a flight level');
}

export function isDial<Options>(query: EitherQuery<Options>): query is Query<DialLevel, Options> {
  return query.level.rules === 'dial';
}

/** The result, with `ignored` if anything was. */
export function answer<Result extends object>(
  { ignored }: { readonly ignored: readonly string[] },
  result: Result,
): Result {
  return ignored.length === 0 ? result : { ...result, ignored };
}

/** For a query whose answer has no place for `ignored`. */
export function refuseUnknownOptions(given: unknown): void {
  for (const [name, value] of Object.entries(optionsFrom(given))) {
    if (value === undefined || ALWAYS_KNOWN.includes(name)) continue;
    throw badOption(name, 'unknown option: expected state, moves or budget');
  }
}

function optionsFrom(given: unknown): Fields {
  if (given === undefined || given === null) return {};
  // Not an error, since `levels.map(solve)` passes an index here.
  if (typeof given !== 'object') return { options: given };
  if (Array.isArray(given)) return { moves: given };
  if (isGame(given)) return { state: given.state, moves: given.moves };
  const { state } = given as Fields;
  if (isGame(state)) return { ...given, ...optionsFrom(state) };
  if (!isState(given)) return given as Fields;
  // A state may have been spread among the options.
  const { terrain, arrows, moves, pieces, orientation, turns, cleared, ...others } = given;
  return { ...others, state: given };
}

function positionOf(level: Level, options: Fields): { state?: State; moves?: Move[] } {
  const state = (options.state ?? undefined) as State | undefined;
  const moves = options.moves ?? undefined;
  if (state === undefined) {
    if (moves === undefined) return { moves: [] };
    if (!Array.isArray(moves)) throw badOption('moves', 'expected a list, such as game.moves');
    return { state: moves.length > 0 ? stateAfter(level, moves) : undefined, moves };
  }
  if (!isStateOf(level, state)) {
    const advice = Array.isArray(state) ? ': pass a list of moves as { moves }' : '';
    throw badOption('state', `it is not a state of this level${advice}`);
  }
  const made = 'arrows' in state ? state.moves : state.turns + state.cleared;
  return Array.isArray(moves) && moves.length === made ? { state, moves } : { state };
}

function isStateOf(level: Level, state: object): boolean {
  if (level.rules === 'flight') return isFlightStateOf(level, state);
  const { pieces, orientation } = state as Record<string, ArrayLike<unknown>>;
  return (
    pieces?.length === level.pieces.length && [0, 1, 2, 3, 4, 5].includes(orientation as never)
  );
}

/** Whether it differs from the start only as play can make it differ. */
function isFlightStateOf(level: FlightLevel, state: Partial<FlightState>): boolean {
  const { arrows, terrain, cleared } = state;
  if (arrows?.length !== level.arrows.length || terrain?.length !== level.terrain.length) {
    return false;
  }
  const isWorn = (row: string, start: string) =>
    row?.length === start.length &&
    [...start].every(
      (sign, x) => row[x] === sign || (row[x] === '.' && tileOf(sign)?.usedUp !== 'never'),
    );
  let gone = 0;
  return (
    level.terrain.every((start, y) => terrain[y] === start || isWorn(terrain[y], start)) &&
    level.arrows.every(({ at, dir, spin, steps, slide }, i) => {
      const pose = arrows[i];
      if (!pose) return ++gone;
      if (steps || slide) return terrain[pose.at?.[1]]?.[pose.at[0]] === '.';
      return pose.at?.[0] === at[0] && pose.at[1] === at[1] && (spin || pose.dir === dir);
    }) &&
    gone === cleared
  );
}

function isGame(value: unknown): value is Game {
  return typeof (value as Fields | undefined)?.undo === 'function';
}

function isState(value: unknown): value is Fields {
  const { cleared, moves, turns, rules } = (value ?? {}) as Fields;
  return typeof cleared === 'number' && typeof (moves ?? turns) === 'number' && !rules;
}

function fieldsDroppedFrom(json: unknown): string[] {
  const fields = typeof json === 'string' ? JSON.parse(json.trim()) : json;
  return unknownFields(fields).map(({ field }) => field);
}
