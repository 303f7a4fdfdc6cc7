import {
  type Arrow,
  type Cell,
  checkLevel,
  DIRECTIONS,
  type FlightLevelJson,
  type ProblemCode,
  RouteWalker,
} from '@arrow-exodus/core';
import { includesCell } from '../draft/cells';
import type { Sketch } from '../draft/draft';

type WarningCode =
  | 'stone-ahead'
  | 'endless-route'
  | 'crosses-own-tail'
  | 'lock-never-opens'
  | 'waits-for-ever'
  | 'locked-in';

/** An error makes the draft invalid. A warning is legal, and very likely not what was meant. */
export interface Finding {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode | WarningCode;
  readonly cell?: Cell;
}

export const isError = ({ severity }: Finding) => severity === 'error';
export const isBlank = ({ code }: Finding) => code === 'no-arrows' || code === 'no-pieces';

/** Everything wrong with a board that can be seen without a search, errors first. */
export function checkHealth(sketch: Sketch): Finding[] {
  const errors = checkLevel(sketch).map(
    ({ code, cell }): Finding => ({ severity: 'error', code, cell }),
  );
  if (sketch.rules === 'dial') return errors;
  const faulty = errors.flatMap(({ cell }) => (cell ? [cell] : []));
  const walker = new RouteWalker(sketch.terrain);
  const shut = locksThatStayShut(sketch);
  const warnings = sketch.arrows.flatMap((arrow) => {
    const codes = includesCell(faulty, arrow.at) ? [] : routeWarnings(walker, sketch, arrow);
    if (shut.has(arrow)) codes.push('lock-never-opens');
    return codes.map((code): Finding => ({ severity: 'warning', code, cell: arrow.at }));
  });
  return [...errors, ...warnings];
}

function routeWarnings(walker: RouteWalker, sketch: FlightLevelJson, arrow: Arrow): WarningCode[] {
  const headings = arrow.spin ? [0, 1, 2, 3] : [DIRECTIONS.indexOf(arrow.dir)];
  const routes = headings.map((heading) => follow(walker, sketch, arrow, heading));
  const codes: WarningCode[] = [];
  if (!routes.some(({ end }) => end === 'way-out')) {
    codes.push(routes.some(({ end }) => end === 'endless') ? 'endless-route' : 'stone-ahead');
  }
  if (routes.some(({ crossesTail }) => crossesTail)) codes.push('crosses-own-tail');
  return codes;
}

/** An arrow's route on a board with no other arrow. */
function follow(
  walker: RouteWalker,
  { terrain }: FlightLevelJson,
  { at, tail = [] }: Arrow,
  heading: number,
) {
  let crossesTail = false;
  walker.start(at[0], at[1], heading);
  for (;;) {
    const step = walker.next();
    if (step === 'floor') crossesTail ||= includesCell(tail, [walker.x, walker.y]);
    if (step === 'floor' || step === 'turn' || step === 'portal') continue;
    // An unpaired portal stops the walker too, but that has its own error.
    const isStone = step === 'stone' && terrain[walker.y][walker.x] === '#';
    return { end: isStone || step === 'endless' ? step : 'way-out', crossesTail };
  }
}

/** The locks that stay shut even if no arrow ever blocks another. */
function locksThatStayShut({ arrows }: FlightLevelJson): Set<Arrow> {
  const pairLocks = new Map<string | undefined, number>();
  for (const { twin, lock = 0 } of arrows) {
    if (twin) pairLocks.set(twin, Math.max(lock, pairLocks.get(twin) ?? 0));
  }
  const needs = arrows
    .map(({ twin, lock = 0 }) => pairLocks.get(twin) ?? lock)
    .sort((a, b) => a - b);
  const cleared = needs.findIndex((need, gone) => need > gone);
  return new Set(cleared < 0 ? [] : arrows.filter(({ lock = 0 }) => lock > cleared));
}
