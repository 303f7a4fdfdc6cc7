import type { Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { type Draft, isVacant, revised } from '../draft/draft';
import type { Limits } from '../draft/parts';

/** What a mutation may do. */
export interface Licence {
  readonly random: Random;
  /** The mechanics that it may add. */
  readonly mechanics: readonly Mechanic[];
  readonly limits: Limits;
  readonly keepTerrain: boolean;
  /** Cells whose arrow belongs to a motif, and keeps its place and kind. */
  readonly pinned: readonly number[];
}

/** One small change. It puts nothing on a taken cell; the schedule finds out if it can be won. */
export type Mutation = (draft: Draft, licence: Licence) => Draft | undefined;

export function vacantCell(draft: Draft, random: Random, ignored?: number): number | undefined {
  const { room } = draft.board;
  for (let tries = 0; tries < 8; tries++) {
    const cell = random.pick(room);
    if (isVacant(draft, cell, ignored)) return cell;
  }
  return undefined;
}

/** Puts a wall on a piece's route: for choice, facing another wall or against the stone. */
export function withDoor(draft: Draft, piece: number, licence: Licence): Draft | undefined {
  const { random, mechanics, keepTerrain } = licence;
  if (keepTerrain || !mechanics.includes('wall')) return undefined;
  const { cell, heading } = draft.pieces[piece];
  const { cells } = draft.board.route(cell, heading);
  if (cells.length === 0) return undefined;
  const isBalanced = (site: number) => {
    const image = draft.board.imageOf(site);
    return (image === site || draft.walls.includes(image)) && isVacant(draft, site);
  };
  const balanced = random.chance(0.7) ? cells.findLast(isBalanced) : undefined;
  const door = balanced ?? (random.chance(0.4) ? cells[cells.length - 1] : random.pick(cells));
  return isVacant(draft, door) ? revised(draft, { walls: [...draft.walls, door] }) : undefined;
}

/** Gives a door to a piece that faces stone. At times it is left to take another's wall. */
export function withWayOut(draft: Draft, piece: number, licence: Licence): Draft | undefined {
  const { cell, heading } = draft.pieces[piece];
  const { cells, leaves } = draft.board.route(cell, heading);
  if (leaves) return draft;
  const facesWall = draft.walls.some((wall) => cells.includes(wall));
  if (facesWall && licence.random.chance(0.4)) return draft;
  return withDoor(draft, piece, licence) ?? (facesWall ? draft : undefined);
}
