import { DIRECTIONS } from '@arrow-exodus/core';
import { countArrows, NO_KIND, NONE, withArrow } from '../draft/draft';
import { type Kit, looseArrow, type Mutation, perArrow } from './kit';

const toggleSpin: Mutation = (draft, licence) => {
  const arrow = looseArrow(draft, licence);
  if (arrow === NONE) return undefined;
  const spun = withArrow(draft, arrow, { ...NO_KIND, spin: !draft.arrows[arrow].spin });
  const other = looseArrow(draft, licence);
  // Handing the spin on keeps the count, which is often at its limit.
  const handsOn = other !== NONE && draft.arrows[other].spin && !draft.arrows[arrow].spin;
  return handsOn ? withArrow(spun, other, { spin: false }) : spun;
};

export const spinner: Kit = {
  isOnGround: false,
  // Spinners come free by chance, so many of them make every step wide.
  most: (arrows) => Math.min(perArrow(0.4)(arrows), 4 + Math.floor(arrows / 10)),
  count: (draft) => countArrows(draft, ({ spin }) => spin),
  dress: (draft, arrow) => withArrow(draft, arrow, { spin: true }),
  mutations: [[toggleSpin, 3]],
  additions: (level) => [
    ...level.addArrows('a spinner', { spin: true }),
    ...level.arrows.flatMap((arrow) =>
      (arrow.spin ? [] : DIRECTIONS).map((dir) => {
        const sentence = `Make ${arrow.it} a spinner that starts ${dir}.`;
        return level.changeArrow(arrow, 'spin', sentence, { spin: true, dir });
      }),
    ),
  ],
  removals: (level) =>
    level.arrows
      .filter(({ spin }) => spin)
      .map((arrow) =>
        level.changeArrow(arrow, 'spin', `Stop ${arrow.it} spinning.`, { spin: false }),
      ),
};
