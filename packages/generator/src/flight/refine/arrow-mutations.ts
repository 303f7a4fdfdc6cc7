import { type Draft, isVacant, NONE, revised, withArrow } from '../draft/draft';
import { anyArrow, type Licence, looseArrow, type Mutation } from '../mechanics/kit';
import { growTail } from '../mechanics/tail';
import { withWayOut } from '../mechanics/wall';

function vacantCell(draft: Draft, { random }: Licence, ignored: number): number | undefined {
  const { room } = draft.ground;
  for (let tries = 0; tries < 8; tries++) {
    const cell = random.pick(room);
    if (isVacant(draft, cell, ignored)) return cell;
  }
  return undefined;
}

function posed(draft: Draft, arrow: number, cell: number, heading: number, licence: Licence) {
  const { length } = draft.arrows[arrow].tail;
  const moved = withArrow(draft, arrow, { cell, heading, tail: [] });
  const served = withWayOut(moved, arrow, licence);
  return served && length > 0 ? growTail(served, arrow, length, licence.random) : served;
}

function requeued(draft: Draft, from: number, to: number): Draft {
  const order = draft.order.toSpliced(from, 1);
  order.splice(to, 0, draft.order[from]);
  return revised(draft, { order });
}

/** Takes an arrow to any cell and heading, and often to another turn in the solution. */
export const relocate: Mutation = (draft, licence) => {
  const { random } = licence;
  const arrow = looseArrow(draft, licence);
  const cell = vacantCell(draft, licence, arrow);
  if (arrow === NONE || cell === undefined) return undefined;
  const moved = posed(draft, arrow, cell, random.below(4), licence);
  const turn = draft.order.indexOf(arrow);
  if (!moved || turn < 0 || random.chance(0.6)) return moved;
  return requeued(moved, turn, random.below(draft.order.length));
};

export const nudge: Mutation = (draft, licence) => {
  const arrow = looseArrow(draft, licence);
  if (arrow === NONE) return undefined;
  const { cell, heading } = draft.arrows[arrow];
  const next = draft.ground.beside(cell, licence.random.below(4));
  return isVacant(draft, next, arrow) ? posed(draft, arrow, next, heading, licence) : undefined;
};

export const reaim: Mutation = (draft, licence) => {
  const arrow = anyArrow(draft, licence);
  const { cell, heading } = draft.arrows[arrow];
  return posed(draft, arrow, cell, (heading + licence.random.between(1, 3)) & 3, licence);
};

/** Moves one turn of the solution, which retimes the spinners and locks that it passes. */
export const reorder: Mutation = (draft, { random }) => {
  const from = random.below(draft.order.length);
  const to = from + random.pick([-4, -3, -2, -1, -1, 1, 1, 2, 3, 4]);
  return to >= 0 && to < draft.order.length ? requeued(draft, from, to) : undefined;
};
