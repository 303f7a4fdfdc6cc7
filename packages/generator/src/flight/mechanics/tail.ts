import type { Random } from '../../random';
import { countArrows, type Draft, isVacant, NO_KIND, withArrow } from '../draft/draft';
import { anyArrow, type Kit, type Mutation } from './kit';

/**
 * Gives an arrow a new tail of up to `length` cells. It starts straight behind the head and keeps
 * off the arrow's own route, so that the arrow reads at a glance.
 */
export function growTail(
  draft: Draft,
  arrow: number,
  length: number,
  random: Random,
  reserved: readonly number[] = [],
): Draft {
  const { ground } = draft;
  const { cell, heading } = draft.arrows[arrow];
  const ownRoute = ground.route(cell, heading).cells;
  const tail: number[] = [];
  const canTake = (next: number) =>
    next !== cell &&
    isVacant(draft, next, arrow) &&
    !tail.includes(next) &&
    !ownRoute.includes(next) &&
    !reserved.includes(next);

  let end = cell;
  let onward = (heading + 2) & 3;
  while (tail.length < length) {
    const turns = tail.length === 0 ? [0] : random.shuffled([0, 0, 1, 3]);
    const turn = turns.find((each) => canTake(ground.beside(end, (onward + each) & 3)));
    if (turn === undefined) break;
    onward = (onward + turn) & 3;
    end = ground.beside(end, onward);
    tail.push(end);
  }
  return withArrow(draft, arrow, { tail });
}

const changeTail: Mutation = (draft, licence) => {
  const arrow = anyArrow(draft, licence);
  const { cell, spin, tail } = draft.arrows[arrow];
  if (spin && licence.pinned.includes(cell)) return undefined;
  const longest = licence.mechanics.length === 1 ? 5 : 3;
  const length = licence.random.between(tail.length > 0 ? 0 : 1, longest);
  return growTail(withArrow(draft, arrow, NO_KIND), arrow, length, licence.random);
};

export const tail: Kit = {
  isOnGround: false,
  most: (arrows) => arrows,
  count: (draft) => countArrows(draft, (arrow) => arrow.tail.length > 0),
  dress: (draft, arrow, random, taken) =>
    growTail(draft, arrow, random.between(1, 3), random, taken),
  mutations: [[changeTail, 2]],
  // A body is too large a change to suggest.
  additions: () => [],
};
