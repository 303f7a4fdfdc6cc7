import { type Draft, NONE, roves } from './draft';
import { Rehearsal, type Trip } from './rehearsal';

/** A draft whose `order` is a winning line. */
export interface Plan extends Draft {
  /** By arrow, the move (from 0) on which it first fires. */
  readonly firedOn: readonly number[];
  /** By arrow, the number on its lock, or 0. */
  readonly locks: readonly number[];
  readonly trips: readonly Trip[];
}

/**
 * Finds a winning line close to the draft's order: each move goes to the first arrow in the queue
 * whose way is clear. Spinners and locks never hold one up, since they are set to suit the line.
 */
export function schedule(draft: Draft): Plan | undefined {
  const { ground, walls, oneUse, gates, variant, arrows } = draft;
  if (!everyArrowHasAWayOut(draft)) return undefined;
  if (gates.some((gate) => !arrows.some(({ key }) => key === gate.key))) return undefined;
  const rehearsal = new Rehearsal(draft);
  const queue = draft.order.slice();
  const order: number[] = [];
  const trips: Trip[] = [];
  const firedOn = new Array<number>(arrows.length).fill(NONE);
  const locks = new Array<number>(arrows.length).fill(0);

  function canFire(arrow: number, place: number): boolean {
    if (rehearsal.isGone(arrow)) return false;
    const ending = rehearsal.ending(arrow);
    const { twin, slide } = arrows[arrow];
    // A slider saves its last entry for leaving, or it would always slide as soon as it could.
    if (slide && ending === 'rested') return queue.includes(arrow, place + 1);
    return ending !== 'blocked' && (twin === NONE || rehearsal.isClear(twin));
  }
  const canSlide = (arrow: number) =>
    arrows[arrow].slide && !rehearsal.isGone(arrow) && rehearsal.isClear(arrow);

  function noteFirstFiring(arrow: number): void {
    if (arrow === NONE || firedOn[arrow] !== NONE) return;
    firedOn[arrow] = order.length;
    const { lockLead } = arrows[arrow];
    if (lockLead !== NONE) locks[arrow] = Math.max(0, rehearsal.cleared - lockLead);
  }

  while (rehearsal.cleared < arrows.length) {
    let place = 0;
    while (place < queue.length && !canFire(queue[place], place)) place++;
    if (place === queue.length) place = queue.findIndex(canSlide);
    if (place < 0) return undefined;
    const arrow = queue[place];
    noteFirstFiring(arrow);
    noteFirstFiring(arrows[arrow].twin);
    rehearsal.fire(arrow, trips);
    order.push(arrow);
    // An arrow that rests keeps its last entry until it has left.
    if (roves(arrows[arrow]) && queue.includes(arrow, place + 1)) queue.splice(place, 1);
  }
  return { ground, walls, oneUse, gates, variant, arrows, order, firedOn, locks, trips };
}

function everyArrowHasAWayOut({ ground, walls, oneUse, arrows }: Draft): boolean {
  for (const arrow of arrows) {
    const route = ground.route(arrow.cell, arrow.heading);
    if (route.leaves) continue;
    if (route.end === 'endless' && roves(arrow)) return false;
    if (walls.some((wall) => route.cells.includes(wall))) continue;
    if (!route.tiles.some(({ cell }) => oneUse.includes(cell))) return false;
  }
  return true;
}
