import { type Cell, TILES } from '@arrow-exodus/core';
import { aimedAt } from '../draft/aim';
import { type Draft, type DraftArrow, NONE, revised } from '../draft/draft';
import { HEADINGS } from '../draft/ground';
import { tilesMet } from '../draft/rehearsal';
import { mayBeOneUse } from '../draft/signs';
import { type Kit, looseArrow, type Mutation, perArrow, type Sweep } from './kit';
import { withWayOut } from './wall';
import { isSame, type Workpiece } from './workpiece';

/** Makes a tile one-use, or lasting. */
const toggleOneUse: Mutation = (draft, { random }) => {
  const { ground, oneUse } = draft;
  const cells = ground.tiles.filter((cell) => mayBeOneUse(ground.sign(cell)));
  if (cells.length === 0) return undefined;
  const cell = random.pick(cells);
  const others = oneUse.filter((each) => each !== cell);
  return revised(draft, { oneUse: others.length < oneUse.length ? others : [...oneUse, cell] });
};

/**
 * Makes a tile one-use, and has other arrows fly over its cell once it is gone. Each is given a way
 * out on that straight route, which a plain toggle would leave to chance.
 */
const contestTile: Mutation = (plan, licence) => {
  const { ground, trips } = plan;
  const cells = ground.tiles.filter((cell) => mayBeOneUse(ground.sign(cell)));
  if (cells.length === 0) return undefined;
  const tile = licence.random.pick(cells);
  const [owner, ...rivals] = trips
    .filter((trip) => tilesMet(trip, true).includes(tile))
    .map(({ arrow }) => arrow);
  if (owner === undefined) return undefined;

  let draft: Draft | undefined = plan;
  if (rivals.length === 0) {
    const rival = looseArrow(plan, licence);
    if (rival === NONE || rival === owner) return undefined;
    draft = aimedAt(plan, rival, tile, owner, licence.random);
    rivals.push(rival);
  }
  const others = plan.oneUse.filter((cell) => cell !== tile);
  draft &&= revised(draft, { ground: ground.worn([tile]), oneUse: others });
  for (const rival of rivals) draft &&= withWayOut(draft, rival, licence);
  if (!draft || draft.walls.includes(tile)) return undefined;
  return revised(draft, { ground, oneUse: [...others, tile] });
};

/** A tile that only one arrow could ever meet may as well last. */
const sweep: Sweep = (plan) => {
  const { ground, arrows, trips } = plan;
  const faces = ({ cell, heading, spin }: DraftArrow, tile: number) =>
    (spin ? HEADINGS : [heading]).some((each) =>
      ground.route(cell, each).tiles.some((met) => met.cell === tile),
    );
  const isShared = (tile: number) =>
    trips.filter(
      (trip) =>
        faces(arrows[trip.arrow], tile) ||
        trip.route.cells.includes(tile) ||
        tilesMet(trip, true).includes(tile),
    ).length > 1;
  const oneUse = plan.oneUse.filter(isShared);
  return oneUse.length < plan.oneUse.length ? revised(plan, { oneUse }) : plan;
};

function additions(level: Workpiece) {
  const { oneUse = [] } = level.level;
  function offer(at: Cell, sign: string, sentence: string) {
    const change = () => ({ ...level.lay(at, sign), oneUse: [...oneUse, at] });
    return level.offer({ kind: 'one-use', cells: [at], sign, sentence }, change);
  }
  const lasting = level.open.filter(
    (at) => mayBeOneUse(level.tile(at).sign) && !oneUse.some((cell) => isSame(cell, at)),
  );
  // A new tile is of a kind that the level has, if it has any.
  const turners = TILES.filter(({ sign }) => mayBeOneUse(sign));
  const known = turners.filter(({ kind }) => level.open.some((at) => level.tile(at).kind === kind));
  return [
    ...lasting.map((at) =>
      offer(at, level.tile(at).sign, `Make the ${level.tile(at).kind} at ${at} one-use.`),
    ),
    ...(known.length > 0 ? known : turners).flatMap(({ sign, kind }) =>
      level.vacant.map((at) => offer(at, sign, `Make cell ${at} a one-use ${sign} ${kind}.`)),
    ),
  ];
}

function removals(level: Workpiece) {
  const { oneUse = [] } = level.level;
  return oneUse
    .filter((at) => !level.isPinned(at))
    .map((at) => {
      const sentence = `Let the ${level.tile(at).kind} at ${at} last.`;
      const change = () => ({ oneUse: oneUse.filter((cell) => cell !== at) });
      return level.offer({ kind: 'one-use', cells: [at], sentence }, change);
    });
}

export const oneUse: Kit = {
  isOnGround: true,
  most: perArrow(0.4),
  count: (draft) => draft.oneUse.length,
  needs: ['deflector', 'mirror'],
  excludes: ['stepper', 'slider'],
  fit: toggleOneUse,
  mutations: [
    [toggleOneUse, 2],
    [contestTile, 12],
  ],
  sweep,
  additions,
  removals,
};
