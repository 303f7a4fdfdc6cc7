import type { Mechanic, TileKind } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { forerunnersOf, type Order, orderOf } from '../order/order';
import { moveOf, type Plan } from '../order/plan';
import type { Steps } from '../steps';
import { FITTINGS, type Fitted } from './fittings';
import { MOVERS, type PartList, quotaOf, trapParts } from './part-list';
import { Workbench } from './workbench';

/** A plan that can be won, with its order. */
export interface Ordered {
  readonly plan: Plan;
  readonly order: Order;
}

/** What `install` needs to know. */
export interface Brief extends PartList {
  readonly minLength: number;
  /** The solver's word that a plan with movers cannot be lost. */
  readonly isHarmless: (plan: Plan) => Steps<boolean>;
}

type Part = keyof typeof FITTINGS;

/** Places to try for one part before its kind is given up: more, if their number was asked for. */
const TRIES = 80;
const TRIES_TO_ORDER = 800;
const MOST_SOLVER_REFUSALS = 6;

/**
 * Adds parts one at a time. Each stays only if the board can still be won, with no other trap.
 * `absent` counts the kinds for which there was no place.
 */
export function* install(
  start: Ordered,
  brief: Brief,
  random: Random,
): Steps<Ordered & { absent: number }> {
  let bench = new Workbench(start.plan, start.order, brief.minLength, random);
  const traps = trapParts(brief);
  const parts = (Object.keys(FITTINGS) as Part[]).filter((part) => brief.mechanics.includes(part));
  const absent = new Set(parts);
  for (const part of parts) {
    const asTraps = traps.filter((each) => each === part).length;
    const quota = part === 'shutter' ? 0 : quotaOf(brief, part, start.plan.bodies.length);
    for (let count = 0; count < Math.max(asTraps, quota); count++) {
      const next = yield* fitOne(bench, part, count < asTraps, brief);
      if (!next) break;
      absent.delete(part);
      bench = new Workbench(next.plan, next.order, brief.minLength, random);
    }
  }
  return { plan: bench.plan, order: bench.order, absent: absent.size };
}

/** One-use tiles are deflectors, as in other games, unless only mirrors were asked for. */
function turnersFor(mechanics: readonly Mechanic[]): TileKind[] {
  const asked = (['mirror', 'deflector'] as const).filter((kind) => mechanics.includes(kind));
  return asked.length > 0 ? asked : ['deflector'];
}

function* fitOne(
  bench: Workbench,
  part: Part,
  isTrap: boolean,
  brief: Brief,
): Steps<Ordered | undefined> {
  const wanted = (placesIn(bench.order) as number) + (isTrap ? 1 : 0);
  let refusals = 0;
  const isOrdered = isTrap || brief.limits[part] !== undefined;
  for (let left = isOrdered ? TRIES_TO_ORDER : TRIES; left > 0; left--) {
    yield;
    const fitted = FITTINGS[part](bench, isTrap, turnersFor(brief.mechanics));
    const order = fitted && (yield* orderOf(fitted.plan));
    if (!order || placesIn(order) !== wanted || !isTempting(order)) continue;
    if (!(yield* matters(fitted, order))) continue;
    if (!MOVERS.includes(part) || (yield* brief.isHarmless(fitted.plan)))
      return { ...fitted, order };
    if (++refusals === MOST_SOLVER_REFUSALS) break;
  }
  return undefined;
}

/** The number of traps, provided that each has one place and one arrow to itself. */
export function placesIn({ traps }: Order): number | undefined {
  const sizes = [
    new Set(traps.map(({ cell }) => cell)).size,
    new Set(traps.map(({ move }) => move)).size,
    new Set(traps.map(({ cell, move }) => `${cell} ${move}`)).size,
  ];
  return sizes.every((size) => size === sizes[0]) ? sizes[0] : undefined;
}

/** Whether each trap opens while an arrow that it would strand cannot yet leave. */
function isTempting({ traps, waves }: Order): boolean {
  const waveOf = (move: number) => waves.findIndex((wave) => wave.includes(move));
  const early = traps.filter(({ waits, victim }) =>
    [-1, ...waits.map(waveOf)].every((wave) => wave + 1 < waveOf(victim)),
  );
  return traps.every(({ move }) => early.some((lure) => lure.move === move));
}

/** Whether the part changes what its arrow must wait for. */
function* matters({ plan, bare, arrow }: Fitted, order: Order): Steps<boolean> {
  if (arrow === undefined) return true;
  const without = yield* orderOf(bare);
  if (!without) return false;
  const [before, after] = [without, order].map((each) => forerunnersOf(each, moveOf(plan, arrow)));
  return before.size !== after.size || [...before].some((move) => !after.has(move));
}
