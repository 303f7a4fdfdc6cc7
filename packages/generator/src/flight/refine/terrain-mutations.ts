import type { Random } from '../../random';
import { type Draft, isVacant, revised } from '../draft/draft';
import { cellsOfTile, newSign, TILES, tileOf } from '../draft/parts';
import { type Licence, type Mutation, withDoor, withWayOut } from './mutation';

/** A wall that no longer gets broken is swept away, so this also serves to move one. */
export const addWall: Mutation = (draft, licence) =>
  withDoor(draft, licence.random.below(draft.pieces.length), licence);

export const moveWall: Mutation = (draft, { random }) => {
  if (draft.walls.length === 0) return undefined;
  const wall = random.below(draft.walls.length);
  const next = draft.board.beside(draft.walls[wall], random.below(4));
  if (random.chance(0.2)) return revised(draft, { walls: draft.walls.toSpliced(wall, 1) });
  return isVacant(draft, next)
    ? revised(draft, { walls: draft.walls.with(wall, next) })
    : undefined;
};

/** Puts a new tile in some arrow's way. */
export const addTile: Mutation = (draft, licence) => {
  const { random, mechanics } = licence;
  const { board, pieces } = draft;
  const tile = random.pick(TILES.filter((each) => mechanics.includes(each)));
  const piece = random.below(pieces.length);
  const { cells } = board.route(pieces[piece].cell, pieces[piece].heading);
  const sign = newSign(board, tile, random);
  if (cells.length === 0 || !sign) return undefined;
  const site = random.pick(cells);
  if (!isVacant(draft, site)) return undefined;
  const far = tile === 'portal' ? farEnd(draft, site, random) : site;
  if (tile === 'portal' && (far === site || !isVacant(draft, far))) return undefined;
  return withWaysOut(revised(draft, { board: board.with([site, far], sign) }), licence);
};

function farEnd({ board }: Draft, near: number, random: Random): number {
  const image = board.imageOf(near);
  return image === near ? random.pick(board.room) : image;
}

/** Removes, turns or moves a tile. */
export const changeTile: Mutation = (draft, licence) => {
  const { random } = licence;
  const { board } = draft;
  if (board.tiles.length === 0) return undefined;
  const cell = random.pick(board.tiles);
  const sign = board.sign(cell);
  const tile = tileOf(sign);
  const on = (next: typeof board) => withWaysOut(revised(draft, { board: next }), licence);

  if (random.chance(0.2)) return on(board.with(cellsOfTile(board, cell), '.'));
  if ((tile === 'mirror' || tile === 'deflector') && random.chance(0.3)) {
    const turned = newSign(board, tile, random);
    return turned && turned !== sign ? on(board.with([cell], turned)) : undefined;
  }
  const site = random.pick([
    board.beside(cell, random.below(4)),
    board.imageOf(random.pick(board.tiles)),
    random.pick(board.room),
  ]);
  return isVacant(draft, site) ? on(board.with([cell], '.').with([site], sign)) : undefined;
};

/** A changed tile may turn arrows toward stone; each of those needs a door. */
function withWaysOut(draft: Draft, licence: Licence): Draft | undefined {
  let served: Draft | undefined = draft;
  for (let piece = 0; served && piece < draft.pieces.length; piece++) {
    const { cell, heading } = draft.pieces[piece];
    const { cells } = draft.board.route(cell, heading);
    if (draft.walls.some((wall) => cells.includes(wall))) continue;
    served = withWayOut(served, piece, licence);
  }
  return served;
}
