import type { Effort } from '../../effort';
import type { Job } from '../../job';
import type { Random } from '../../random';
import { type Draft, emptyDraft, revised } from '../draft/draft';
import { Ground, HEADINGS } from '../draft/ground';
import type { Plan } from '../draft/schedule';
import { FLOOR, floorIn, tileFor } from '../draft/signs';
import type { ConstructOptions } from '../options';
import type { Recipe } from '../recipe';
import { fillBackwards } from './backwards';
import { placeMotifs } from './motifs';
import { layNetwork } from './network';
import { sealRoom } from './seal';
import { drawRoom } from './silhouette';

/** Floor cells for each arrow: enough to fly in, and not so many that the board looks bare. */
const FLOOR_PER_ARROW = { least: 2.5, most: 3.3 };
const ROOMS_TRIED = 12;
const CELLS_BETWEEN_PAUSES = 256;

/** Stage 1: a room that suits the number of arrows, its rim and its network. */
export function* drawGround(
  size: Pick<ConstructOptions, 'width' | 'height'>,
  { arrows, exits, mechanics, limits }: Recipe,
  random: Random,
  effort: Effort,
): Job<Ground> {
  const rim = exits > 0 ? 2 : 0;
  const side = Math.ceil(Math.sqrt(arrows * 3.3));
  // Up to 16 arrows, a board stays within 9×9.
  const longest = arrows <= 16 ? Math.min(side + 1, 9 - rim) : side + 1;
  const drawSide = (given?: number) =>
    given === undefined ? random.between(Math.max(3, side - 2), Math.max(3, longest)) : given - rim;

  let best = { room: [''], misfit: Number.POSITIVE_INFINITY };
  for (let i = 0; i < ROOMS_TRIED && best.misfit > 0; i++) {
    if (i > 0) yield effort.progress('build');
    const room = drawRoom(drawSide(size.width), drawSide(size.height), exits > 0, random);
    const perArrow = floorIn(room) / arrows;
    const misfit = Math.max(FLOOR_PER_ARROW.least - perArrow, perArrow - FLOOR_PER_ARROW.most, 0);
    if (misfit < best.misfit) best = { room, misfit };
  }
  const bare = exits > 0 ? sealRoom(best.room, exits, random) : new Ground(best.room);
  return yield* layNetwork(bare, [], { mechanics, limits, random }, effort);
}

/** The caller's terrain, less the tiles that are not to be used, and with those that it lacks. */
function* ownGround(
  terrain: readonly string[],
  { mechanics, kept, limits }: Recipe,
  random: Random,
  effort: Effort,
): Job<Draft> {
  const staying = ['stone', ...mechanics, ...kept];
  const cleared = terrain.map((row) =>
    [...row].map((sign) => (staying.includes(tileFor(sign).kind) ? sign : FLOOR)).join(''),
  );
  const draft = emptyDraft(cleared);
  const ground = yield* layNetwork(
    draft.ground,
    draft.walls,
    { mechanics, limits, random },
    effort,
  );
  return revised(draft, { ground });
}

/** Stages 1 to 4. `pinned` are the cells of the motifs' arrows. */
export function* assemble(
  options: ConstructOptions,
  recipe: Recipe,
  random: Random,
  effort: Effort,
): Job<{ plan: Plan; pinned: number[] }> {
  const { terrain, variant = {} } = options;
  const empty = terrain
    ? yield* ownGround(terrain, recipe, random, effort)
    : emptyDraft((yield* drawGround(options, recipe, random, effort)).rows);
  const { ground, walls } = empty;
  // What follows asks for every route at once, which on a large ground is too long without a pause.
  for (const [i, cell] of ground.room.entries()) {
    for (const heading of HEADINGS) ground.route(cell, heading);
    if ((i + 1) % CELLS_BETWEEN_PAUSES === 0) yield effort.progress('build');
  }
  const addWalls = recipe.mechanics.includes('wall');
  const motifs = placeMotifs(ground, walls, recipe.motifs, addWalls, random);
  return {
    plan: yield* fillBackwards({ ...empty, variant }, { ...recipe, motifs }, random, effort),
    pinned: motifs.flatMap(({ seats }) => seats.map(({ at }) => ground.cellAt(at))),
  };
}
