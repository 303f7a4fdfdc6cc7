import { aimedAt } from '../draft/aim';
import { countArrows, NO_KIND, NONE, revised, withArrow, withArrowsWhere } from '../draft/draft';
import { HEADINGS } from '../draft/ground';
import { type Kit, looseArrow, type Mutation, perArrow } from './kit';
import { withWayOutPast } from './wall';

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

/** Aims a slider so that, tapped too soon, it parks in the way of one that its blocker waits for. */
const parkSlider: Mutation = (plan, licence) => {
  const { random } = licence;
  const { ground, arrows, trips } = plan;
  const blocker = random.pick(trips);
  const { cell } = arrows[blocker.arrow];
  const isCrossedSooner = (spot: number) =>
    trips.some(({ move, route, length }) => {
      const place = route.cells.indexOf(spot);
      return move <= blocker.move && place >= 0 && place < length;
    });
  const sides = HEADINGS.filter((side) => isCrossedSooner(ground.beside(cell, side)));
  const arrow = looseArrow(plan, licence);
  if (sides.length === 0 || arrow === NONE || arrow === blocker.arrow) return undefined;
  if (arrows[arrow].twin !== NONE) return undefined;
  const side = random.pick(sides);
  const aimed = aimedAt(plan, arrow, ground.beside(cell, side), blocker.arrow, random, side);
  const sliding = aimed && withArrow(aimed, arrow, { ...NO_KIND, slide: true });
  return sliding && withWayOutPast(sliding, arrow, cell, licence);
};

export const slider: Kit = {
  isOnGround: false,
  most: perArrow(0.3),
  count: (draft) => countArrows(draft, ({ slide }) => slide),
  dress: (draft, arrow) => withArrow(draft, arrow, { slide: true }),
  mutations: [
    [toggleSlide, 3],
    [changeSlides, 1],
    [parkSlider, 24],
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
