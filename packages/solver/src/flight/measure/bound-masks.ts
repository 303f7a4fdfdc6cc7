import { countBits } from '../compile/position';
import type { CardinalityBound } from './cardinality-bounds';

/**
 * One count serves for both sides of a bound: its pieces that are left, and its walls that are gone.
 * In a word of a position, that is the bits of `(key & mask) ^ walls`.
 */
export interface BoundMask {
  readonly word: number;
  readonly mask: number;
  readonly walls: number;
  /** On the last of a bound's words, the most that they may count in all. On the others, -1. */
  readonly most: number;
}

export function masksOf(bounds: readonly CardinalityBound[]): BoundMask[] {
  const masks: BoundMask[] = [];
  for (const bound of bounds) {
    const mine: { word: number; mask: number; walls: number; most: number }[] = [];
    const add = (bit: number, isWall: boolean) => {
      let part = mine.find(({ word }) => word === bit >> 5);
      if (!part) {
        part = { word: bit >> 5, mask: 0, walls: 0, most: -1 };
        mine.push(part);
      }
      part.mask |= 1 << bit;
      if (isWall) part.walls |= 1 << bit;
    };
    for (const bit of bound.pieces) add(bit, false);
    for (const bit of bound.walls) add(bit, true);
    if (mine.length === 0) continue;
    mine[mine.length - 1].most = mine.reduce(
      (sum, { walls }) => sum + countBits(walls),
      bound.limit,
    );
    masks.push(...mine);
  }
  return masks;
}

export function breaksAny(masks: readonly BoundMask[], keys: Int32Array, at: number): boolean {
  for (let i = 0, count = 0; i < masks.length; i++) {
    const { word, mask, walls, most } = masks[i];
    count += countBits((keys[at + word] & mask) ^ walls);
    if (most < 0) continue;
    if (count > most) return true;
    count = 0;
  }
  return false;
}
