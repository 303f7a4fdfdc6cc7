import type { Flight } from './flight';
import { FlightTracer } from './flight-tracer';
import { isClosed } from './gates';
import { layoutOf } from './layout';
import { type FlightLevel, type FlightLevelJson, turnClockwise } from './level';
import type { FlightState, Pose } from './state';
import { withFloorAt } from './tiles';

/** What a tap on a flight board did. */
export interface FlightTap {
  /** Only `moved` changes the state, and only `blocked` costs a life. `gone`: already cleared. */
  readonly outcome: 'moved' | 'blocked' | 'locked' | 'gone';
  readonly state: FlightState;
  /** One flight, or two for twins (lower index first); none when `locked` or `gone`. */
  readonly flights: readonly Flight[];
  /** When `locked`: how many more arrows must be cleared first. */
  readonly needs?: number;
  /** The gates that this move opened, as indices into the level's `gates`. Absent if none. */
  readonly opened?: readonly number[];
  /** The gates that it shut. Absent if none. */
  readonly shut?: readonly number[];
}

type Poses = (Pose | null)[];

/** With `inPlace`, the state after a move takes over the list of arrows, which spoils `state`. */
export function tapArrow(
  level: FlightLevel,
  state: FlightState,
  arrow: number,
  inPlace: boolean,
): FlightTap {
  const tried = tryArrow(level, state, arrow);
  if (tried.outcome !== 'moved') return tried;
  const { flights } = tried;
  const arrows = inPlace ? (state.arrows as Poses) : state.arrows.slice();
  const after = landed(level, state, arrows, flights);
  const moved = { outcome: 'moved', state: after, flights } as const;
  return level.gates ? { ...moved, ...gatesMoved(level, after, flights) } : moved;
}

/** What a tap would do, with the state left as it is. */
export function tryArrow(level: FlightLevel, state: FlightState, arrow: number): FlightTap {
  if (!state.arrows[arrow]) return { outcome: 'gone', state, flights: [] };
  const tracer = new FlightTracer(level, state);
  const twin = tracer.layout.partner[arrow];
  const needs = lockOf(level, arrow, twin) - state.cleared;
  if (needs > 0) return { outcome: 'locked', state, flights: [], needs };

  const fired = twin < 0 ? [arrow] : [Math.min(arrow, twin), Math.max(arrow, twin)];
  const flights = fired.map((each) => tracer.flightOf(each));
  const outcome = flights.some(({ end }) => end === 'blocked') ? 'blocked' : 'moved';
  return { outcome, state, flights };
}

/** Mends a state that a move in place has spoilt, given where its arrows flew from. */
export function untapArrows(
  level: FlightLevel,
  state: FlightState,
  flown: readonly Pick<Flight, 'arrow' | 'from'>[],
): void {
  const arrows = state.arrows as Poses;
  turnSpinners(level, arrows, 3);
  for (const { arrow, from } of flown) arrows[arrow] = from;
}

export function legalFlightMoves(level: FlightLevel, state: FlightState): number[] {
  const tracer = new FlightTracer(level, state);
  const { partner } = tracer.layout;
  const moves: number[] = [];
  for (let arrow = 0; arrow < state.arrows.length; arrow++) {
    const twin = partner[arrow];
    if (!state.arrows[arrow] || (twin >= 0 && twin < arrow)) continue;
    if (lockOf(level, arrow, twin) > state.cleared) continue;
    if (tracer.isClear(arrow) && (twin < 0 || tracer.isClear(twin))) moves.push(arrow);
  }
  return moves;
}

/** The lock of an arrow, or its twin's if that is greater. */
export function lockOf({ arrows }: FlightLevelJson, arrow: number, twin: number): number {
  return Math.max(arrows[arrow].lock ?? 0, twin < 0 ? 0 : (arrows[twin].lock ?? 0));
}

function landed(
  level: FlightLevel,
  state: FlightState,
  arrows: Poses,
  flights: readonly Flight[],
): FlightState {
  let { terrain, cleared } = state;
  for (const { arrow, path, end, used } of flights) {
    const last = path[path.length - 1];
    arrows[arrow] = end === 'rested' ? last : null;
    if (end !== 'rested') cleared++;
    if (end === 'broke') terrain = withFloorAt(terrain, [last.at]);
    if (used) terrain = withFloorAt(terrain, used);
  }
  turnSpinners(level, arrows, 1);
  return { terrain, arrows, moves: state.moves + 1, cleared };
}

function turnSpinners(level: FlightLevel, arrows: Poses, quarters: number): void {
  for (const spinner of layoutOf(level).spinners) {
    const pose = arrows[spinner];
    if (pose) arrows[spinner] = { at: pose.at, dir: turnClockwise(pose.dir, quarters) };
  }
}

function gatesMoved(level: FlightLevel, after: FlightState, flights: readonly Flight[]) {
  const moved: { opened?: number[]; shut?: number[] } = {};
  const keys = flights.map(({ arrow }) => level.arrows[arrow].key);
  if (!keys.some(Boolean)) return moved;
  for (const [index, gate] of level.gates?.entries() ?? []) {
    if (!keys.includes(gate.key)) continue;
    // A key was on the board before the move, so the gate stood as it does at the start.
    if (isClosed(gate, layoutOf(level), after) !== Boolean(gate.shuts)) continue;
    const change = gate.shuts ? 'shut' : 'opened';
    moved[change] ??= [];
    moved[change].push(index);
  }
  return moved;
}
