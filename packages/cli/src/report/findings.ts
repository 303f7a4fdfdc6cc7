import type { PlannedLevel } from '@arrow-exodus/generator/plan';
import { describePlace } from '../input/input';
import { MEASURES, type Measure } from '../pack/figures';
import { FirstSeen } from '../pack/first-seen';
import type { MeasuredLevel } from '../pack/measure-level';
import type { Pack } from '../pack/read-pack';
import type { Study } from '../plays/study';
import { type Warning, warningsOf } from '../text/warnings';
import { type Curve, curvesOf } from './curves';

/** A level in a report. */
export interface Entry extends MeasuredLevel {
  /** Its number in the plan, or else its place in the pack, from 1. */
  readonly number: number;
  readonly planned?: PlannedLevel;
  readonly moveLimit?: number;
  /** Its name, or else its id, or else where it is. */
  readonly label: string;
  /** The first level with the same board. */
  readonly original?: Entry;
  /** The first level with the same id. */
  readonly namesake?: Entry;
  readonly warnings: readonly Warning[];
}

/** All that a report says, whatever its form. */
export interface Findings extends Pick<Pack, 'files' | 'unread'> {
  readonly entries: readonly Entry[];
  /** Those that some level has. */
  readonly measures: readonly Measure[];
  readonly curves: readonly Curve[];
  readonly study?: Study;
}

/** What a report is told besides the levels. Each list has an item for each level. */
export interface Context {
  /** The measure of the difficulty curve. */
  readonly by?: Measure;
  /** Given once the maker has said what a route across its own body does. */
  readonly ownBody?: string;
  readonly plan?: readonly PlannedLevel[];
  readonly moveLimits?: readonly (number | undefined)[];
  readonly study?: Study;
}

/** The moves that a perfect player has left, or lacks. Absent unless the fewest moves are proved. */
export function spareMovesOf({ moveLimit, figures: { minMoves } }: Entry): number | undefined {
  return moveLimit !== undefined && typeof minMoves === 'number' ? moveLimit - minMoves : undefined;
}

/** The line that was found is too long, and the search ran out before it proved the fewest moves. */
export function isLimitUndecided({ moveLimit = Infinity, solution, figures }: Entry): boolean {
  const isTooLong = solution.solvable === true && solution.moves.length > moveLimit;
  return isTooLong && figures.minMoves === undefined;
}

/** What can be wrong with a level, the gravest first. */
export const FLAWS = {
  unsolvable: {
    words: 'cannot be won',
    test: ({ solution }: Entry) => solution.solvable === false,
  },
  overLimit: {
    words: 'cannot be won within the move limit',
    test: (entry: Entry) => (spareMovesOf(entry) ?? 0) < 0,
  },
  losable: { words: 'can be lost', test: ({ trap }: Entry) => trap?.losable === true },
  undecided: {
    words: 'undecided',
    test: (entry: Entry) =>
      (entry.trap ?? entry.solution).verdict === 'out-of-budget' || isLimitUndecided(entry),
  },
  duplicate: { words: 'duplicate', test: ({ original }: Entry) => original !== undefined },
  warning: {
    words: 'warning',
    test: ({ warnings, namesake }: Entry) => warnings.length > 0 || namesake !== undefined,
  },
} as const;

export type Flaw = keyof typeof FLAWS;

export function flawsOf(entry: Entry): Flaw[] {
  return (Object.keys(FLAWS) as Flaw[]).filter((flaw) => FLAWS[flaw].test(entry));
}

export function findingsOf(
  { files, unread }: Pack,
  results: readonly MeasuredLevel[],
  { by, ownBody, plan, moveLimits, study }: Context,
): Findings {
  const entries: Entry[] = [];
  const boards = new FirstSeen<number>();
  const ids = new Map<string | undefined, Entry>();
  for (const [index, result] of results.entries()) {
    const { level, place } = result;
    const first = boards.meet(level, index);
    const entry = {
      ...result,
      number: plan?.[index].number ?? index + 1,
      planned: plan?.[index],
      moveLimit: moveLimits?.[index],
      label: level.name || level.id || describePlace(place),
      original: first === undefined ? undefined : entries[first],
      namesake: ids.get(level.id),
      warnings: warningsOf(level).filter(({ code }) => !(ownBody && code === 'crosses-own-tail')),
    };
    entries.push(entry);
    if (level.id !== undefined && !entry.namesake) ids.set(level.id, entry);
  }
  const measures = MEASURES.filter((name) => results.some(({ figures }) => name in figures));
  return { files, unread, entries, measures, curves: curvesOf(entries, by), study };
}

/** Its warnings, with the one that takes the whole pack to see. */
export function cautionsOf({ warnings, namesake, inFileTerms }: Entry): string[] {
  const repeat = namesake && `level ${namesake.number} has the same id`;
  return [...warnings.map(({ message }) => inFileTerms(message)), ...(repeat ? [repeat] : [])];
}
