import {
  type Arrow,
  DIRECTIONS,
  type FlightLevel,
  formatOf,
  parseLevel,
  tileOf,
  type Variant,
} from '@arrow-exodus/core';
import { type Plan, signAt } from './order/plan';
import type { Steps } from './steps';

/** A plan as a level. */
export interface Written {
  readonly level: FlightLevel;
  /** The level's name for a move of the plan. */
  readonly moveName: (move: number) => number;
}

/** The arrows are listed in reading order, so that their order gives no solution away. */
export function* toLevel(plan: Plan, variant: Variant | undefined): Steps<Written> {
  const { shape, terrain, bodies } = plan;
  const listed = [...bodies.keys()].sort((a, b) => bodies[a].cells[0] - bodies[b].cells[0]);
  const placeInList = new Map(listed.map((arrow, place) => [arrow, place]));
  const moveName = (move: number) =>
    Math.min(
      ...[move, bodies[move].partner ?? move].map((each) => placeInList.get(each) as number),
    );

  const pairs = [...new Set(listed.filter((i) => bodies[i].partner !== undefined).map(moveName))];
  const arrows = listed.map((arrow): Arrow => {
    const { cells, heading, partner, spin, steps, slide, lock, key } = bodies[arrow];
    const [at, ...tail] = cells.map((cell) => shape.placeOf(cell));
    const twin = partner === undefined ? undefined : `${pairs.indexOf(moveName(arrow)) + 1}`;
    const color = shape.colours[shape.zones[cells[0]]];
    const meta = color === undefined ? undefined : { color };
    return { at, dir: DIRECTIONS[heading], tail, twin, spin, steps, slide, lock, key, meta };
  });
  const oneUse = [...plan.users.keys()]
    .filter((cell) => tileOf(signAt(plan, cell))?.usedUp === 'listed')
    .map((cell) => shape.placeOf(cell));
  const gates = [...plan.gates].map(([cell, { holder, shuts }]) => ({
    at: shape.placeOf(cell),
    key: bodies[holder].key as string,
    shuts,
  }));
  const json = { name: shape.name, terrain, arrows, oneUse, gates, variant };
  yield;
  return { level: parseLevel({ ...json, format: formatOf(json) }), moveName };
}
