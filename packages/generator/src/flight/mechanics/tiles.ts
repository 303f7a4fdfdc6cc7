// The operators of mirrors, deflectors, pits and portals, and of the marks that make a tile one-use.

import type { Random } from '@arrow-exodus/core/internal';
import { type Draft, type DraftArrow, draftWith, isVacant, NONE } from '../draft/draft';
import {
  FLOOR,
  type FlightGrid,
  HEADINGS,
  mayBeOneUse,
  ROUTING_TILES,
  type RoutingTile,
  signsOf,
} from '../draft/grid';
import { tilesMet } from '../draft/simulator';
import {
  aimedAt,
  anyArrow,
  type CleanUp,
  type Mutation,
  movableArrow,
  type Operators,
  perArrow,
} from './operators';
import { withWayOut, withWaysOut } from './walls';

/** A sign for one more tile of a kind; for a portal, the first that is not yet in use. */
export function newSign(grid: FlightGrid, kind: RoutingTile, random: Random): string | undefined {
  if (kind !== 'portal') return random.pick(signsOf(kind));
  return signsOf(kind).find((sign) => grid.tiles.every((cell) => grid.sign(cell) !== sign));
}

/** Turns tiles to floor. */
function withoutTiles(draft: Draft, cells: readonly number[]): Draft {
  const oneUse = draft.oneUse.filter((cell) => !cells.includes(cell));
  return draftWith(draft, { grid: draft.grid.with(cells, FLOOR), oneUse });
}

/** Puts a new tile in some arrow's way. */
const addTile: Mutation = (draft, context) => {
  const { random, mechanics } = context;
  const { grid } = draft;
  const kind = random.pick(ROUTING_TILES.filter((each) => mechanics.includes(each)));
  const { cell, heading } = draft.arrows[anyArrow(draft, context)];
  const { cells } = grid.route(cell, heading);
  const sign = newSign(grid, kind, random);
  if (cells.length === 0 || !sign) return undefined;
  const site = random.pick(cells);
  if (!isVacant(draft, site)) return undefined;
  const far = kind === 'portal' ? farEnd(grid, site, random) : site;
  if (kind === 'portal' && (far === site || !isVacant(draft, far))) return undefined;
  return withWaysOut(draftWith(draft, { grid: grid.with([site, far], sign) }), context);
};

function farEnd(grid: FlightGrid, near: number, random: Random): number {
  const image = grid.symmetricTo(near);
  return image === near ? random.pick(grid.interior) : image;
}

/** Removes, turns or moves a tile. */
const changeTile: Mutation = (draft, context) => {
  const { random, kept } = context;
  const { grid } = draft;
  if (grid.tiles.length === 0) return undefined;
  const cell = random.pick(grid.tiles);
  const sign = grid.sign(cell);
  const kind = grid.kind(cell) as RoutingTile;
  if (kept.includes(kind)) return undefined;

  if (random.chance(0.2)) return withWaysOut(withoutTiles(draft, grid.cellsOfTile(cell)), context);
  if (kind !== 'portal' && signsOf(kind).length > 1 && random.chance(0.3)) {
    const turned = random.pick(signsOf(kind).filter((other) => other !== sign));
    return withWaysOut(draftWith(draft, { grid: grid.with([cell], turned) }), context);
  }
  const site = random.pick([
    grid.beside(cell, random.below(4)),
    grid.symmetricTo(random.pick(grid.tiles)),
    random.pick(grid.interior),
  ]);
  if (!isVacant(draft, site)) return undefined;
  const moved = grid.with([cell], FLOOR).with([site], sign);
  const oneUse = draft.oneUse.map((each) => (each === cell ? site : each));
  return withWaysOut(draftWith(draft, { grid: moved, oneUse }), context);
};

const cleanUpTiles: CleanUp = (solved, _, { kept }) => {
  const { grid, flights } = solved;
  if (grid.tiles.length === 0) return solved;
  const met: number[] = [];
  for (const flight of flights) if (flight.route.tiles.length > 0) met.push(...tilesMet(flight));
  const unmet = grid.tiles.filter(
    (cell) =>
      !met.includes(cell) &&
      !kept.includes(grid.kind(cell) as RoutingTile) &&
      !grid.cellsOfTile(cell).some((end) => met.includes(end)),
  );
  return unmet.length > 0 ? withoutTiles(solved, unmet) : solved;
};

/** In building, these are laid before any arrow. `share` gives their limit for each arrow. */
export function operatorsOfTile(kind: RoutingTile, share: number): Operators {
  const cellsInPart = kind === 'portal' ? 2 : 1;
  return {
    isTerrain: true,
    most: perArrow(share),
    count: ({ grid }) =>
      grid.tiles.reduce((sum, cell) => sum + Number(grid.kind(cell) === kind), 0) / cellsInPart,
    mutations: [
      [addTile, 3],
      [changeTile, 3],
    ],
    cleanUp: cleanUpTiles,
  };
}

/** Makes a tile one-use, or lasting. */
const toggleOneUse: Mutation = (draft, { random }) => {
  const { grid, oneUse } = draft;
  const cells = grid.tiles.filter((cell) => mayBeOneUse(grid.sign(cell)));
  if (cells.length === 0) return undefined;
  const cell = random.pick(cells);
  const others = oneUse.filter((each) => each !== cell);
  return draftWith(draft, { oneUse: others.length < oneUse.length ? others : [...oneUse, cell] });
};

/**
 * Makes a tile one-use, and has other arrows fly over its cell once it is gone. Each is given a way
 * out on that straight route, which a plain toggle would leave to chance.
 */
const contestTile: Mutation = (solved, context) => {
  const { grid, flights } = solved;
  const cells = grid.tiles.filter((cell) => mayBeOneUse(grid.sign(cell)));
  if (cells.length === 0) return undefined;
  const tile = context.random.pick(cells);
  const [owner, ...rivals] = flights
    .filter((flight) => tilesMet(flight, true).includes(tile))
    .map(({ arrow }) => arrow);
  if (owner === undefined) return undefined;

  let draft: Draft | undefined = solved;
  if (rivals.length === 0) {
    const rival = movableArrow(solved, context);
    if (rival === NONE || rival === owner) return undefined;
    draft = aimedAt(solved, rival, tile, owner, context.random);
    rivals.push(rival);
  }
  const others = solved.oneUse.filter((cell) => cell !== tile);
  draft &&= draftWith(draft, { grid: grid.afterUsing([tile]), oneUse: others });
  for (const rival of rivals) draft &&= withWayOut(draft, rival, context);
  if (!draft || draft.walls.includes(tile)) return undefined;
  return draftWith(draft, { grid, oneUse: [...others, tile] });
};

/** A tile that only one arrow could ever meet may as well last. */
const cleanUpOneUse: CleanUp = (solved) => {
  const { grid, arrows, flights } = solved;
  const faces = ({ cell, heading, spin }: DraftArrow, tile: number) =>
    (spin ? HEADINGS : [heading]).some((each) =>
      grid.route(cell, each).tiles.some((met) => met.cell === tile),
    );
  const isShared = (tile: number) =>
    flights.filter(
      (flight) =>
        faces(arrows[flight.arrow], tile) ||
        flight.route.cells.includes(tile) ||
        tilesMet(flight, true).includes(tile),
    ).length > 1;
  const oneUse = solved.oneUse.filter(isShared);
  return oneUse.length < solved.oneUse.length ? draftWith(solved, { oneUse }) : solved;
};

export const oneUse: Operators = {
  isTerrain: true,
  most: perArrow(0.4),
  count: (draft) => draft.oneUse.length,
  needs: ['deflector', 'mirror'],
  excludes: ['stepper', 'slider'],
  addLast: toggleOneUse,
  mutations: [
    [toggleOneUse, 2],
    [contestTile, 12],
  ],
  cleanUp: cleanUpOneUse,
};
