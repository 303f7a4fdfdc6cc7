import type { FlightLevelJson } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';

export const SPEED_SETS = ['speed-13', 'speed-18', 'speed-24'] as const;

export type SpeedSet = (typeof SPEED_SETS)[number];

/** Plain JSON, so that every call on a level has to parse and compile it anew. */
export function levelsOf(set: SpeedSet | 'flight' | 'large'): FlightLevelJson[] {
  return levelSet<FlightLevelJson>(set).map(({ level }) => level);
}
