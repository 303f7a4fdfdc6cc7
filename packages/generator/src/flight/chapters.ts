// The presets of difficulty: ten chapters, which rise in fresh share, and five grades of reasoning.

import type { Mechanic } from '@arrow-exodus/core';
import { distanceFrom } from '../requirements/bands';
import { BOTS, HABIT_BOTS, MINDLESS_BOTS, type Requirements } from '../requirements/requirements';

/** One step of the difficulty curve, and the preset that `generate` uses for it. */
export interface Chapter {
  readonly number: number;
  /** The mechanics that are new here. */
  readonly brings: readonly Mechanic[];
  /** The least tight share. */
  readonly tightShare: number;
  /** The least fresh share. The band is 0.06 wide. */
  readonly freshShare: number;
  /** The fewest and the most arrows. */
  readonly arrows: readonly [least: number, most: number];
  /** All that a level of this chapter must meet. */
  readonly gates: Requirements;
}

/** What every level is held to by default: each trap has a short reason, and no part is idle. */
export const FAIR_PLAY: Requirements = { explainedShare: { min: 1 }, noIdleParts: true };

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function chapter(
  number: number,
  brings: Mechanic[],
  [tightShare, freshShare, safety]: [number, number, number],
  arrows: [number, number],
): Chapter {
  const gates: Requirements = {
    ...FAIR_PLAY,
    freshShare: { min: freshShare, max: hundredths(freshShare + 0.06) },
    tightShare: { min: tightShare, max: number < 10 ? hundredths(tightShare + 0.15) : 1 },
    safety: { max: safety },
    width: { min: number < 3 ? 2 : 2.4, max: 3.6 },
    vetoBots: [...(number >= 4 ? MINDLESS_BOTS : []), ...(number >= 6 ? HABIT_BOTS : [])],
    ...(number >= 7 && { randomWin: { max: 0.01 }, lookaheadWin: { max: 0.05 } }),
  };
  return { number, brings, tightShare, freshShare, arrows, gates };
}

/** The ten chapters of the flight campaign, easiest first. */
export const CHAPTERS: readonly Chapter[] = /* @__PURE__ */ (() => [
  // Least tight share, least fresh share, most safety; fewest and most arrows.
  chapter(1, ['tail'], [0, 0, 1], [6, 12]),
  chapter(2, ['wall'], [0.12, 0.07, 0.92], [7, 10]),
  chapter(3, ['spinner'], [0.22, 0.16, 0.83], [8, 11]),
  chapter(4, ['mirror', 'deflector'], [0.3, 0.22, 0.8], [9, 11]),
  chapter(5, ['pit', 'portal'], [0.37, 0.28, 0.76], [9, 12]),
  chapter(6, ['lock'], [0.44, 0.34, 0.72], [10, 12]),
  chapter(7, ['stepper'], [0.52, 0.4, 0.68], [10, 13]),
  chapter(8, ['twin'], [0.6, 0.47, 0.64], [11, 14]),
  chapter(9, [], [0.68, 0.54, 0.6], [11, 14]),
  chapter(10, [], [0.78, 0.62, 0.55], [11, 14]),
])();

/** The last chapter whose least tight share and least fresh share a level reaches. */
export function chapterOf(analysis: { freshShare: number; tightShare: number }): number {
  const reached = CHAPTERS.filter(
    ({ freshShare, tightShare }) =>
      distanceFrom({ min: freshShare }, analysis.freshShare) === 0 &&
      distanceFrom({ min: tightShare }, analysis.tightShare) === 0,
  );
  return reached.pop()?.number ?? 1;
}

/** By grade from 1 and then by size of reason, the most that a player who sees that size may win. */
const MOST_WINS: readonly Readonly<Record<number, number>>[] = [
  { 0: 0.5 },
  { 1: 0.5 },
  { 2: 0.25 },
  { 2: 0.05, 3: 0.25 },
  { 2: 0.05, 3: 0.25, 4: 0.5 },
];

export const HIGHEST_GRADE = MOST_WINS.length;

/** A grade alone can rest on one trap that few games meet, so its traps must also decide games. */
export function requirementsOfGrade(grade: number): Requirements {
  const bands = Object.entries(MOST_WINS[grade - 1]).map(([size, max]) => [size, { max }]);
  return {
    grade: { min: grade, max: grade },
    reasonerWin: Object.fromEntries(bands),
    width: { min: grade < 3 ? 2 : 2.4, max: 3.6 },
    ...(grade >= 3 && { vetoBots: BOTS }),
  };
}
