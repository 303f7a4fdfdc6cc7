import { DIRECTIONS, type Tile } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { type Draft, isVacant, revised } from '../draft/draft';
import type { Ground } from '../draft/ground';
import { tilesMet } from '../draft/rehearsal';
import { FIXTURES, type Fixture, FLOOR, signsOf } from '../draft/signs';
import { anyArrow, type Kit, type Mutation, perArrow, type Sweep } from './kit';
import { withWaysOut } from './wall';

/** A sign for one more tile of a kind; for a portal, the first that is not yet in use. */
export function newSign(ground: Ground, kind: Fixture, random: Random): string | undefined {
  if (kind !== 'portal') return random.pick(signsOf(kind));
  return signsOf(kind).find((sign) => ground.tiles.every((cell) => ground.sign(cell) !== sign));
}

/** Turns tiles to floor. */
function withoutTiles(draft: Draft, cells: readonly number[]): Draft {
  const oneUse = draft.oneUse.filter((cell) => !cells.includes(cell));
  return revised(draft, { ground: draft.ground.with(cells, FLOOR), oneUse });
}

/** Puts a new tile in some arrow's way. */
const addTile: Mutation = (draft, licence) => {
  const { random, mechanics } = licence;
  const { ground } = draft;
  const kind = random.pick(FIXTURES.filter((each) => mechanics.includes(each)));
  const { cell, heading } = draft.arrows[anyArrow(draft, licence)];
  const { cells } = ground.route(cell, heading);
  const sign = newSign(ground, kind, random);
  if (cells.length === 0 || !sign) return undefined;
  const site = random.pick(cells);
  if (!isVacant(draft, site)) return undefined;
  const far = kind === 'portal' ? farEnd(ground, site, random) : site;
  if (kind === 'portal' && (far === site || !isVacant(draft, far))) return undefined;
  return withWaysOut(revised(draft, { ground: ground.with([site, far], sign) }), licence);
};

function farEnd(ground: Ground, near: number, random: Random): number {
  const image = ground.imageOf(near);
  return image === near ? random.pick(ground.room) : image;
}

/** Removes, turns or moves a tile. */
const changeTile: Mutation = (draft, licence) => {
  const { random, kept } = licence;
  const { ground } = draft;
  if (ground.tiles.length === 0) return undefined;
  const cell = random.pick(ground.tiles);
  const sign = ground.sign(cell);
  const kind = ground.kind(cell) as Fixture;
  if (kept.includes(kind)) return undefined;

  if (random.chance(0.2))
    return withWaysOut(withoutTiles(draft, ground.cellsOfTile(cell)), licence);
  if (kind !== 'portal' && signsOf(kind).length > 1 && random.chance(0.3)) {
    const turned = random.pick(signsOf(kind).filter((other) => other !== sign));
    return withWaysOut(revised(draft, { ground: ground.with([cell], turned) }), licence);
  }
  const site = random.pick([
    ground.beside(cell, random.below(4)),
    ground.imageOf(random.pick(ground.tiles)),
    random.pick(ground.room),
  ]);
  if (!isVacant(draft, site)) return undefined;
  const moved = ground.with([cell], FLOOR).with([site], sign);
  const oneUse = draft.oneUse.map((each) => (each === cell ? site : each));
  return withWaysOut(revised(draft, { ground: moved, oneUse }), licence);
};

const sweep: Sweep = (plan, _, { kept }) => {
  const { ground, trips } = plan;
  if (ground.tiles.length === 0) return plan;
  const met: number[] = [];
  for (const trip of trips) if (trip.route.tiles.length > 0) met.push(...tilesMet(trip));
  const unmet = ground.tiles.filter(
    (cell) =>
      !met.includes(cell) &&
      !kept.includes(ground.kind(cell) as Fixture) &&
      !ground.cellsOfTile(cell).some((end) => met.includes(end)),
  );
  return unmet.length > 0 ? withoutTiles(plan, unmet) : plan;
};

/** In building, these are laid before any arrow. `makeHarder` lays those that have a name. */
function fixture(kind: Fixture, share: number, nameOf?: (tile: Tile) => string): Kit {
  const cellsInPart = kind === 'portal' ? 2 : 1;
  return {
    isOnGround: true,
    most: perArrow(share),
    count: ({ ground }) =>
      ground.tiles.reduce((sum, cell) => sum + Number(ground.kind(cell) === kind), 0) / cellsInPart,
    mutations: [
      [addTile, 3],
      [changeTile, 3],
    ],
    sweep,
    additions: (level) => (nameOf ? level.layTiles(kind, nameOf) : []),
  };
}

export const fixtures: Record<Fixture, Kit> = /* @__PURE__ */ (() => ({
  mirror: fixture('mirror', 0.27, ({ sign }) => `a ${sign} mirror`),
  deflector: fixture('deflector', 0.18, ({ turns }) => {
    const dir = DIRECTIONS[turns[0]];
    return `${dir === 'up' ? 'an' : 'a'} ${dir}ward deflector`;
  }),
  pit: fixture('pit', 0.14, () => 'a pit'),
  portal: fixture('portal', 0.14),
}))();
