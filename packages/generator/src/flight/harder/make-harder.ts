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
import type { FlightAnalyzeOptions, FlightMeasures } from '@arrow-exodus/solver';
import { Effort } from '../../effort';
import { type HarderResultOf, unmeasurable } from '../../harder-result';
import { ignoredIn } from '../../ignored';
import { type AsyncJob, type JobOptions, runJob } from '../../job';
import { checkCells, checkList, checkNames, checkWhole, JOB_OPTIONS } from '../../option-checks';
import { Random, type Seed } from '../../random';
import { REASON_SIZES } from '../../requirements/requirements';
import { checkOptions, readLevel } from '../check-options';
import { measured } from '../measure';
import type { FlightEdit, Offer } from '../mechanics/workpiece';
import { AIMS, type Gain, gainOf, type HarderAim } from './aims';
import { offersFor } from './edits';

/** What to ask of `makeHarder` for a flight level. */
export interface HarderOptions extends JobOptions {
  readonly seed?: Seed;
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

/** What `makeHarder` returns for a flight level. */
export type HarderResult = HarderResultOf<FlightMeasures, FlightSuggestion>;

const OPTIONS = ['aim', 'reasonSize', 'pinned', 'count', 'mechanics', 'budget'];
const FAIRNESS = { explainedShare: true, idleParts: true };
const MOST_POSITIONS = 200_000;
/** Every so many positions that the solver visits count as one more edit tried. */
const POSITIONS_PER_EDIT = 2000;

export async function hardenFlight(
  json: FlightLevelJson,
  options: HarderOptions,
): Promise<HarderResult> {
  checkNames('options', options, [...JOB_OPTIONS, ...OPTIONS]);
  const { seed, budget, mechanics, aim } = options;
  checkOptions({ seed, budget });
  checkList('mechanics', mechanics, MECHANICS);
  checkList('aim', aim === undefined ? [] : [aim], Object.keys(AIMS));
  checkWhole('reasonSize', options.reasonSize, 0, REASON_SIZES.at(-1));
  checkWhole('count', options.count, 1);
  checkCells('pinned', options.pinned);
  return { ...(await runJob(harden(readLevel(json), options), options)), ...ignoredIn(json) };
}

function* harden(level: FlightLevel, options: HarderOptions): AsyncJob<HarderResult> {
  const { extras } = AIMS[options.aim ?? 'freshShare'];
  const before = yield* measured(level, { ...extras, ...FAIRNESS }, MOST_POSITIONS, new Effort());
  if (!before.solvable) return unmeasurable(before.verdict);
  return { ok: true, before, suggestions: yield* new Search(level, before, options).run() };
}

class Search {
  readonly #level: FlightLevel;
  readonly #before: FlightMeasures;
  readonly #random: Random;
  readonly #mechanics: readonly Mechanic[];
  readonly #pinned: readonly Cell[];
  readonly #count: number;
  readonly #effort: Effort;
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
    this.#effort = new Effort(options.budget ?? 6000);
    this.#extras = extras;
    this.#worth = ({ gain }) => worth(gain, options.reasonSize ?? 2);
  }

  *run(): AsyncJob<FlightSuggestion[]> {
    const singles = yield* this.#tryAll(this.#level, [], yield* this.#offers(this.#level));
    const chosen = yield* this.#choose(singles, []);
    // Some traps take two edits, such as a wall and the arrow that steals it.
    for (const first of this.#random.shuffled(singles)) {
      if (chosen.length === this.#count || this.#effort.isSpent) break;
      const [edit] = first.edits;
      if (this.#worth(first) < 0 || overlaps(first, chosen)) continue;
      const offers = yield* this.#offers(first.level, edit.cells);
      yield* this.#choose(yield* this.#tryAll(first.level, [edit], offers), chosen);
    }
    return this.#bestFirst(chosen);
  }

  *#offers(level: FlightLevel, edited: readonly Cell[] = []): AsyncJob<Offer[]> {
    const pinned = [...this.#pinned, ...edited];
    return this.#random.shuffled(yield* offersFor(level, this.#mechanics, pinned, this.#effort));
  }

  /** The offers that leave the level solvable. */
  *#tryAll(
    from: FlightLevel,
    earlier: FlightEdit[],
    offers: Offer[],
  ): AsyncJob<FlightSuggestion[]> {
    const effort = this.#effort;
    const solvable: FlightSuggestion[] = [];
    for (const { edit, apply } of offers) {
      if (effort.isSpent) break;
      yield effort.progress('edit');
      effort.work += Math.ceil(from.arrows.length / 32);
      const json = apply();
      if (checkLevel(json).length > 0) continue;
      const level = parseLevel(json);
      const analysis = yield* measured(level, this.#extras, MOST_POSITIONS, effort);
      effort.work += Math.floor(analysis.visited / POSITIONS_PER_EDIT);
      if (!analysis.solvable) continue;
      const gain = gainOf(this.#before, analysis);
      solvable.push({ level, analysis, edits: [...earlier, edit], gain });
    }
    return solvable;
  }

  /** Adds to `chosen` the best of `candidates` that are fair, each on cells of its own. */
  *#choose(
    candidates: FlightSuggestion[],
    chosen: FlightSuggestion[],
  ): AsyncJob<FlightSuggestion[]> {
    const { explainedShare = 1, idleParts = [] } = this.#before;
    const extras = { ...this.#extras, ...FAIRNESS };
    for (const candidate of this.#bestFirst(candidates)) {
      if (chosen.length === this.#count || this.#worth(candidate) < LEAST_GAIN) break;
      if (overlaps(candidate, chosen)) continue;
      yield this.#effort.progress('check');
      const analysis = yield* measured(candidate.level, extras, MOST_POSITIONS, this.#effort);
      if (!analysis.solvable || (analysis.explainedShare ?? 0) < explainedShare) continue;
      if ((analysis.idleParts?.length ?? 0) > idleParts.length) continue;
      chosen.push({ ...candidate, analysis });
    }
    return chosen;
  }

  #bestFirst(suggestions: readonly FlightSuggestion[]): FlightSuggestion[] {
    return suggestions.toSorted(
      (a, b) =>
        this.#worth(b) - this.#worth(a) ||
        b.gain.freshShare - a.gain.freshShare ||
        b.gain.tightShare - a.gain.tightShare,
    );
  }
}

/** A smaller gain would show as none at two decimal places. */
const LEAST_GAIN = 0.01;

function overlaps(suggestion: FlightSuggestion, others: readonly FlightSuggestion[]): boolean {
  const places = ({ edits }: FlightSuggestion) => edits.map(({ cells }) => String(cells[0]));
  const taken = others.flatMap(places);
  return places(suggestion).some((place) => taken.includes(place));
}
