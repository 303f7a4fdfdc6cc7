import { BOTS, type Requirements } from '../requirements/requirements';

/** By grade from 1, the most that the players may win who see only smaller reasons. */
const MOST_WINS: readonly Readonly<Record<number, number>>[] = [
  { 0: 0.5 },
  { 1: 0.5 },
  { 2: 0.25 },
  { 2: 0.05, 3: 0.25 },
  { 2: 0.05, 3: 0.25, 4: 0.5 },
];

export const HIGHEST_GRADE = MOST_WINS.length;

/** A grade alone can rest on one trap that few games meet, so its traps must also decide games. */
export function gatesOfGrade(grade: number): Requirements {
  const bands = Object.entries(MOST_WINS[grade - 1]).map(([size, max]) => [size, { max }]);
  return {
    grade: { min: grade, max: grade },
    reasonerWin: Object.fromEntries(bands),
    width: { min: grade < 3 ? 2 : 2.4, max: 3.6 },
    ...(grade >= 3 && { vetoBots: BOTS }),
  };
}
