import { describePlace } from '../input/input';
import { MEASURES, type Measure } from '../pack/figures';
import { FirstSeen } from '../pack/first-seen';
import type { Pack } from '../pack/read-pack';
import type { Survey } from '../pack/survey';
import type { Study } from '../plays/study';
import { type Warning, warningsOf } from '../text/warnings';
import { type Curve, curvesOf } from './curves';

/** A level in a report. */
export interface Entry extends Survey {
  /** Its place in the pack, from 1. */
  readonly number: number;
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

/** What can be wrong with a level, the gravest first. */
export const FLAWS = {
  unsolvable: {
    words: 'cannot be won',
    test: ({ solution }: Entry) => solution.solvable === false,
  },
  losable: { words: 'can be lost', test: ({ trap }: Entry) => trap?.losable === true },
  undecided: {
    words: 'undecided',
    test: ({ solution, trap }: Entry) => (trap ?? solution).verdict === 'out-of-budget',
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
  surveys: readonly Survey[],
  by: Measure | undefined,
  study: Study | undefined,
): Findings {
  const entries: Entry[] = [];
  const boards = new FirstSeen<number>();
  const ids = new Map<string | undefined, Entry>();
  for (const [index, survey] of surveys.entries()) {
    const { level, place } = survey;
    const first = boards.meet(level, index);
    const entry = {
      ...survey,
      number: index + 1,
      label: level.name || level.id || describePlace(place),
      original: first === undefined ? undefined : entries[first],
      namesake: ids.get(level.id),
      warnings: warningsOf(level),
    };
    entries.push(entry);
    if (level.id !== undefined && !entry.namesake) ids.set(level.id, entry);
  }
  const measures = MEASURES.filter((name) => surveys.some(({ figures }) => name in figures));
  return { files, unread, entries, measures, curves: curvesOf(surveys, by), study };
}

/** Its warnings, with the one that takes the whole pack to see. */
export function cautionsOf({ warnings, namesake }: Entry): string[] {
  const repeat = namesake && `level ${namesake.number} has the same id`;
  return [...warnings.map(({ message }) => message), ...(repeat ? [repeat] : [])];
}
