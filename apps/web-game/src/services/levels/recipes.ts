import type { Rules } from './campaigns';

export const DIFFICULTIES = ['gentle', 'tricky', 'hard', 'fiendish'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** What to ask the generator for: a level like those of a campaign chapter. */
export interface Recipe {
  readonly rules: Rules;
  readonly chapter: number;
  readonly seed: string;
}

export const CHAPTERS_BY_DIFFICULTY: Record<Rules, Record<Difficulty, number>> = {
  flight: { gentle: 2, tricky: 4, hard: 7, fiendish: 9 },
  dial: { gentle: 1, tricky: 2, hard: 3, fiendish: 4 },
};

/** From Sunday: the week starts easy on Monday and ends hard. */
const DAILY_CHAPTERS = [7, 3, 3, 4, 5, 5, 6];

export function endlessRecipe(rules: Rules, difficulty: Difficulty): Recipe {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { rules, chapter: CHAPTERS_BY_DIFFICULTY[rules][difficulty], seed };
}

/** The same for every player on a date. */
export function dailyRecipe(date: string): Recipe {
  return {
    rules: 'flight',
    chapter: DAILY_CHAPTERS[new Date(date).getUTCDay()],
    seed: `daily ${date}`,
  };
}
