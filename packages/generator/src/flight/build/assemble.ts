import type { Random } from '../../random';
import { Board, splitWalls } from '../draft/board';
import type { Plan } from '../draft/schedule';
import type { ConstructOptions } from '../options';
import type { Recipe } from '../recipe';
import { fillBackwards } from './backwards';
import { placeMotifs } from './motifs';
import { layNetwork, sealRoom } from './seal';
import { drawRoom } from './silhouette';

/** Floor cells for each arrow: enough to fly in, and not so many that the board looks bare. */
const FLOOR_PER_ARROW = { least: 2.5, most: 3.3 };
const ROOMS_TRIED = 12;

/** Stage 1: a room that suits the number of arrows, its rim and its network. */
export function drawBoard(
  size: Pick<ConstructOptions, 'width' | 'height'>,
  { arrows, exits, mechanics, limits }: Recipe,
  random: Random,
): Board {
  const rim = exits > 0 ? 2 : 0;
  const side = Math.ceil(Math.sqrt(arrows * 3.3));
  // Up to 16 arrows, a board stays within 9×9.
  const longest = arrows <= 16 ? Math.min(side + 1, 9 - rim) : side + 1;
  const drawSide = (given?: number) =>
    given === undefined ? random.between(Math.max(3, side - 2), Math.max(3, longest)) : given - rim;

  let best = { room: [''], misfit: Number.POSITIVE_INFINITY };
  for (let i = 0; i < ROOMS_TRIED && best.misfit > 0; i++) {
    const room = drawRoom(drawSide(size.width), drawSide(size.height), exits > 0, random);
    const perArrow = room.join('').replaceAll('#', '').length / arrows;
    const misfit = Math.max(FLOOR_PER_ARROW.least - perArrow, perArrow - FLOOR_PER_ARROW.most, 0);
    if (misfit < best.misfit) best = { room, misfit };
  }
  const bare = exits > 0 ? sealRoom(best.room, exits, random) : new Board(best.room);
  return layNetwork(bare, mechanics, limits, random);
}

/** Stages 1 to 4. `pinned` are the cells of the motifs' arrows. */
export function assemble(
  options: ConstructOptions,
  recipe: Recipe,
  random: Random,
): { plan: Plan; pinned: number[] } {
  const { board, walls } = options.terrain
    ? splitWalls(options.terrain)
    : { board: drawBoard(options, recipe, random), walls: [] };
  const addWalls = recipe.mechanics.includes('wall');
  const motifs = placeMotifs(board, walls, recipe.motifs, addWalls, random);
  return {
    plan: fillBackwards(board, walls, { ...recipe, motifs, addWalls }, random),
    pinned: motifs.flatMap(({ seats }) => seats.map(({ at }) => board.cellAt(at))),
  };
}
