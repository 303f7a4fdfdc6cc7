// The operators of cracked walls. In a sealed room a wall is a way out that works only once: the
// arrow that breaks it is cleared, and the next flies on. That makes the commonest trap.
//
//   # # . # #
//   # > % . #    The wall is the only way out for >. Tapped first, ^ breaks it, and > is stuck.
//   # . ^ . #
//   # # # # #

import { type Draft, draftWith, isVacant, NONE } from '../draft/draft';
import {
  aimedAt,
  anyArrow,
  type CleanUp,
  type Mutation,
  type MutationContext,
  movableArrow,
  type Operators,
  perArrow,
} from './operators';

/** Puts a wall on an arrow's route: by preference in symmetry with another, or against the stone. */
function withWallAhead(
  draft: Draft,
  arrow: number,
  { random, mechanics }: MutationContext,
): Draft | undefined {
  if (!mechanics.includes('wall')) return undefined;
  const { cell, heading } = draft.arrows[arrow];
  const { cells } = draft.grid.route(cell, heading);
  if (cells.length === 0) return undefined;
  const isBalanced = (site: number) => {
    const image = draft.grid.symmetricTo(site);
    return (image === site || draft.walls.includes(image)) && isVacant(draft, site);
  };
  const balanced = random.chance(0.7) ? cells.filter(isBalanced).pop() : undefined;
  const wall = balanced ?? (random.chance(0.4) ? cells[cells.length - 1] : random.pick(cells));
  return isVacant(draft, wall) ? draftWith(draft, { walls: [...draft.walls, wall] }) : undefined;
}

/** Gives a wall to an arrow that faces stone. At times it is left to compete for another's wall. */
export function withWayOut(
  draft: Draft,
  arrow: number,
  context: MutationContext,
): Draft | undefined {
  const { cell, heading } = draft.arrows[arrow];
  const { cells, tiles, leaves } = draft.grid.route(cell, heading);
  // A one-use tile may be gone by this arrow's turn.
  if (leaves || tiles.some((tile) => draft.oneUse.includes(tile.cell))) return draft;
  const facesWall = draft.walls.some((wall) => cells.includes(wall));
  if (facesWall && context.random.chance(0.4)) return draft;
  return withWallAhead(draft, arrow, context) ?? (facesWall ? draft : undefined);
}

/** A changed tile may turn arrows toward stone; each of those needs a wall. */
export function withWaysOut(draft: Draft, context: MutationContext): Draft | undefined {
  let served: Draft | undefined = draft;
  for (let arrow = 0; served && arrow < draft.arrows.length; arrow++) {
    const { cell, heading } = draft.arrows[arrow];
    const { cells } = draft.grid.route(cell, heading);
    if (draft.walls.some((wall) => cells.includes(wall))) continue;
    served = withWayOut(served, arrow, context);
  }
  return served;
}

/** As `withWayOut`, for an arrow that is meant to fly over a cell first. */
export function withWayOutPast(
  draft: Draft,
  arrow: number,
  past: number,
  context: MutationContext,
): Draft | undefined {
  const { cell, heading } = draft.arrows[arrow];
  const { cells, leaves } = draft.grid.route(cell, heading);
  if (leaves) return draft;
  const beyond = cells.slice(cells.indexOf(past) + 1).filter((each) => isVacant(draft, each));
  if (beyond.length === 0 || !context.mechanics.includes('wall')) return undefined;
  return draftWith(draft, { walls: [...draft.walls, context.random.pick(beyond)] });
}

/** A wall that no longer gets broken is cleaned away, so this also serves to move one. */
const addWall: Mutation = (draft, context) =>
  withWallAhead(draft, anyArrow(draft, context), context);

const moveWall: Mutation = (draft, { random }) => {
  if (draft.walls.length === 0) return undefined;
  const wall = random.below(draft.walls.length);
  const next = draft.grid.beside(draft.walls[wall], random.below(4));
  if (random.chance(0.2))
    return draftWith(draft, { walls: draft.walls.filter((_, i) => i !== wall) });
  return isVacant(draft, next)
    ? draftWith(draft, { walls: draft.walls.map((cell, i) => (i === wall ? next : cell)) })
    : undefined;
};

/** Sets the trap drawn above: points an arrow at another's wall, with its own way out beyond. */
const contestWall: Mutation = (solved, context) => {
  const { route, length, end, arrow: owner } = context.random.pick(solved.flights);
  const rival = movableArrow(solved, context);
  if (end !== 'broke' || rival === NONE || rival === owner) return undefined;
  const wall = route.cells[length - 1];
  const aimed = aimedAt(solved, rival, wall, owner, context.random);
  return aimed && withWayOutPast(aimed, rival, wall, context);
};

const cleanUpWalls: CleanUp = (solved) => {
  const isBroken = (wall: number) =>
    solved.flights.some(
      ({ route, length, end }) => end === 'broke' && route.cells[length - 1] === wall,
    );
  return solved.walls.every(isBroken)
    ? solved
    : draftWith(solved, { walls: solved.walls.filter(isBroken) });
};

/** In building, a wall appears with the arrow that breaks it. */
export const wall: Operators = {
  isTerrain: true,
  // The lanes to the exits grow only with a board's side, so a large one needs more walls.
  most: (arrows) => Math.max(perArrow(0.45)(arrows), Math.round(0.8 * arrows - 6)),
  count: ({ walls }) => walls.length,
  mutations: [
    [addWall, 3],
    [moveWall, 4],
    [contestWall, 16],
  ],
  cleanUp: cleanUpWalls,
};
