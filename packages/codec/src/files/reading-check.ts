import type { UnknownField } from '@arrow-exodus/core';
import { checkOptions } from '@arrow-exodus/core/internal';
import { type NeededOption, type PathOptions, pathChecks, statedOrder } from '../path-options';
import { boardOf, changesFrom, fits, needsOf, readingsOf, wins } from '../paths/readings';
import { looksLikePaths, readWrittenLevel, type WrittenLevel } from '../paths/written-level';
import type { LevelEntry } from './entry';

/** All that a maker has to say before some levels can be judged. */
export interface ReadingQuestions {
  /** The options that have to be given. */
  readonly missing: readonly NeededOption[];
  /** Whether the levels contradict the options that were given. */
  readonly isContradicted: boolean;
  /** The fields that have to be named in `ignoreFields`, if they do not affect play. */
  readonly unknownFields: readonly UnknownField[];
  /**
   * Options that answer every question. They are a proposal for the maker to confirm: `ownBody` is
   * `blocks`, the stricter rule, and `ignoreFields` has every unknown field.
   */
  readonly proposed: PathOptions;
  /** The orders of cells that fit the levels, starting with the proposed one. There may be none. */
  readonly fitting: readonly PathOptions[];
}

/** How many levels are kept to try other readings on: of those with a question, and of the rest. */
const MOST_KEPT = { open: 1000, settled: 50 };
/** Readings are ranked by how well they fit and win this many levels. */
const LEVELS_TO_RANK_BY = 20;

/**
 * Gathers the questions that the entries of one or more files raise, so that a tool can ask them
 * all at once. Give it the options with which the files were read.
 */
export class ReadingCheck {
  readonly #options: PathOptions;
  readonly #missing = new Set<NeededOption>();
  readonly #unknown = new Map<string, UnknownField>();
  readonly #kept = { open: [] as unknown[], settled: [] as unknown[] };
  #isContradicted = false;
  /** Other readings that win every level so far, while these options have won none. */
  #winners: PathOptions[] | undefined;
  readonly #needs = new Set<NeededOption>();

  constructor(options?: PathOptions) {
    this.#options = checkOptions(options, pathChecks());
  }

  /** Takes the next entry, and says whether it is waiting for an answer. */
  add({ level, error, json, ignored = [] }: Omit<LevelEntry, 'line'>): boolean {
    const asks = error?.code === 'needs-path-options' || error?.code === 'contradicted-options';
    if (error && !asks) return false;
    if (error?.code === 'needs-path-options') {
      for (const name of error.missing ?? []) this.#missing.add(name);
    }
    this.#isContradicted ||= error?.code === 'contradicted-options';
    for (const item of ignored)
      if (!this.#unknown.has(item.field)) this.#unknown.set(item.field, item);

    const isOpen = asks || ignored.length > 0;
    const group = asks ? 'open' : 'settled';
    const isForeign = looksLikePaths(json) && !statedOrder(json);
    if (isForeign && this.#kept[group].length < MOST_KEPT[group]) this.#kept[group].push(json);
    if (!isForeign || !level) this.#winners = [];
    else if (this.#winners?.length !== 0) this.#narrowWinners(readWrittenLevel(json));
    return isOpen;
  }

  /** Whether some level is another game's lists of cells, whose rows may count from the bottom. */
  get hasCellLists(): boolean {
    return this.#kept.open.length + this.#kept.settled.length > 0;
  }

  /** What has to be asked, or nothing if every level so far was understood. */
  questions(): ReadingQuestions | undefined {
    const unknownFields = [...this.#unknown.values()];
    const isContradicted = this.#isContradicted;
    if (this.#missing.size + unknownFields.length === 0 && !isContradicted) return undefined;
    const given = this.#options;
    const levels = withoutFaulty([...this.#kept.open, ...this.#kept.settled].map(readWrittenLevel));
    const isOrderOpen = isContradicted || this.#missing.has('cells') || this.#missing.has('head');
    let fitting = isOrderOpen ? fittingAll(levels, given) : [];
    if (isOrderOpen && fitting.length === 0) {
      fitting = fittingAll(levels, { ...given, turnedHeads: true });
    }
    const order =
      fitting[0] ?? (isOrderOpen ? byLevelsFitted(readingsFor(levels, given), levels)[0] : given);
    const missing = new Set(this.#missing);
    if (fitting[0] && !given.ownBody) {
      // Whether a route meets its own body depends on the reading.
      missing.delete('ownBody');
      if (levels.some((level) => boardOf(level, order).crossing >= 0)) missing.add('ownBody');
    }
    const ignoreFields = [...(given.ignoreFields ?? []), ...this.#unknown.keys()];
    const proposed: PathOptions = {
      ...order,
      ...(missing.has('ownBody') && { ownBody: 'blocks' }),
      ignoreFields,
    };
    return { missing: [...missing], isContradicted, unknownFields, proposed, fitting };
  }

  /** If no level so far can be won as it was read, other options under which all of them can. */
  winningOptions(): PathOptions | undefined {
    const [winner] = this.#winners ?? [];
    if (!winner) return undefined;
    const { cells, head } = this.#options;
    return {
      ...winner,
      ...(!this.#needs.has('cells') && { cells }),
      ...(!this.#needs.has('head') && { head }),
    };
  }

  #narrowWinners(level: WrittenLevel): void {
    const isSettled = level.exported || wins(level, this.#options);
    const candidates = this.#winners ?? readingsOf(['cells', 'head'], this.#options);
    this.#winners = isSettled
      ? []
      : candidates.filter((each) => fits(level, each) && wins(level, each));
    for (const name of needsOf(level)) this.#needs.add(name);
  }
}

function readingsFor(levels: readonly WrittenLevel[], given: PathOptions): PathOptions[] {
  return readingsOf([...new Set(levels.flatMap(needsOf))], given);
}

/** A level that no reading can place, such as one with a typo, says nothing about the others. */
function withoutFaulty(levels: WrittenLevel[]): WrittenLevel[] {
  const readings = readingsFor(levels, { turnedHeads: true });
  const sound = levels.filter((level) => readings.some((each) => fits(level, each)));
  return sound.length > 0 ? sound : levels;
}

/** Puts first the readings under which the most levels fit with no head turned. */
function byLevelsFitted(readings: PathOptions[], levels: readonly WrittenLevel[]): PathOptions[] {
  const sample = levels.slice(0, LEVELS_TO_RANK_BY);
  const counted = readings.map((reading) => ({
    reading,
    count: sample.filter((level) => fits(level, { ...reading, turnedHeads: false })).length,
  }));
  return counted.sort((a, b) => b.count - a.count).map(({ reading }) => reading);
}

/** The readings that fit every level and overrule the fewest options, the likeliest first. */
function fittingAll(levels: readonly WrittenLevel[], given: PathOptions): PathOptions[] {
  const fitting = readingsFor(levels, given).filter((each) =>
    levels.every((level) => fits(level, each)),
  );
  const closest = fitting.filter(
    (each) => changesFrom(given, each) === changesFrom(given, fitting[0]),
  );
  const sample = levels.slice(0, LEVELS_TO_RANK_BY);
  const winners = closest.filter((each) => sample.every((level) => wins(level, each)));
  // With no vertical direction to go by, rows from the bottom only draw the same board upside down.
  return [...new Set([...winners, ...byLevelsFitted(closest, levels)])].filter(
    ({ cells, head }, i, all) =>
      all.findIndex((each) => each.cells === cells && each.head === head) === i,
  );
}
