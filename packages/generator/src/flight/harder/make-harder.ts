import {
  type Cell,
  checkLevel,
  type FlightLevel,
  type FlightLevelJson,
  type Mechanic,
  mechanicsOf,
  parseLevel,
} from '@arrow-exodus/core';
import { analyze, type FlightMeasures } from '@arrow-exodus/solver';
import { unmeasured } from '../../gates/misses';
import { type Job, type JobOptions, runJob } from '../../job';
import { checkCells, checkNames, checkWhole, JOB_OPTIONS } from '../../option-checks';
import { Random, type Seed } from '../../random';
import { checkOptions, readLevel } from '../check-options';
import { type FlightEdit, type Offer, offersFor } from './edits';

/** What to ask of `makeHarder`. */
export interface HarderOptions extends JobOptions {
  readonly seed?: Seed;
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
  /** Each measure after the edits, less the same measure before. */
  readonly gain: {
    readonly freshShare: number;
    readonly tightShare: number;
    readonly safety: number;
  };
}

/** What `makeHarder` returns. The suggestions come best first, and there may be none. */
export type HarderResult =
  | { readonly ok: true; readonly before: FlightMeasures; readonly suggestions: FlightSuggestion[] }
  | { readonly ok: false; readonly gate: 'solvable' | 'budget'; readonly message: string };

const EXTRAS = { explainedShare: true, idleParts: true };
const MOST_POSITIONS = 200_000;
/** Every so many positions that the solver visits count as one more edit tried. */
const POSITIONS_PER_EDIT = 2000;

/**
 * Finds small edits that raise a level's fresh share. Each leaves it solvable, with no lower an
 * `explainedShare` and no more idle parts. They are alternatives: each starts from the level given.
 */
export async function makeHarder(
  json: FlightLevelJson,
  options: HarderOptions = {},
): Promise<HarderResult> {
  checkNames('options', options, [...JOB_OPTIONS, 'pinned', 'count', 'mechanics', 'budget']);
  const { seed, budget, mechanics } = options;
  checkOptions({ seed, budget, mechanics });
  checkWhole('count', options.count, 1);
  checkCells('pinned', options.pinned);

  const level = readLevel(json);
  const before = analyze(level, { ...EXTRAS, budget: MOST_POSITIONS });
  if (!before.solvable) {
    const gate = before.verdict === 'unsolvable' ? 'solvable' : 'budget';
    return { ok: false, gate, message: unmeasured(before.verdict).message };
  }
  const suggestions = await runJob(new Search(level, before, options).run(), options);
  return { ok: true, before, suggestions };
}

class Search {
  readonly #level: FlightLevel;
  readonly #before: FlightMeasures;
  readonly #random: Random;
  readonly #mechanics: readonly Mechanic[];
  readonly #pinned: readonly Cell[];
  readonly #count: number;
  readonly #budget: number;
  #work = 0;

  constructor(level: FlightLevel, before: FlightMeasures, options: HarderOptions) {
    this.#level = level;
    this.#before = before;
    this.#random = new Random(options.seed ?? 0);
    this.#mechanics = options.mechanics ?? [...mechanicsOf(level), 'wall', 'spinner'];
    this.#pinned = options.pinned ?? [];
    this.#count = options.count ?? 3;
    this.#budget = options.budget ?? 6000;
  }

  *run(): Job<FlightSuggestion[]> {
    const singles = yield* this.#tryAll(this.#level, [], this.#offers(this.#level));
    const chosen = yield* this.#choose(singles, []);
    // Some traps take two edits, such as a wall and the arrow that steals it.
    for (const first of this.#random.shuffled(singles)) {
      if (chosen.length === this.#count || this.#work >= this.#budget) break;
      const [edit] = first.edits;
      if (first.gain.freshShare < 0 || overlaps(first, chosen)) continue;
      const offers = this.#offers(first.level, edit.cells);
      yield* this.#choose(yield* this.#tryAll(first.level, [edit], offers), chosen);
    }
    return chosen.sort(byGain);
  }

  #offers(level: FlightLevel, edited: readonly Cell[] = []): Offer[] {
    return this.#random.shuffled(offersFor(level, this.#mechanics, [...this.#pinned, ...edited]));
  }

  /** The offers that leave the level solvable. */
  *#tryAll(from: FlightLevel, earlier: FlightEdit[], offers: Offer[]): Job<FlightSuggestion[]> {
    const solvable: FlightSuggestion[] = [];
    for (const { edit, apply } of offers) {
      if (this.#work >= this.#budget) break;
      yield { stage: 'edit', spent: this.#work / this.#budget };
      this.#work += Math.ceil(from.arrows.length / 32);
      const json = apply();
      if (checkLevel(json).length > 0) continue;
      const level = parseLevel(json);
      const analysis = analyze(level, { budget: MOST_POSITIONS });
      this.#work += Math.floor(analysis.visited / POSITIONS_PER_EDIT);
      if (!analysis.solvable) continue;
      solvable.push({ level, analysis, edits: [...earlier, edit], gain: this.#gain(analysis) });
    }
    return solvable;
  }

  /** Adds to `chosen` the best of `candidates` that are fair, each on cells of its own. */
  *#choose(candidates: FlightSuggestion[], chosen: FlightSuggestion[]): Job<FlightSuggestion[]> {
    const { explainedShare = 1, idleParts = [] } = this.#before;
    for (const candidate of candidates.toSorted(byGain)) {
      if (chosen.length === this.#count || candidate.gain.freshShare < LEAST_GAIN) break;
      if (overlaps(candidate, chosen)) continue;
      yield { stage: 'check', spent: Math.min(1, this.#work / this.#budget) };
      const analysis = analyze(candidate.level, { ...EXTRAS, budget: MOST_POSITIONS });
      if (!analysis.solvable || (analysis.explainedShare ?? 0) < explainedShare) continue;
      if ((analysis.idleParts?.length ?? 0) > idleParts.length) continue;
      chosen.push({ ...candidate, analysis });
    }
    return chosen;
  }

  #gain(after: FlightMeasures): FlightSuggestion['gain'] {
    return {
      freshShare: after.freshShare - this.#before.freshShare,
      tightShare: after.tightShare - this.#before.tightShare,
      safety: after.safety - this.#before.safety,
    };
  }
}

/** A smaller gain would show as none at two decimal places. */
const LEAST_GAIN = 0.01;

function byGain({ gain: a }: FlightSuggestion, { gain: b }: FlightSuggestion): number {
  return b.freshShare - a.freshShare || b.tightShare - a.tightShare;
}

function overlaps(suggestion: FlightSuggestion, others: readonly FlightSuggestion[]): boolean {
  const places = ({ edits }: FlightSuggestion) => edits.map(({ cells }) => String(cells[0]));
  const taken = others.flatMap(places);
  return places(suggestion).some((place) => taken.includes(place));
}
