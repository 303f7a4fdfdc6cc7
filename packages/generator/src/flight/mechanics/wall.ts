import { aimedAt } from '../draft/aim';
import { type Draft, isVacant, NONE, revised } from '../draft/draft';
import {
  anyArrow,
  type Kit,
  type Licence,
  looseArrow,
  type Mutation,
  perArrow,
  type Sweep,
} from './kit';

/** Puts a wall on an arrow's route: for choice, facing another wall or against the stone. */
function withDoor(draft: Draft, arrow: number, { random, mechanics }: Licence): Draft | undefined {
  if (!mechanics.includes('wall')) return undefined;
  const { cell, heading } = draft.arrows[arrow];
  const { cells } = draft.ground.route(cell, heading);
  if (cells.length === 0) return undefined;
  const isBalanced = (site: number) => {
    const image = draft.ground.imageOf(site);
    return (image === site || draft.walls.includes(image)) && isVacant(draft, site);
  };
  const balanced = random.chance(0.7) ? cells.findLast(isBalanced) : undefined;
  const door = balanced ?? (random.chance(0.4) ? cells[cells.length - 1] : random.pick(cells));
  return isVacant(draft, door) ? revised(draft, { walls: [...draft.walls, door] }) : undefined;
}

/** Gives a door to an arrow that faces stone. At times it is left to take another's wall. */
export function withWayOut(draft: Draft, arrow: number, licence: Licence): Draft | undefined {
  const { cell, heading } = draft.arrows[arrow];
  const { cells, tiles, leaves } = draft.ground.route(cell, heading);
  // A one-use tile may be gone by this arrow's turn.
  if (leaves || tiles.some((tile) => draft.oneUse.includes(tile.cell))) return draft;
  const facesWall = draft.walls.some((wall) => cells.includes(wall));
  if (facesWall && licence.random.chance(0.4)) return draft;
  return withDoor(draft, arrow, licence) ?? (facesWall ? draft : undefined);
}

/** A changed tile may turn arrows toward stone; each of those needs a door. */
export function withWaysOut(draft: Draft, licence: Licence): Draft | undefined {
  let served: Draft | undefined = draft;
  for (let arrow = 0; served && arrow < draft.arrows.length; arrow++) {
    const { cell, heading } = draft.arrows[arrow];
    const { cells } = draft.ground.route(cell, heading);
    if (draft.walls.some((wall) => cells.includes(wall))) continue;
    served = withWayOut(served, arrow, licence);
  }
  return served;
}

/** As `withWayOut`, for an arrow that is meant to fly over a cell first. */
export function withWayOutPast(
  draft: Draft,
  arrow: number,
  past: number,
  licence: Licence,
): Draft | undefined {
  const { cell, heading } = draft.arrows[arrow];
  const { cells, leaves } = draft.ground.route(cell, heading);
  if (leaves) return draft;
  const beyond = cells.slice(cells.indexOf(past) + 1).filter((each) => isVacant(draft, each));
  if (beyond.length === 0 || !licence.mechanics.includes('wall')) return undefined;
  return revised(draft, { walls: [...draft.walls, licence.random.pick(beyond)] });
}

/** A wall that no longer gets broken is swept away, so this also serves to move one. */
const addWall: Mutation = (draft, licence) => withDoor(draft, anyArrow(draft, licence), licence);

const moveWall: Mutation = (draft, { random }) => {
  if (draft.walls.length === 0) return undefined;
  const wall = random.below(draft.walls.length);
  const next = draft.ground.beside(draft.walls[wall], random.below(4));
  if (random.chance(0.2)) return revised(draft, { walls: draft.walls.toSpliced(wall, 1) });
  return isVacant(draft, next)
    ? revised(draft, { walls: draft.walls.with(wall, next) })
    : undefined;
};

/** Points an arrow at another's wall. Its own way out is beyond, so it must wait its turn. */
const contestWall: Mutation = (plan, licence) => {
  const { route, length, end, arrow: owner } = licence.random.pick(plan.trips);
  const rival = looseArrow(plan, licence);
  if (end !== 'broke' || rival === NONE || rival === owner) return undefined;
  const wall = route.cells[length - 1];
  const aimed = aimedAt(plan, rival, wall, owner, licence.random);
  return aimed && withWayOutPast(aimed, rival, wall, licence);
};

const sweep: Sweep = (plan) => {
  const isBroken = (wall: number) =>
    plan.trips.some(
      ({ route, length, end }) => end === 'broke' && route.cells[length - 1] === wall,
    );
  return plan.walls.every(isBroken) ? plan : revised(plan, { walls: plan.walls.filter(isBroken) });
};

/** In building, a wall appears with the arrow that breaks it. */
export const wall: Kit = {
  isOnGround: true,
  // The lanes to the exits grow only with a board's side, so a large one needs more doors.
  most: (arrows) => Math.max(perArrow(0.45)(arrows), Math.round(0.8 * arrows - 6)),
  count: ({ walls }) => walls.length,
  mutations: [
    [addWall, 3],
    [moveWall, 4],
    [contestWall, 16],
  ],
  sweep,
  additions: (level) => level.layTiles('wall', () => 'a cracked wall'),
};
