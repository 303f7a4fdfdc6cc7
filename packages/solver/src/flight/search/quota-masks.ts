import { countBits } from '../ways/position';
import type { Quota } from './quotas';

/**
 * One count serves for both sides of a quota: its tokens that are left, and its walls that are gone.
 * In a word of a position, that is the bits of `(key & mask) ^ walls`.
 */
export interface QuotaMask {
  readonly word: number;
  readonly mask: number;
  readonly walls: number;
  /** On the last of a quota's words, the most that they may count in all. On the others, -1. */
  readonly most: number;
}

export function masksOf(quotas: readonly Quota[]): QuotaMask[] {
  const masks: QuotaMask[] = [];
  for (const quota of quotas) {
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
    for (const bit of quota.tokens) add(bit, false);
    for (const bit of quota.walls) add(bit, true);
    if (mine.length === 0) continue;
    mine[mine.length - 1].most = mine.reduce(
      (sum, { walls }) => sum + countBits(walls),
      quota.limit,
    );
    masks.push(...mine);
  }
  return masks;
}

export function breaksAny(masks: readonly QuotaMask[], keys: Int32Array, at: number): boolean {
  for (let i = 0, count = 0; i < masks.length; i++) {
    const { word, mask, walls, most } = masks[i];
    count += countBits((keys[at + word] & mask) ^ walls);
    if (most < 0) continue;
    if (count > most) return true;
    count = 0;
  }
  return false;
}
