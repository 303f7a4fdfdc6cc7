// Places pits, mirrors, deflectors and portals before any arrow, by a greedy rule: each goes on the
// best of a few random cells, which is the one that gives the most cells a way out of the room.

import type { Progress, Random, Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../../budget';
import { type FlightGrid, HEADINGS, ROUTING_TILES, type RoutingTile } from '../draft/grid';
import type { MutationContext } from '../mechanics/operators';
import { newSign } from '../mechanics/tiles';

const SITES_TRIED = 16;
/** Trying a site traces the routes from every cell, so a large grid gets fewer tries. */
const CELLS_TRACED = 4000;

/** Adds tiles of each kind among `mechanics` that the grid lacks. */
export function* addRoutingTiles(
  bare: FlightGrid,
  walls: readonly number[],
  { mechanics, limits, random }: Pick<MutationContext, 'mechanics' | 'limits' | 'random'>,
  budget: WorkBudget,
): Task<FlightGrid> {
  const isWanted = (kind: RoutingTile) =>
    mechanics.includes(kind) && bare.tiles.every((cell) => bare.kind(cell) !== kind);
  const kinds = ROUTING_TILES.filter(isWanted).flatMap((kind) => {
    // Without walls, every arrow depends on these tiles for its way out.
    const most = limits[kind];
    const count = mechanics.includes('wall') ? random.between(Math.ceil(most / 3), most) : most;
    return new Array<RoutingTile>(count).fill(kind);
  });
  let grid = bare;
  for (const kind of random.shuffled(kinds)) {
    if (isOverdrawn(budget)) break;
    yield chargeBuildStep(grid, budget);
    grid = yield* withBestSite(grid, walls, kind, random, budget);
  }
  return grid;
}

function* withBestSite(
  grid: FlightGrid,
  walls: readonly number[],
  kind: RoutingTile,
  random: Random,
  budget: WorkBudget,
): Task<FlightGrid> {
  const floor = grid.interior.filter((cell) => grid.isFloor(cell) && !walls.includes(cell));
  const lanes = floor.filter((cell) => hasWayOut(grid, cell));
  const tries = Math.min(SITES_TRIED, Math.ceil(CELLS_TRACED / grid.size));
  let best = grid;
  let mostServed = 0;
  for (let i = 0; i < tries && floor.length > 3; i++) {
    if (tries < SITES_TRIED) yield budget.progress('build');
    const sign = newSign(grid, kind, random);
    const site = random.pick(kind === 'pit' || lanes.length === 0 ? floor : lanes);
    const far = grid.symmetricTo(site);
    const cells =
      kind === 'portal' ? [site, lanes.includes(far) ? random.pick(floor) : far] : [site];
    if (!sign || cells[1] === site || !cells.every((cell) => floor.includes(cell))) continue;
    const next = grid.with(cells, sign);
    const served = floor.filter((cell) => next.isFloor(cell) && hasWayOut(next, cell)).length;
    if (served > mostServed) [best, mostServed] = [next, served];
  }
  return best;
}

function hasWayOut(grid: FlightGrid, cell: number): boolean {
  return HEADINGS.some((heading) => grid.route(cell, heading).leaves);
}

/** One look over this many cells takes about as long as scoring a candidate. */
const CELLS_PER_WORK = 50;
/** Enough to finish a small board, so that even the least budget has a level to show. */
const OVERDRAFT = 64;

/** Counts one step of building, such as placing an arrow. */
export function chargeBuildStep({ size }: FlightGrid, budget: WorkBudget): Progress {
  budget.work += Math.ceil(size / CELLS_PER_WORK);
  return budget.progress('build');
}

/** Whether building must stop. */
export function isOverdrawn({ work, limit }: WorkBudget): boolean {
  return work >= limit + OVERDRAFT;
}
