import { countArrows, NO_KIND, NONE, withArrow, withArrowsWhere } from '../draft/draft';
import { type Kit, looseArrow, type Mutation, perArrow } from './kit';

const STEPS = [1, 2, 3];

const changeSteps: Mutation = (draft, licence) => {
  const arrow = looseArrow(draft, licence);
  if (arrow === NONE || draft.arrows[arrow].twin !== NONE) return undefined;
  const steps = licence.random.below(STEPS.length + 1);
  if (steps === draft.arrows[arrow].steps) return undefined;
  return withArrow(draft, arrow, { ...NO_KIND, steps });
};

export const stepper: Kit = {
  isOnGround: false,
  most: perArrow(0.2),
  count: (draft) => countArrows(draft, ({ steps }) => steps > 0),
  dress: (draft, arrow, random) => withArrow(draft, arrow, { steps: random.between(2, 3) }),
  mutations: [[changeSteps, 2]],
  sweep: (plan) =>
    withArrowsWhere(
      plan,
      ({ steps }, arrow) => steps > 0 && plan.firedOn[arrow] === plan.order.lastIndexOf(arrow),
      { steps: 0 },
    ),
  additions: (level) =>
    level.arrows.flatMap((arrow) =>
      STEPS.filter((steps) => steps !== arrow.steps).map((steps) =>
        level.changeArrow(arrow, 'steps', `Make ${arrow.it} a stepper of ${steps}.`, { steps }),
      ),
    ),
};
