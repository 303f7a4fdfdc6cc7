import { countArrows, NONE, withArrow, withArrowsWhere } from '../draft/draft';
import { anyArrow, type Kit, type Mutation, perArrow } from './kit';

const HIGHEST_SUGGESTED = 16;

const changeLock: Mutation = (draft, licence) => {
  const arrow = anyArrow(draft, licence);
  const { cell, lockLead } = draft.arrows[arrow];
  const next = licence.random.pick([NONE, 0, 0, 1, 1, 2, 3]);
  if (next === lockLead || (next === NONE && licence.pinned.includes(cell))) return undefined;
  return withArrow(draft, arrow, { lockLead: next });
};

export const lock: Kit = {
  isOnGround: false,
  most: perArrow(0.3),
  count: (draft) => countArrows(draft, ({ lockLead }) => lockLead !== NONE),
  dress: (draft, arrow, random) => withArrow(draft, arrow, { lockLead: random.below(2) }),
  mutations: [[changeLock, 3]],
  sweep: (plan, choices) =>
    withArrowsWhere(
      plan,
      ({ lockLead }, arrow) => lockLead !== NONE && !choices().lockedBack.includes(arrow),
      { lockLead: NONE },
    ),
  additions(level) {
    const length = Math.min(level.level.arrows.length - 1, HIGHEST_SUGGESTED);
    const counts = Array.from({ length }, (_, i) => i + 1);
    return level.arrows.flatMap((arrow) =>
      counts
        .filter((lock) => lock !== arrow.lock)
        .map((lock) =>
          level.changeArrow(arrow, 'lock', `Give ${arrow.it} a lock of ${lock}.`, { lock }),
        ),
    );
  },
  removals: (level) =>
    level.arrows
      .filter(({ lock }) => lock)
      .map((arrow) =>
        level.changeArrow(arrow, 'lock', `Take the lock off ${arrow.it}.`, { lock: 0 }),
      ),
};
