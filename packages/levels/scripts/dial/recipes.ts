import type { DialFamily, GenerateDialOptions } from '@arrow-exodus/generator';

type Row = [
  family: DialFamily,
  radius: number,
  pieces: number,
  symmetry: number,
  par: number,
  /** Every bot needs at least this many times par. */
  waste?: number,
  /** By default the level's name. A hard request names one that finds it soon, to keep bakes short. */
  seed?: number,
];

const LEAD_IN: Row[] = [
  ['crossings', 2, 4, 2, 1],
  ['orbits', 2, 4, 1, 1],
  ['chevrons', 3, 6, 3, 1],
  ['hooks', 3, 6, 2, 1],
  ['pinwheels', 3, 6, 3, 2],
  ['claws', 3, 7, 1, 2],
  ['rivers', 3, 8, 2, 2],
  ['orbits', 4, 9, 3, 2, 1.5],
];

const DEEP_LOCKS: Row[] = [
  ['orbits', 4, 12, 1, 3],
  ['crossings', 4, 12, 1, 3],
  ['claws', 3, 12, 1, 3],
  ['chevrons', 4, 12, 1, 3, 1.3],
  ['switchbacks', 4, 13, 1, 3, 1.3],
  ['pinwheels', 5, 15, 1, 4],
  ['hooks', 4, 13, 1, 4],
  ['rivers', 5, 16, 1, 4, 1.25],
  ['tangles', 4, 14, 1, 4, 1.25],
  ['orbits', 5, 16, 1, 5],
  ['claws', 4, 14, 1, 5, 1.2],
  ['chevrons', 5, 17, 1, 6],
];

const LONG_CLIMBS: Row[] = [
  ['orbits', 5, 18, 1, 6],
  ['claws', 4, 16, 1, 6],
  ['pinwheels', 5, 18, 2, 7],
  ['chevrons', 5, 18, 1, 7],
  ['hooks', 5, 18, 1, 7],
  ['claws', 5, 18, 1, 8],
  ['tangles', 5, 18, 1, 8],
  ['pinwheels', 5, 18, 1, 8],
  ['hooks', 5, 18, 1, 8],
  ['rivers', 5, 18, 1, 9, 1, 3],
  ['pinwheels', 5, 18, 1, 9, 1, 60],
  ['rivers', 5, 18, 1, 9, 1, 5],
  ['tangles', 5, 18, 1, 9, 1, 5],
  ['rivers', 5, 18, 1, 9, 1, 6],
];

const BROKEN_HABITS: Row[] = [
  ['chevrons', 4, 15, 3, 4, 1.5],
  ['orbits', 4, 14, 2, 4, 1.5],
  ['switchbacks', 5, 15, 3, 4, 1.5],
  ['crossings', 4, 14, 2, 4, 1.5],
  ['pinwheels', 5, 18, 3, 5, 1.5],
  ['tangles', 4, 15, 1, 5, 1.5],
  ['rivers', 5, 16, 2, 5, 1.5],
  ['hooks', 5, 18, 2, 5, 1.5],
  ['claws', 4, 15, 1, 4, 2],
  ['chevrons', 5, 18, 2, 4, 2],
  ['hooks', 5, 18, 1, 4, 2],
  ['pinwheels', 5, 18, 1, 4, 2],
  ['orbits', 5, 18, 1, 4, 2],
  ['tangles', 5, 18, 1, 4, 2],
];

const BUDGET = 4_000_000;

/** What each level of the dial campaign asks of the generator, in playing order. */
export const DIAL_RECIPES = [LEAD_IN, DEEP_LOCKS, LONG_CLIMBS, BROKEN_HABITS].flatMap((rows, i) =>
  rows.map(([family, radius, pieces, symmetry, par, waste = 1, seed], place) => {
    const chapter = i + 1;
    const name = `${chapter}-${place + 1}`;
    const shape = { family, radius, pieces, symmetry };
    const goal = { minTurns: par, maxTurns: par, waste };
    const options: GenerateDialOptions = {
      seed: seed ?? name,
      chapter,
      ...shape,
      ...goal,
      budget: BUDGET,
    };
    return { name, chapter, options };
  }),
);
