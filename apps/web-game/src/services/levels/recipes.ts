import type { Rules } from './campaigns';

export const DIFFICULTIES = ['gentle', 'tricky', 'hard', 'fiendish'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** A level like those of a campaign chapter. */
interface Preset {
  readonly chapter: number;
  /** Flight only: the most arrows that a player must reason about at once to be sure of a win. */
  readonly grade?: number;
}

/** What to ask the generator for. */
export interface Recipe extends Preset {
  readonly rules: Rules;
  readonly seed: string;
}

export const ENDLESS_PRESETS: Record<Rules, Record<Difficulty, Preset>> = {
  flight: {
    gentle: { chapter: 2 },
    tricky: { chapter: 4 },
    hard: { chapter: 7 },
    fiendish: { chapter: 9, grade: 4 },
  },
  dial: {
    gentle: { chapter: 1 },
    tricky: { chapter: 2 },
    hard: { chapter: 3 },
    fiendish: { chapter: 4 },
  },
};

/** From Sunday: the week starts easy on Monday and ends hard. */
const DAILY_PRESETS: readonly Preset[] = [
  { chapter: 8, grade: 4 },
  { chapter: 3, grade: 2 },
  { chapter: 3, grade: 2 },
  { chapter: 4, grade: 2 },
  { chapter: 5, grade: 3 },
  { chapter: 5, grade: 3 },
  { chapter: 6, grade: 3 },
];

export function endlessRecipe(rules: Rules, difficulty: Difficulty): Recipe {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return { rules, ...ENDLESS_PRESETS[rules][difficulty], seed };
}

/** The same for every player on a date. */
export function dailyRecipe(date: string): Recipe {
  return { rules: 'flight', ...DAILY_PRESETS[new Date(date).getUTCDay()], seed: `daily ${date}` };
}
