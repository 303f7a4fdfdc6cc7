import { countArrows, NO_KIND, NONE, revised, withArrow, withArrowsWhere } from '../draft/draft';
import { type Kit, looseArrow, type Mutation, perArrow } from './kit';

const toggleSlide: Mutation = (draft, licence) => {
  const arrow = looseArrow(draft, licence);
  if (arrow === NONE || draft.arrows[arrow].twin !== NONE) return undefined;
  return withArrow(draft, arrow, { ...NO_KIND, slide: !draft.arrows[arrow].slide });
};

/** Has a slider slide once more, or once less, before it leaves. */
const changeSlides: Mutation = (plan, { random }) => {
  const { arrows, order } = plan;
  const turns = order.flatMap((arrow, turn) => (arrows[arrow].slide ? turn : []));
  if (turns.length === 0) return undefined;
  const turn = random.pick(turns);
  const isLast = order.lastIndexOf(order[turn]) === turn;
  return revised(plan, {
    order: isLast ? order.toSpliced(random.below(turn), 0, order[turn]) : order.toSpliced(turn, 1),
  });
};

export const slider: Kit = {
  isOnGround: false,
  most: perArrow(0.3),
  count: (draft) => countArrows(draft, ({ slide }) => slide),
  dress: (draft, arrow) => withArrow(draft, arrow, { slide: true }),
  mutations: [
    [toggleSlide, 4],
    [changeSlides, 2],
  ],
  sweep: (plan, choices) =>
    withArrowsWhere(plan, ({ slide }, arrow) => slide && !choices().resting.includes(arrow), {
      slide: false,
    }),
  additions: (level) => [
    ...level.addArrows('a slider', { slide: true }),
    ...level.arrows
      .filter(({ slide }) => !slide)
      .map((arrow) =>
        level.changeArrow(arrow, 'slide', `Make ${arrow.it} a slider.`, { slide: true }),
      ),
  ],
  removals: (level) =>
    level.arrows
      .filter(({ slide }) => slide)
      .map((arrow) =>
        level.changeArrow(arrow, 'slide', `Stop ${arrow.it} sliding.`, { slide: false }),
      ),
};
