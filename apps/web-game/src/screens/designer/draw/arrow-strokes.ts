import { kindOf } from '@arrow-exodus/board/motion';
import {
  type Arrow,
  type Cell,
  cellAhead,
  DIRECTIONS,
  type Direction,
  type FlightLevelJson,
  turnClockwise,
} from '@arrow-exodus/core';
import { bodyOf, isAt } from '../draft/cells';
import type { Brush } from './brush';
import { arrowOn, changed, isBare, withArrow } from './flight-cells';
import { freeStretch } from './path';

type Path = readonly Cell[];

const NO_KIND = { spin: undefined, steps: undefined, slide: undefined, tail: undefined };

const freshArrow = (at: Cell, { heading }: Brush): Arrow => ({ at, dir: DIRECTIONS[heading] });

const isEmpty = (sketch: FlightLevelJson, cell: Cell) =>
  isBare(sketch, cell) && !arrowOn(sketch, cell);

export function directionTo(from: Cell, to: Cell): Direction {
  return DIRECTIONS.find((dir) => isAt(cellAhead(from, dir), to)) as Direction;
}

function kindFields({ tool, steps }: Brush): Partial<Arrow> {
  if (tool === 'spinner') return { ...NO_KIND, spin: true };
  if (tool === 'slider') return { ...NO_KIND, slide: true, twin: undefined };
  return tool === 'stepper' ? { ...NO_KIND, steps, twin: undefined } : NO_KIND;
}

/**
 * A tap places an arrow, turns one of the same kind, or converts one of another. A drag leaves an
 * arrow on each empty cell that it moves on from, pointing that way, so a flick aims just one.
 */
export function drawArrows(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  const kind = kindFields(brush);
  const [first] = path;
  if (path.length === 1) {
    const old = arrowOn(sketch, first);
    const isAlike = old && kindOf(old) === kindOf(changed(old, kind)) && old.steps === kind.steps;
    // The plain tool is in hand most of the time, and must not strip a long arrow of its tail.
    const turns = old && (isAlike || (brush.tool === 'arrow' && old.tail));
    return withArrow(
      sketch,
      freshArrow(first, brush),
      turns ? { dir: turnClockwise(old.dir) } : kind,
    );
  }
  return path.slice(0, -1).reduce((drawn, at, i) => {
    if (i > 0 && !isEmpty(drawn, at)) return drawn;
    const dir = directionTo(at, path[i + 1]);
    return withArrow(drawn, { at, dir }, arrowOn(drawn, at) ? { dir } : kind);
  }, sketch);
}

/** Drawn from tail to head. It stops at an obstacle and points at it. A head can be drawn on. */
export function drawLong(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  const [first, ...onward] = path;
  const old = arrowOn(sketch, first);
  const fresh = old ?? freshArrow(first, brush);
  if (onward.length === 0) {
    if (old?.tail) return withArrow(sketch, fresh, { dir: turnClockwise(old.dir) });
    const neck = cellAhead(first, turnClockwise(fresh.dir, 2));
    return withArrow(sketch, fresh, isEmpty(sketch, neck) ? { ...NO_KIND, tail: [neck] } : {});
  }
  if (!isAt(fresh.at, first)) return sketch;
  const grown = freeStretch(onward, (cell) => isEmpty(sketch, cell));
  const aim = Math.min(grown.length + 1, onward.length);
  const dir = directionTo(path[aim - 1], path[aim]);
  if (grown.length === 0) return withArrow(sketch, fresh, { dir });
  const [at, ...tail] = [...grown.reverse(), ...bodyOf(fresh)];
  return withArrow(sketch, fresh, { ...NO_KIND, at, dir, tail });
}

function unlinked(sketch: FlightLevelJson, label: string | undefined): FlightLevelJson {
  const unlink = (arrow: Arrow) =>
    arrow.twin === label ? changed(arrow, { twin: undefined }) : arrow;
  return { ...sketch, arrows: sketch.arrows.map(unlink) };
}

function unusedLabel({ arrows }: FlightLevelJson): string {
  const used = new Set(arrows.map(({ twin }) => twin));
  let number = 10;
  while (used.has(number.toString(36))) number++;
  return number.toString(36);
}

/** A tap makes a twin for the one that is waiting, or parts a pair. A drag pairs its two ends. */
export function drawTwins(sketch: FlightLevelJson, path: Path, brush: Brush): FlightLevelJson {
  const link = (drawn: FlightLevelJson, at: Cell, twin: string) =>
    withArrow(drawn, freshArrow(at, brush), { twin, steps: undefined, slide: undefined });
  const ends = [path[0], path[path.length - 1]];
  const labels = ends.map((cell) => arrowOn(sketch, cell)?.twin);
  if (path.length > 1) {
    const parted = labels.reduce(unlinked, sketch);
    return ends.reduce((drawn, at) => link(drawn, at, unusedLabel(parted)), parted);
  }
  if (labels[0] !== undefined) return unlinked(sketch, labels[0]);
  const all = sketch.arrows.flatMap(({ twin }) => twin ?? []);
  const waiting = all.find((label) => all.indexOf(label) === all.lastIndexOf(label));
  return link(sketch, path[0], waiting ?? unusedLabel(sketch));
}

/** Gives the brush's lock or key to every arrow crossed, or takes it off if the first has it. */
export function drawBadges(
  sketch: FlightLevelJson,
  cells: Path,
  brush: Brush,
  badge: 'lock' | 'key',
): FlightLevelJson {
  const value = arrowOn(sketch, cells[0])?.[badge] === brush[badge] ? undefined : brush[badge];
  return cells
    .filter((cell, i) => i === 0 || arrowOn(sketch, cell))
    .reduce((drawn, at) => withArrow(drawn, freshArrow(at, brush), { [badge]: value }), sketch);
}
