import type { Move } from '@arrow-exodus/core';
import { fingerprint } from './fingerprint';
import type { Save } from './save-format';

const HINT_PRICES = { 1: 5, 2: 10, 3: 20 } as const;
export const STARDUST_PER_STAR = 5;
const WELCOME_STARDUST = 30;

/** Levels in each chapter that may be left unsolved, even by a player who never gets two stars. */
const SKIPS_PER_CHAPTER = 2;

export function totalOf(stars: Readonly<Record<string, number>>): number {
  return Object.values(stars).reduce((sum, each) => sum + each, 0);
}

function campaignStarsOf({ stars }: Save): number {
  return Object.values(stars).reduce((sum, table) => sum + totalOf(table), 0);
}

export function earnedStarsOf(save: Save): number {
  return campaignStarsOf(save) + totalOf(save.dailyStars) + totalOf(save.endlessStars);
}

export function stardustOf(save: Save): number {
  const earned = earnedStarsOf(save);
  const { cheats, spent } = save;
  return Math.max(0, WELCOME_STARDUST + earned * STARDUST_PER_STAR + cheats.stardust - spent);
}

type Rung = keyof typeof HINT_PRICES;

/** Names a hint within one level: its rung, and the position that it was asked in. */
export const receiptOf = (rung: Rung, moves: readonly Move[]) =>
  `${rung} ${fingerprint(String(moves))}`;

export const priceOfReceipt = (receipt: string): number =>
  HINT_PRICES[Number(receipt[0]) as Rung] ?? 0;

/** Names a hint among all levels, the same on every device. */
export const purchaseKey = (code: string, receipt: string) => `${fingerprint(code)} ${receipt}`;

/** The stars that open the chapter after these. */
export function starsToPass(chapters: readonly { levels: readonly unknown[] }[]): number {
  return chapters.reduce(
    (sum, { levels }) => sum + Math.max(0, levels.length - SKIPS_PER_CHAPTER),
    0,
  );
}

/** The table with `stars` for `key`, unless it already has more. */
export function withStars(
  table: Record<string, number>,
  key: string,
  stars: number,
): Record<string, number> {
  return { ...table, [key]: Math.max(stars, table[key] ?? 0) };
}
