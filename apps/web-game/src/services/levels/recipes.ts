import type { Rules } from './campaigns';

export const DIFFICULTIES = ['gentle', 'tricky', 'hard', 'fiendish'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The kinds of endless level. A dense board has flight's rules, and no move can lose it. */
export const ENDLESS_KINDS = ['flight', 'dense', 'dial'] as const;

export type EndlessKind = (typeof ENDLESS_KINDS)[number];

/** A level like those of a campaign chapter. */
interface Preset {
  readonly chapter: number;
  /** Flight only: the most arrows that a player must reason about at once to be sure of a win. */
  readonly grade?: number;
}

interface DensePreset {
  readonly width: number;
  readonly height: number;
  /** How many blocked arrows that look free a player meets in one game. */
  readonly decoys: number;
}

/** What to ask the generator for. */
export type Recipe = { readonly seed: string } & (
  | ({ readonly kind: Rules } & Preset)
  | ({ readonly kind: 'dense' } & DensePreset)
);

/** The boards are upright, as a phone is held. */
export const DENSE_PRESETS: Record<Difficulty, DensePreset> = {
  gentle: { width: 10, height: 13, decoys: 2 },
  tricky: { width: 14, height: 19, decoys: 7 },
  hard: { width: 18, height: 24, decoys: 15 },
  fiendish: { width: 22, height: 30, decoys: 30 },
};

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

export function endlessRecipe(kind: EndlessKind, difficulty: Difficulty): Recipe {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join('-');
  if (kind === 'dense') return { kind, ...DENSE_PRESETS[difficulty], seed };
  return { kind, ...ENDLESS_PRESETS[kind][difficulty], seed };
}

/** The same for every player on a date. */
export function dailyRecipe(date: string): Recipe {
  return { kind: 'flight', ...DAILY_PRESETS[new Date(date).getUTCDay()], seed: `daily ${date}` };
}
