// The stages of `generate`, each as a call of its own, for makers who want to step in between them.

import {
  type Cell,
  type FlightLevel,
  type FlightLevelJson,
  type Mechanic,
  mechanicsOf,
} from '@arrow-exodus/core';
import {
  aBoolean,
  aCell,
  arrayOf,
  aSeed,
  type Checks,
  checkOptions,
  expecting,
  Random,
  runAsync,
  runSync,
  type Seed,
  type Task,
} from '@arrow-exodus/core/internal';
import { solveTask } from '@arrow-exodus/solver/internal';
import { WorkBudget } from '../budget';
import {
  GENERATOR_CHECKS,
  type GeneratorOptions,
  LEVEL_CHECKS,
  type LevelOptions,
} from '../options';
import { impossibility } from '../requirements/impossible';
import { unmeasured } from '../requirements/misses';
import { flightRequirements, type Requirements } from '../requirements/requirements';
import { positionsWithin, THOROUGH } from './analysis';
import { buildDraft, fillBackwards } from './build/backwards';
import { type Motif, placeMotifs } from './build/motifs';
import { drawGrid } from './build/room';
import { FAIR_PLAY } from './chapters';
import { type Construction, constructionOf, draftOf, levelOf } from './draft/convert';
import { emptyDraft } from './draft/draft';
import { isSameCell, splitWalls } from './draft/grid';
import type { SolvedDraft } from './draft/simulator';
import type { MotifKind } from './mechanics/motif-kinds';
import { clashIn, limitsFor, TERRAIN_MECHANICS } from './mechanics/table';
import {
  CONSTRUCT_CHECKS,
  type ConstructOptions,
  checkConsistent,
  checkTerrain,
  DEFAULT_CAP,
  DEFAULT_FLIGHT_BUDGET,
  namedMechanics,
  readFlightLevel,
} from './options';
import { drawParameters, isOpenEnded } from './parameters';
import { finalResult, improve } from './refine/improve';
import { type FlightResult, failure } from './results';

/** A stage tries this many seeds before it decides that the arrows do not fit. */
const ATTEMPTS = 60;

/** What to ask of `sealBoard`. `arrows` is how many the board should suit. */
export type SealOptions = Omit<ConstructOptions, 'terrain' | 'keepTerrain' | 'cap' | 'motifs'>;

/**
 * Stage 1. Draws terrain: a symmetric room, a stone rim with its exits, and the pits, mirrors,
 * deflectors and portals among `mechanics`, placed to lead out. Walls come later, with their arrows.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function sealBoard(given?: SealOptions): string[] {
  const { terrain, keepTerrain, cap, motifs, ...checks } = CONSTRUCT_CHECKS;
  const options = checkOptions(given, checks);
  checkConsistent(options);
  const random = new Random(options.seed ?? 0);
  const parameters = drawParameters(options, random);
  return [...runSync(drawGrid(options, parameters, random, new WorkBudget())).rows];
}

/** What to ask of `reserveMotifs`. */
export interface MotifOptions {
  readonly seed?: Seed;
  readonly motifs: readonly MotifKind[];
  /** Whether a motif may bring a cracked wall as its way out, as a corridor must. Default: true. */
  readonly addWalls?: boolean;
}

/**
 * Stage 2. Sets cells aside for each motif. One that fits nowhere is left out.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function reserveMotifs(terrain: readonly string[], options: MotifOptions): Motif[] {
  const checks = { seed: aSeed, motifs: CONSTRUCT_CHECKS.motifs, addWalls: aBoolean };
  const { seed = 0, motifs = [], addWalls = true } = checkOptions(options, checks);
  checkTerrain(terrain);
  const { grid, walls } = splitWalls(terrain);
  return placeMotifs(grid, walls, motifs, addWalls, new Random(seed));
}

/** What to ask of `buildBackwards`. */
export interface BuildOptions extends Pick<ConstructOptions, 'seed' | 'cap' | 'variant'> {
  readonly arrows: number;
  /** The arrow kinds to place, and the walls, gates or one-use marks to add. Default: none. */
  readonly mechanics?: readonly Mechanic[];
  /** What `reserveMotifs` gave for this terrain. */
  readonly motifs?: readonly Motif[];
}

const BUILD_CHECKS = /* @__PURE__ */ ((): Checks<BuildOptions> => {
  const { seed, cap, variant, arrows, mechanics } = CONSTRUCT_CHECKS;
  const aMotif = expecting('what reserveMotifs gives', (motif) =>
    Array.isArray((motif as Motif)?.seats),
  );
  return { seed, cap, variant, arrows, mechanics, motifs: arrayOf(aMotif) };
})();

/**
 * Stages 3 and 4. Places arrows last-to-leave first, and takes back any that would leave more than
 * `cap` legal moves. Gives nothing if that many arrows do not fit.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function buildBackwards(
  terrain: readonly string[],
  given: BuildOptions,
): Construction | undefined {
  const options = checkOptions(given, BUILD_CHECKS);
  const { seed = 0, arrows, cap = DEFAULT_CAP, motifs = [], variant } = options;
  BUILD_CHECKS.arrows(arrows, 'arrows');
  checkTerrain(terrain);
  checkConsistent({ mechanics: options.mechanics });
  const empty = emptyDraft(terrain, variant);
  const mechanics = namedMechanics({ mechanics: options.mechanics });
  const request = { arrows, mechanics, cap, motifs, limits: limitsFor(arrows) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const random = new Random(seed, attempt);
    const solved = runSync(fillBackwards(empty, request, random, new WorkBudget()));
    if (solved.arrows.length === arrows) return constructionOf(solved);
  }
  return undefined;
}

/**
 * Stages 1 to 4 together: a level that can be won, made without the solver and held to no
 * requirement. Gives nothing if the arrows and mechanics do not fit.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function construct(given?: ConstructOptions): Construction | undefined {
  const options = checkOptions(given, CONSTRUCT_CHECKS);
  checkConsistent(options);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const random = new Random(options.seed ?? 0, attempt);
    const parameters = drawParameters(options, random);
    const { solved } = runSync(buildDraft(options, parameters, random, new WorkBudget()));
    if (solved.arrows.length < (isOpenEnded(options) ? 1 : parameters.arrows)) continue;
    const built = constructionOf(solved);
    const present = mechanicsOf(built.level);
    if (parameters.required.every((mechanic) => present.includes(mechanic))) return built;
  }
  return undefined;
}

/** What to ask of `refine`. */
export interface RefineOptions extends GeneratorOptions, LevelOptions {
  /** Requirements, laid over the two defaults: every fatal move explained, and no idle parts. */
  readonly gates: Requirements;
  /** The mechanics that it may add. Default: those that the level has or `gates` names. */
  readonly mechanics?: readonly Mechanic[];
  /** Changes arrows only. */
  readonly keepTerrain?: boolean;
  /** Cells to leave alone, with any arrow that lies on one. What is idle there is excused. */
  readonly pinned?: readonly Cell[];
  /** The most work to do, counted in candidate levels. Default 200,000. */
  readonly budget?: number;
}

/**
 * Stage 5. Reworks a level, with the exact solver in the loop, until it meets the requirements. The
 * stones and the number of arrows stay; for small changes to a level of your own, see `makeHarder`.
 */
export async function refine(json: FlightLevelJson, given: RefineOptions): Promise<FlightResult> {
  const options = checkOptions(given, {
    ...GENERATOR_CHECKS,
    ...LEVEL_CHECKS,
    gates: flightRequirements,
    mechanics: CONSTRUCT_CHECKS.mechanics,
    keepTerrain: aBoolean,
    pinned: arrayOf(aCell),
  });
  checkConsistent({ gates: options.gates, mechanics: options.mechanics });
  return runAsync(refineLevel(readFlightLevel(json, options), options), options);
}

function* refineLevel(level: FlightLevel, options: RefineOptions): Task<FlightResult> {
  const { seed = 0, pinned = [] } = options;
  const requirements = { ...FAIR_PLAY, ...options.gates };
  const present = mechanicsOf(level);
  const wanted = [...(options.mechanics ? [] : present), ...namedMechanics(options)];
  const kept = options.keepTerrain ? TERRAIN_MECHANICS : [];
  const mechanics = wanted.filter((each) => !kept.includes(each) && !clashIn([...present, each]));
  const budget = new WorkBudget(options.budget ?? DEFAULT_FLIGHT_BUDGET);
  const solving = solveTask(level, { budget: positionsWithin(budget, THOROUGH) });
  const solution = yield* budget.run(solving);
  if (!solution.solvable) return failure([unmeasured(solution.verdict)], 0);
  const arrows = level.arrows.length;
  const impossible = impossibility(requirements, { mechanics: [...present, ...mechanics], arrows });
  if (impossible) return failure([impossible], 0);

  const target = { requirements, cap: Number.POSITIVE_INFINITY, kept, pinned };
  const random = new Random(seed);
  const context = { random, mechanics, kept, limits: limitsFor(arrows), motifCells: [] };
  const search = { context, patience: budget.limit, isAllowed: leavesAlone(level, pinned) };
  const best = yield* improve(draftOf({ level, witness: solution.moves }), target, search, budget);
  if (!best) return failure([unmeasured('unsolvable')], 0);
  return yield* finalResult(best.state, target, budget);
}

/** What lies on some cells, as text. Labels are the generator's to choose, so places stand for them. */
function contentsOf(level: FlightLevelJson, cells: readonly Cell[]): string {
  const { terrain, arrows, oneUse = [], gates = [] } = level;
  const places = (parts: readonly { at: Cell }[]) => parts.map(({ at }) => `${at}`).sort();
  const contents = cells.map((cell) => {
    const isHere = (other: Cell) => isSameCell(cell, other);
    const arrow = arrows.find(({ at, tail = [] }) => isHere(at) || tail.some(isHere));
    return [
      terrain[cell[1]]?.[cell[0]],
      oneUse.some(isHere),
      gates.filter(({ at }) => isHere(at)).map(({ shuts }) => Boolean(shuts)),
      arrow && [
        [arrow.at, arrow.dir, arrow.tail ?? []],
        [arrow.spin, arrow.slide, arrow.steps, arrow.lock].map((field) => Number(field ?? 0)),
        places(arrows.filter(({ twin }) => twin !== undefined && twin === arrow.twin)),
        places(gates.filter(({ key }) => key === arrow.key)),
      ],
    ];
  });
  return JSON.stringify(contents);
}

/**
 * A test of whether a draft leaves the pinned cells as a level has them. It reads the level that the
 * draft would become, since a new order of moves alone can turn a spinner or change a lock.
 */
function leavesAlone(
  level: FlightLevelJson,
  pinned: readonly Cell[],
): (draft: SolvedDraft) => boolean {
  const contents = contentsOf(level, pinned);
  return (draft) => pinned.length === 0 || contentsOf(levelOf(draft), pinned) === contents;
}
