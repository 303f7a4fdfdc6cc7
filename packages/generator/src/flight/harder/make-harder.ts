// `makeHarder` for a flight level: an exhaustive search of the levels one edit away, each measured
// by the solver. If too few of those are harder, it tries a second edit after each one that did
// not make the level easier.

import {
  type Cell,
  checkLevel,
  type FlightLevel,
  type FlightLevelJson,
  MECHANICS,
  type Mechanic,
  mechanicsOf,
  parseLevel,
} from '@arrow-exodus/core';
import {
  aCell,
  arrayOf,
  checkOptions,
  integerFrom,
  oneOf,
  Random,
  type Task,
} from '@arrow-exodus/core/internal';
import type { FlightAnalyzeOptions, FlightMeasures } from '@arrow-exodus/solver';
import { WorkBudget } from '../../budget';
import {
  GENERATOR_CHECKS,
  type GeneratorOptions,
  LEVEL_CHECKS,
  type LevelOptions,
} from '../../options';
import { unmeasured } from '../../requirements/misses';
import { REASON_SIZES } from '../../requirements/requirements';
import { analyzeWithin } from '../analysis';
import { readFlightLevel } from '../options';
import { type FlightEdit, type PossibleEdit, possibleEdits } from './edits';

/** What to ask of `makeHarder` for a flight level. */
export interface HarderOptions extends GeneratorOptions, LevelOptions {
  /** What to raise: `freshShare` (the default) or `grade`; or `reasonerWin`, to lower it. */
  readonly aim?: HarderAim;
  /** For `reasonerWin`, the size of reason that the player sees, 0 to 5. Default 2. */
  readonly reasonSize?: number;
  /** Cells to leave alone, with any arrow that lies on one. */
  readonly pinned?: readonly Cell[];
  /** The most suggestions to make. Default 3. */
  readonly count?: number;
  /** What an edit may bring in. Default: what the level has, and walls and spinners. */
  readonly mechanics?: readonly Mechanic[];
  /** The most edits to try. Default 6,000, and fewer on a level with many positions. */
  readonly budget?: number;
}

/** A harder level, one or two edits away. */
export interface FlightSuggestion {
  readonly level: FlightLevel;
  readonly analysis: FlightMeasures;
  readonly edits: readonly FlightEdit[];
  readonly gain: Gain;
}

/** What `makeHarder` returns for a flight level. Suggestions come best first, and may be none. */
export type HarderResult =
  | { readonly ok: true; readonly before: FlightMeasures; readonly suggestions: FlightSuggestion[] }
  | { readonly ok: false; readonly gate: 'solvable' | 'budget'; readonly message: string };

/** The measure by which `makeHarder` judges an edit. */
export type HarderAim = 'freshShare' | 'reasonerWin' | 'grade';

/** Each measure after some edits, less the same measure before. */
export interface Gain {
  readonly freshShare: number;
  readonly tightShare: number;
  readonly safety: number;
  /** By size of reason. Only with the aims `reasonerWin` and `grade`. */
  readonly reasonerWin?: readonly number[];
  /** Only with those aims, and if the level has a grade both before and after. */
  readonly grade?: number;
}

/** For each aim, the extra measures that it needs and the value of a gain. */
interface Aim {
  readonly extras: FlightAnalyzeOptions;
  /** Above 0 when an edit makes the level harder. */
  readonly worth: (gain: Gain, reasonSize: number) => number;
}

const REASONER = { reasoner: true };

const AIMS: Record<HarderAim, Aim> = {
  freshShare: { extras: {}, worth: ({ freshShare }) => freshShare },
  reasonerWin: { extras: REASONER, worth: ({ reasonerWin }, size) => -(reasonerWin?.[size] ?? 0) },
  grade: { extras: REASONER, worth: ({ grade }) => grade ?? -1 },
};

function gainOf(before: FlightMeasures, after: FlightMeasures): Gain {
  const reasonerWin = after.reasonerWin?.map(
    (win, size) => win - (before.reasonerWin?.[size] ?? 0),
  );
  return {
    freshShare: after.freshShare - before.freshShare,
    tightShare: after.tightShare - before.tightShare,
    safety: after.safety - before.safety,
    ...(reasonerWin && { reasonerWin }),
    ...(typeof after.grade === 'number' &&
      typeof before.grade === 'number' && { grade: after.grade - before.grade }),
  };
}

const FAIRNESS_MEASURES = { explainedShare: true, idleParts: true };
const MOST_POSITIONS_PER_ANALYSIS = 200_000;
/** Every so many positions that the solver visits count as one more edit tried. */
const POSITIONS_PER_EDIT = 2000;
/** A smaller gain would show as none at two decimal places. */
const LEAST_GAIN = 0.01;

export function* makeFlightLevelHarder(
  json: FlightLevelJson,
  given: HarderOptions,
): Task<HarderResult> {
  const options = checkOptions(given, {
    ...GENERATOR_CHECKS,
    ...LEVEL_CHECKS,
    aim: oneOf(Object.keys(AIMS)),
    reasonSize: integerFrom(0, REASON_SIZES.length - 1),
    pinned: arrayOf(aCell),
    count: integerFrom(1),
    mechanics: arrayOf(oneOf(MECHANICS)),
  });
  const level = readFlightLevel(json, options);
  const extras = { ...AIMS[options.aim ?? 'freshShare'].extras, ...FAIRNESS_MEASURES };
  const before = yield* analyzeWithin(new WorkBudget(), MOST_POSITIONS_PER_ANALYSIS, level, extras);
  if (!before.solvable) {
    const { gate, message } = unmeasured(before.verdict);
    return { ok: false, gate, message };
  }
  return { ok: true, before, suggestions: yield* new EditSearch(level, before, options).run() };
}

class EditSearch {
  readonly #level: FlightLevel;
  readonly #before: FlightMeasures;
  readonly #random: Random;
  readonly #mechanics: readonly Mechanic[];
  readonly #pinned: readonly Cell[];
  readonly #count: number;
  readonly #budget: WorkBudget;
  readonly #extras: FlightAnalyzeOptions;
  readonly #worth: (suggestion: FlightSuggestion) => number;

  constructor(level: FlightLevel, before: FlightMeasures, options: HarderOptions) {
    const { extras, worth } = AIMS[options.aim ?? 'freshShare'];
    this.#level = level;
    this.#before = before;
    this.#random = new Random(options.seed ?? 0);
    this.#mechanics = options.mechanics ?? [...mechanicsOf(level), 'wall', 'spinner'];
    this.#pinned = options.pinned ?? [];
    this.#count = options.count ?? 3;
    this.#budget = new WorkBudget(options.budget ?? 6000);
    this.#extras = extras;
    this.#worth = ({ gain }) => worth(gain, options.reasonSize ?? 2);
  }

  *run(): Task<FlightSuggestion[]> {
    const singles = yield* this.#tryAll(this.#level, [], yield* this.#edits(this.#level));
    const chosen = yield* this.#choose(singles, []);
    // Some traps take two edits, such as a wall and the arrow that steals it.
    for (const first of this.#random.shuffled(singles)) {
      if (chosen.length === this.#count || this.#budget.isSpent) break;
      const [edit] = first.edits;
      if (this.#worth(first) < 0 || overlaps(first, chosen)) continue;
      const edits = yield* this.#edits(first.level, edit.cells);
      yield* this.#choose(yield* this.#tryAll(first.level, [edit], edits), chosen);
    }
    return this.#bestFirst(chosen);
  }

  *#edits(level: FlightLevel, edited: readonly Cell[] = []): Task<PossibleEdit[]> {
    const pinned = [...this.#pinned, ...edited];
    return this.#random.shuffled(
      yield* possibleEdits(level, this.#mechanics, pinned, this.#budget),
    );
  }

  /** The edits that leave the level solvable. */
  *#tryAll(
    from: FlightLevel,
    earlier: FlightEdit[],
    edits: PossibleEdit[],
  ): Task<FlightSuggestion[]> {
    const budget = this.#budget;
    const solvable: FlightSuggestion[] = [];
    for (const { edit, apply } of edits) {
      if (budget.isSpent) break;
      yield budget.progress('edit');
      budget.work += Math.ceil(from.arrows.length / 32);
      const json = apply();
      if (checkLevel(json).length > 0) continue;
      const level = parseLevel(json);
      const analysis = yield* analyzeWithin(
        budget,
        MOST_POSITIONS_PER_ANALYSIS,
        level,
        this.#extras,
      );
      budget.work += Math.floor(analysis.visited / POSITIONS_PER_EDIT);
      if (!analysis.solvable) continue;
      const gain = gainOf(this.#before, analysis);
      solvable.push({ level, analysis, edits: [...earlier, edit], gain });
    }
    return solvable;
  }

  /** Adds to `chosen` the best of `candidates` that are fair, each on cells of its own. */
  *#choose(candidates: FlightSuggestion[], chosen: FlightSuggestion[]): Task<FlightSuggestion[]> {
    const { explainedShare = 1, idleParts = [] } = this.#before;
    const extras = { ...this.#extras, ...FAIRNESS_MEASURES };
    for (const candidate of this.#bestFirst(candidates)) {
      if (chosen.length === this.#count || this.#worth(candidate) < LEAST_GAIN) break;
      if (overlaps(candidate, chosen)) continue;
      yield this.#budget.progress('check');
      const analysis = yield* analyzeWithin(
        this.#budget,
        MOST_POSITIONS_PER_ANALYSIS,
        candidate.level,
        extras,
      );
      if (!analysis.solvable || (analysis.explainedShare ?? 0) < explainedShare) continue;
      if ((analysis.idleParts?.length ?? 0) > idleParts.length) continue;
      chosen.push({ ...candidate, analysis });
    }
    return chosen;
  }

  #bestFirst(suggestions: readonly FlightSuggestion[]): FlightSuggestion[] {
    return [...suggestions].sort(
      (a, b) =>
        this.#worth(b) - this.#worth(a) ||
        b.gain.freshShare - a.gain.freshShare ||
        b.gain.tightShare - a.gain.tightShare,
    );
  }
}

function overlaps(suggestion: FlightSuggestion, others: readonly FlightSuggestion[]): boolean {
  const places = ({ edits }: FlightSuggestion) => edits.map(({ cells }) => String(cells[0]));
  const taken = others.flatMap(places);
  return places(suggestion).some((place) => taken.includes(place));
}
