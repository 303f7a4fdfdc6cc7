import type { Effort } from '../../effort';
import type { Job } from '../../job';
import type { Random } from '../../random';
import { type Ground, HEADINGS } from '../draft/ground';
import { FIXTURES, type Fixture } from '../draft/signs';
import { newSign } from '../mechanics/fixtures';
import type { Licence } from '../mechanics/kit';
import { chargeFor, isOverdrawn } from './charge';

const SITES_TRIED = 16;
/** Trying a site traces the routes from every cell, so a large ground gets fewer tries. */
const CELLS_TRACED = 4000;

/**
 * Adds the pits, mirrors, deflectors and portals that a ground lacks, each where it opens a way out
 * for the most cells.
 */
export function* layNetwork(
  bare: Ground,
  walls: readonly number[],
  { mechanics, limits, random }: Pick<Licence, 'mechanics' | 'limits' | 'random'>,
  effort: Effort,
): Job<Ground> {
  const isWanted = (kind: Fixture) =>
    mechanics.includes(kind) && bare.tiles.every((cell) => bare.kind(cell) !== kind);
  const kinds = FIXTURES.filter(isWanted).flatMap((kind) => {
    // Without walls, every arrow depends on the network.
    const most = limits[kind];
    const count = mechanics.includes('wall') ? random.between(Math.ceil(most / 3), most) : most;
    return new Array<Fixture>(count).fill(kind);
  });
  let ground = bare;
  for (const kind of random.shuffled(kinds)) {
    if (isOverdrawn(effort)) break;
    yield chargeFor(ground, effort);
    ground = yield* withBestSite(ground, walls, kind, random, effort);
  }
  return ground;
}

function* withBestSite(
  ground: Ground,
  walls: readonly number[],
  kind: Fixture,
  random: Random,
  effort: Effort,
): Job<Ground> {
  const floor = ground.room.filter((cell) => ground.isFloor(cell) && !walls.includes(cell));
  const lanes = floor.filter((cell) => hasWayOut(ground, cell));
  const tries = Math.min(SITES_TRIED, Math.ceil(CELLS_TRACED / ground.size));
  let best = ground;
  let mostServed = 0;
  for (let i = 0; i < tries && floor.length > 3; i++) {
    if (tries < SITES_TRIED) yield effort.progress('build');
    const sign = newSign(ground, kind, random);
    const site = random.pick(kind === 'pit' || lanes.length === 0 ? floor : lanes);
    const far = ground.imageOf(site);
    const cells =
      kind === 'portal' ? [site, lanes.includes(far) ? random.pick(floor) : far] : [site];
    if (!sign || cells[1] === site || !cells.every((cell) => floor.includes(cell))) continue;
    const next = ground.with(cells, sign);
    const served = floor.filter((cell) => next.isFloor(cell) && hasWayOut(next, cell)).length;
    if (served > mostServed) [best, mostServed] = [next, served];
  }
  return best;
}

function hasWayOut(ground: Ground, cell: number): boolean {
  return HEADINGS.some((heading) => ground.route(cell, heading).leaves);
}
