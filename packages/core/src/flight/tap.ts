import { Airspace, type Flight } from './fly';
import { layoutOf } from './layout';
import { type FlightLevel, turnClockwise } from './level';
import type { FlightState } from './state';

/** What a tap on a flight board did. */
export interface FlightTap {
  /** Only `moved` changes the state, and only `blocked` costs a life. `gone`: already cleared. */
  readonly outcome: 'moved' | 'blocked' | 'locked' | 'gone';
  readonly state: FlightState;
  /** One flight, or two for twins (lower index first); none when `locked` or `gone`. */
  readonly flights: readonly Flight[];
  /** When `locked`: how many more arrows must be cleared first. */
  readonly needs?: number;
}

export function tapArrow(level: FlightLevel, state: FlightState, arrow: number): FlightTap {
  if (!state.arrows[arrow]) return { outcome: 'gone', state, flights: [] };
  const twin = layoutOf(level).partner[arrow];
  const needs = lockOf(level, arrow, twin) - state.cleared;
  if (needs > 0) return { outcome: 'locked', state, flights: [], needs };

  const airspace = new Airspace(level, state);
  const fired = twin < 0 ? [arrow] : [Math.min(arrow, twin), Math.max(arrow, twin)];
  const flights = fired.map((each) => airspace.flightOf(each));
  if (flights.some(({ end }) => end === 'blocked')) return { outcome: 'blocked', state, flights };
  return { outcome: 'moved', state: stateAfter(level, state, flights), flights };
}

export function legalFlightMoves(level: FlightLevel, state: FlightState): number[] {
  const { partner } = layoutOf(level);
  const airspace = new Airspace(level, state);
  const moves: number[] = [];
  for (let arrow = 0; arrow < state.arrows.length; arrow++) {
    const twin = partner[arrow];
    if (!state.arrows[arrow] || (twin >= 0 && twin < arrow)) continue;
    if (lockOf(level, arrow, twin) > state.cleared) continue;
    if (airspace.isClear(arrow) && (twin < 0 || airspace.isClear(twin))) moves.push(arrow);
  }
  return moves;
}

function lockOf({ arrows }: FlightLevel, arrow: number, twin: number): number {
  return Math.max(arrows[arrow].lock ?? 0, twin < 0 ? 0 : (arrows[twin].lock ?? 0));
}

function stateAfter(level: FlightLevel, state: FlightState, flights: Flight[]): FlightState {
  const arrows = state.arrows.slice();
  let { terrain, cleared } = state;
  for (const { arrow, path, end } of flights) {
    const last = path[path.length - 1];
    arrows[arrow] = end === 'rested' ? last : null;
    if (end !== 'rested') cleared++;
    if (end === 'broke') {
      const [x, y] = last.at;
      terrain = terrain.with(y, `${terrain[y].slice(0, x)}.${terrain[y].slice(x + 1)}`);
    }
  }
  for (const spinner of layoutOf(level).spinners) {
    const pose = arrows[spinner];
    if (pose) arrows[spinner] = { at: pose.at, dir: turnClockwise(pose.dir) };
  }
  return { terrain, arrows, moves: state.moves + 1, cleared };
}
