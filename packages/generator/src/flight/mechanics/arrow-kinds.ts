// The operators of the mechanics that belong to an arrow: long arrows, spinners, steppers, sliders,
// twins and locks.

import type { Random } from '@arrow-exodus/core/internal';
import {
  canRest,
  countArrows,
  type Draft,
  draftWith,
  isVacant,
  NO_KIND,
  NONE,
  withArrow,
  withArrowsWhere,
} from '../draft/draft';
import { HEADINGS } from '../draft/grid';
import {
  aimedAt,
  anyArrow,
  type Mutation,
  movableArrow,
  type Operators,
  perArrow,
} from './operators';
import { withWayOutPast } from './walls';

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
  const { grid } = draft;
  const { cell, heading } = draft.arrows[arrow];
  const ownRoute = grid.route(cell, heading).cells;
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
    const turn = turns.find((each) => canTake(grid.beside(end, (onward + each) & 3)));
    if (turn === undefined) break;
    onward = (onward + turn) & 3;
    end = grid.beside(end, onward);
    tail.push(end);
  }
  return withArrow(draft, arrow, { tail });
}

const changeTail: Mutation = (draft, context) => {
  const arrow = anyArrow(draft, context);
  const { cell, spin, tail } = draft.arrows[arrow];
  if (spin && context.motifCells.includes(cell)) return undefined;
  const longest = context.mechanics.length === 1 ? 5 : 3;
  const length = context.random.between(tail.length > 0 ? 0 : 1, longest);
  return growTail(withArrow(draft, arrow, NO_KIND), arrow, length, context.random);
};

export const tail: Operators = {
  isTerrain: false,
  most: (arrows) => arrows,
  count: (draft) => countArrows(draft, (arrow) => arrow.tail.length > 0),
  giveTo: (draft, arrow, random, taken) =>
    growTail(draft, arrow, random.between(1, 3), random, taken),
  mutations: [[changeTail, 2]],
};

const toggleSpin: Mutation = (draft, context) => {
  const arrow = movableArrow(draft, context);
  if (arrow === NONE) return undefined;
  const spun = withArrow(draft, arrow, { ...NO_KIND, spin: !draft.arrows[arrow].spin });
  const other = movableArrow(draft, context);
  // Handing the spin on keeps the count, which is often at its limit.
  const handsOn = other !== NONE && draft.arrows[other].spin && !draft.arrows[arrow].spin;
  return handsOn ? withArrow(spun, other, { spin: false }) : spun;
};

export const spinner: Operators = {
  isTerrain: false,
  // Spinners come free by chance, so many of them make every step wide.
  most: (arrows) => Math.min(perArrow(0.4)(arrows), 4 + Math.floor(arrows / 10)),
  count: (draft) => countArrows(draft, ({ spin }) => spin),
  giveTo: (draft, arrow) => withArrow(draft, arrow, { spin: true }),
  mutations: [[toggleSpin, 3]],
};

/** How far a stepper may hop. */
export const STEPS = [1, 2, 3];

const changeSteps: Mutation = (draft, context) => {
  const arrow = movableArrow(draft, context);
  if (arrow === NONE || draft.arrows[arrow].twin !== NONE) return undefined;
  const steps = context.random.below(STEPS.length + 1);
  if (steps === draft.arrows[arrow].steps) return undefined;
  return withArrow(draft, arrow, { ...NO_KIND, steps });
};

export const stepper: Operators = {
  isTerrain: false,
  most: perArrow(0.2),
  count: (draft) => countArrows(draft, ({ steps }) => steps > 0),
  giveTo: (draft, arrow, random) => withArrow(draft, arrow, { steps: random.between(2, 3) }),
  mutations: [[changeSteps, 2]],
  cleanUp: (solved) =>
    withArrowsWhere(
      solved,
      ({ steps }, arrow) => steps > 0 && solved.firedOn[arrow] === solved.order.lastIndexOf(arrow),
      { steps: 0 },
    ),
};

const toggleSlide: Mutation = (draft, context) => {
  const arrow = movableArrow(draft, context);
  if (arrow === NONE || draft.arrows[arrow].twin !== NONE) return undefined;
  return withArrow(draft, arrow, { ...NO_KIND, slide: !draft.arrows[arrow].slide });
};

/** Has a slider slide once more, or once less, before it leaves. */
const changeSlides: Mutation = (solved, { random }) => {
  const { arrows, order } = solved;
  const turns = order.flatMap((arrow, turn) => (arrows[arrow].slide ? turn : []));
  if (turns.length === 0) return undefined;
  const turn = random.pick(turns);
  const isLast = order.lastIndexOf(order[turn]) === turn;
  const next = [...order];
  if (isLast) next.splice(random.below(turn), 0, order[turn]);
  else next.splice(turn, 1);
  return draftWith(solved, { order: next });
};

/**
 * Sets a slider's trap. Tapped too soon, the slider stops next to its blocker, on a cell that the
 * blocker or an earlier arrow has yet to fly over.
 */
const parkSlider: Mutation = (solved, context) => {
  const { random } = context;
  const { grid, arrows, flights } = solved;
  const blocker = random.pick(flights);
  const { cell } = arrows[blocker.arrow];
  const isCrossedSooner = (spot: number) =>
    flights.some(({ move, route, length }) => {
      const place = route.cells.indexOf(spot);
      return move <= blocker.move && place >= 0 && place < length;
    });
  const sides = HEADINGS.filter((side) => isCrossedSooner(grid.beside(cell, side)));
  const arrow = movableArrow(solved, context);
  if (sides.length === 0 || arrow === NONE || arrow === blocker.arrow) return undefined;
  if (arrows[arrow].twin !== NONE) return undefined;
  const side = random.pick(sides);
  const aimed = aimedAt(solved, arrow, grid.beside(cell, side), blocker.arrow, random, side);
  const sliding = aimed && withArrow(aimed, arrow, { ...NO_KIND, slide: true });
  return sliding && withWayOutPast(sliding, arrow, cell, context);
};

export const slider: Operators = {
  isTerrain: false,
  most: perArrow(0.3),
  count: (draft) => countArrows(draft, ({ slide }) => slide),
  giveTo: (draft, arrow) => withArrow(draft, arrow, { slide: true }),
  mutations: [
    [toggleSlide, 3],
    [changeSlides, 1],
    [parkSlider, 24],
  ],
  cleanUp: (solved, legalMoves) =>
    withArrowsWhere(solved, ({ slide }, arrow) => slide && !legalMoves().resting.includes(arrow), {
      slide: false,
    }),
};

function paired(draft: Draft, one: number, other: number): Draft {
  return withArrow(withArrow(draft, one, { twin: other }), other, { twin: one });
}

function parted(draft: Draft, arrow: number, twin: number): Draft {
  const order = draft.order.flatMap((each) =>
    each === arrow || each === twin ? [arrow, twin] : each,
  );
  const single = withArrow(withArrow(draft, arrow, { twin: NONE }), twin, { twin: NONE });
  return draftWith(single, { order });
}

/** Parts a pair of twins, or links an arrow to one that leaves about the same time. */
const changeTwin: Mutation = (draft, context) => {
  const { random } = context;
  const arrow = movableArrow(draft, context);
  if (arrow === NONE || canRest(draft.arrows[arrow])) return undefined;
  const { twin } = draft.arrows[arrow];
  const single = twin === NONE ? draft : parted(draft, arrow, twin);
  if (twin !== NONE && random.chance(0.3)) return single;

  const partner = single.order[single.order.indexOf(arrow) + random.pick([-3, -2, -1, 1, 2, 3])];
  if (partner === undefined || partner === twin) return undefined;
  if (canRest(single.arrows[partner]) || single.arrows[partner].twin !== NONE) return undefined;
  return paired(single, arrow, partner);
};

export const twin: Operators = {
  isTerrain: false,
  most: perArrow(0.18),
  count: (draft) => countArrows(draft, (arrow) => arrow.twin !== NONE) / 2,
  // Twins are placed one right after the other.
  giveTo: (draft, arrow) => paired(draft, arrow, arrow - 1),
  mutations: [[changeTwin, 3]],
};

const changeLock: Mutation = (draft, context) => {
  const arrow = anyArrow(draft, context);
  const { cell, lockLead } = draft.arrows[arrow];
  const next = context.random.pick([NONE, 0, 0, 1, 1, 2, 3]);
  if (next === lockLead || (next === NONE && context.motifCells.includes(cell))) return undefined;
  return withArrow(draft, arrow, { lockLead: next });
};

export const lock: Operators = {
  isTerrain: false,
  most: perArrow(0.3),
  count: (draft) => countArrows(draft, ({ lockLead }) => lockLead !== NONE),
  giveTo: (draft, arrow, random) => withArrow(draft, arrow, { lockLead: random.below(2) }),
  mutations: [[changeLock, 3]],
  cleanUp: (solved, legalMoves) =>
    withArrowsWhere(
      solved,
      ({ lockLead }, arrow) => lockLead !== NONE && !legalMoves().heldByLock.includes(arrow),
      { lockLead: NONE },
    ),
};
