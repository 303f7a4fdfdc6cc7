import type { FlightLevel } from '@arrow-exodus/core';
import { type ConstructOptions, construct } from '@arrow-exodus/generator';

/** `construct` makes many attempts for each seed, so a seed seldom fails unless all will. */
const MOST_SEEDS_FOR_A_LEVEL = 3;

/** The first levels that backward construction makes from seeds 0, 1, 2, …, with no refinement. */
export function constructed(options: ConstructOptions, count: number): FlightLevel[] {
  const levels: FlightLevel[] = [];
  for (let seed = 0; levels.length < count && seed < count * MOST_SEEDS_FOR_A_LEVEL; seed++) {
    const made = construct({ ...options, seed });
    if (made) levels.push(made.level);
  }
  if (levels.length === 0) throw new Error(`no seed built ${JSON.stringify(options)}`);
  return levels;
}
