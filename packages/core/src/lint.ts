import { isFields } from './fields';
import type { Flight } from './flight/flight';
import { layOut } from './flight/layout';
import { DIRECTIONS, type FlightLevelJson } from './flight/level';
import { RouteTracer } from './flight/route';
import { initialFlightState } from './flight/state';
import { lockOf } from './flight/tap';
import { STONE } from './flight/tiles';
import type { Cell } from './level';
import { readLevelWithProblems } from './parse';
import type { Problem, ProblemCode } from './problem';

const WARNINGS = {
  'stone-ahead': 'it can never leave: its route ends at stone',
  'endless-route': 'it can never leave: its route never ends',
  'own-gate': 'it can never leave: its own key keeps a gate on its route closed',
  'blocks-itself': "it can never leave: this level's variant makes it block itself",
  'crosses-own-tail': 'its route crosses its own tail, which other games do not allow',
  'lock-never-opens': 'its lock can never open: too few arrows can leave before it',
};

/** Something legal that is very likely not what was meant. New codes may be added. */
export type WarningCode = keyof typeof WARNINGS;

/** An error makes a level invalid. A warning does not. */
export interface Finding extends Omit<Problem, 'code'> {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode | WarningCode;
}

/**
 * Everything wrong with level JSON that can be seen without a search, errors first. It warns of
 * what it can in an invalid level too, so it serves an editor.
 */
export function lintLevel(json: unknown): Finding[] {
  const { level, problems } = readLevelWithProblems(json);
  const errors = problems.map((problem): Finding => ({ severity: 'error', ...problem }));
  if (!level || level.rules === 'dial') return errors;
  if (level.terrain.length === 0 || !level.arrows.every(isFields)) return errors;
  return [...errors, ...warningsOf(level, new Set(problems.map(({ cell }) => `${cell}`)))];
}

function warningsOf(level: FlightLevelJson, faulty: ReadonlySet<string>): Finding[] {
  const layout = layOut(level);
  const tracer = new RouteTracer(level, initialFlightState(level), [], layout);
  const mostCleared = mostClearedDespiteLocks(level, layout.partner);
  const width = level.terrain[0].length;

  return level.arrows.flatMap(({ at, dir, spin, tail, lock = 0 }, arrow) => {
    const dirs = faulty.has(`${at}`) ? [] : spin ? DIRECTIONS : [dir];
    const routes = dirs.map((each) => tracer.flightOf(arrow, { at, dir: each }));
    const faults = routes.map((route) => faultOf(route, level));
    const codes: WarningCode[] = [];
    if (faults.length > 0 && faults.every(Boolean)) {
      codes.push(faults.find((fault) => fault !== 'stone-ahead') ?? 'stone-ahead');
    }
    const isOnTail = ([x, y]: Cell) =>
      layout.owner[y * width + x] === arrow && (x !== at[0] || y !== at[1]);
    if (tail && routes.some(({ path }) => path.some((waypoint) => isOnTail(waypoint.at)))) {
      codes.push('crosses-own-tail');
    }
    if (lock > mostCleared) codes.push('lock-never-opens');
    const path = `arrows[${arrow}]`;
    return codes.map(
      (code): Finding => ({ severity: 'warning', code, path, message: WARNINGS[code], cell: at }),
    );
  });
}

/** By what blocks a route on the empty board, the warning for it. */
const FAULTS = {
  stone: 'stone-ahead',
  endless: 'endless-route',
  gate: 'own-gate',
  arrow: 'blocks-itself',
  revisit: 'blocks-itself',
} as const;

function faultOf({ blocker, used }: Flight, { terrain }: FlightLevelJson): WarningCode | undefined {
  // Once another arrow has used a tile, the route is another one.
  if (!blocker || used) return undefined;
  // An unknown sign or a lone portal stops a route too, but has its own error.
  if (blocker.kind === 'stone' && terrain[blocker.at[1]][blocker.at[0]] !== STONE) return undefined;
  return FAULTS[blocker.kind];
}

/** How many arrows could leave if none ever blocked another. Endless when all could. */
function mostClearedDespiteLocks(level: FlightLevelJson, partner: readonly number[]): number {
  const needs = partner.map((twin, arrow) => lockOf(level, arrow, twin)).sort((a, b) => a - b);
  const cleared = needs.findIndex((need, gone) => need > gone);
  return cleared < 0 ? Infinity : cleared;
}
