import { countArrows, type Draft, NONE, revised, roves, withArrow } from '../draft/draft';
import { type Kit, looseArrow, type Mutation, perArrow } from './kit';

function paired(draft: Draft, one: number, other: number): Draft {
  return withArrow(withArrow(draft, one, { twin: other }), other, { twin: one });
}

function parted(draft: Draft, arrow: number, twin: number): Draft {
  const order = draft.order.flatMap((each) =>
    each === arrow || each === twin ? [arrow, twin] : each,
  );
  const single = withArrow(withArrow(draft, arrow, { twin: NONE }), twin, { twin: NONE });
  return revised(single, { order });
}

/** Parts a pair of twins, or links an arrow to one that leaves about the same time. */
const changeTwin: Mutation = (draft, licence) => {
  const { random } = licence;
  const arrow = looseArrow(draft, licence);
  if (arrow === NONE || roves(draft.arrows[arrow])) return undefined;
  const { twin } = draft.arrows[arrow];
  const single = twin === NONE ? draft : parted(draft, arrow, twin);
  if (twin !== NONE && random.chance(0.3)) return single;

  const partner = single.order[single.order.indexOf(arrow) + random.pick([-3, -2, -1, 1, 2, 3])];
  if (partner === undefined || partner === twin) return undefined;
  if (roves(single.arrows[partner]) || single.arrows[partner].twin !== NONE) return undefined;
  return paired(single, arrow, partner);
};

export const twin: Kit = {
  isOnGround: false,
  most: perArrow(0.18),
  count: (draft) => countArrows(draft, (arrow) => arrow.twin !== NONE) / 2,
  // Twins are placed one right after the other.
  dress: (draft, arrow) => paired(draft, arrow, arrow - 1),
  mutations: [[changeTwin, 3]],
  // Linking two arrows takes a move out of the game, which is too large a change to suggest.
  additions: () => [],
};
