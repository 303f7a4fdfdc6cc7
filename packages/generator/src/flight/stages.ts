import { type FlightLevelJson, type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import type { Gates } from '../gates/gates';
import { unmeasured } from '../gates/misses';
import { type JobOptions, runJob } from '../job';
import { checkFlag, checkNames, JOB_OPTIONS, refuse } from '../option-checks';
import { Random, type Seed } from '../random';
import { assemble, drawBoard } from './build/assemble';
import { fillBackwards } from './build/backwards';
import { type Motif, type MotifKind, placeMotifs } from './build/motifs';
import { FAIRNESS } from './chapters';
import { checkOptions, checkTerrain, readLevel } from './check-options';
import { splitWalls } from './draft/board';
import { type Construction, constructionOf, draftOf } from './draft/convert';
import { limitsFor } from './draft/parts';
import { fewestArrows } from './generate';
import { type ConstructOptions, DEFAULT_BUDGET, DEFAULT_CAP } from './options';
import { type FlightResult, outcomeOf, refusal } from './outcome';
import { drawRecipe } from './recipe';
import { anneal } from './refine/anneal';

const ATTEMPTS = 60;

/** What to ask of `sealBoard`. `arrows` is how many the board should suit. */
export type SealOptions = Omit<ConstructOptions, 'terrain' | 'cap' | 'motifs'>;

/**
 * Stage 1. Draws terrain: a symmetric room, a stone rim with its exits, and the pits, mirrors,
 * deflectors and portals among `mechanics`, placed to lead out. Walls come later, with their arrows.
 */
export function sealBoard(options: SealOptions = {}): string[] {
  checkOptions(options);
  const random = new Random(options.seed ?? 0);
  return [...drawBoard(options, drawRecipe(options, random), random).rows];
}

/** What to ask of `reserveMotifs`. */
export interface MotifOptions {
  readonly seed?: Seed;
  readonly motifs: readonly MotifKind[];
  /** Whether a motif may bring a cracked wall as its door, as a corridor must. Default: true. */
  readonly addWalls?: boolean;
}

/** Stage 2. Sets cells aside for each motif. One that fits nowhere is left out. */
export function reserveMotifs(terrain: readonly string[], options: MotifOptions): Motif[] {
  checkNames('options', options, ['seed', 'motifs', 'addWalls']);
  const { seed = 0, motifs = [], addWalls = true } = options;
  checkTerrain(terrain);
  checkOptions({ seed, motifs });
  const { board, walls } = splitWalls(terrain);
  return placeMotifs(board, walls, motifs, addWalls, new Random(seed));
}

/** What to ask of `buildBackwards`. */
export interface BuildOptions extends Pick<ConstructOptions, 'seed' | 'cap'> {
  readonly arrows: number;
  /** The arrow kinds to place, and `wall` to allow new cracked walls. Default: plain arrows. */
  readonly mechanics?: readonly Mechanic[];
  /** What `reserveMotifs` gave for this terrain. */
  readonly motifs?: readonly Motif[];
}

/**
 * Stages 3 and 4. Places arrows last-to-leave first, and takes back any that would leave more than
 * `cap` legal moves. Gives nothing if that many arrows do not fit.
 */
export function buildBackwards(
  terrain: readonly string[],
  options: BuildOptions,
): Construction | undefined {
  checkNames('options', options, ['seed', 'arrows', 'mechanics', 'cap', 'motifs']);
  const { seed = 0, arrows, mechanics = [], cap = DEFAULT_CAP, motifs = [] } = options;
  checkTerrain(terrain);
  checkOptions({ seed, arrows, mechanics, cap });
  if (arrows === undefined) refuse('arrows', 'a whole number', arrows);
  const { board, walls } = splitWalls(terrain);
  const addWalls = mechanics.includes('wall');
  const fill = { arrows, mechanics, cap, motifs, addWalls, limits: limitsFor(arrows) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plan = fillBackwards(board, walls, fill, new Random(seed, attempt));
    if (plan.pieces.length === arrows) return constructionOf(plan);
  }
  return undefined;
}

/**
 * Stages 1 to 4 together: a level that can be won, made without the solver and held to no gate.
 * Gives nothing if the arrows and mechanics do not fit.
 */
export function construct(options: ConstructOptions = {}): Construction | undefined {
  checkOptions(options);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const random = new Random(options.seed ?? 0, attempt);
    const recipe = drawRecipe(options, random);
    const { plan } = assemble(options, recipe, random);
    if (plan.pieces.length < fewestArrows(options, recipe, attempt)) continue;
    const built = constructionOf(plan);
    const present = mechanicsOf(built.level);
    if (recipe.required.every((mechanic) => present.includes(mechanic))) return built;
  }
  return undefined;
}

/** What to ask of `refine`. */
export interface RefineOptions extends JobOptions {
  readonly seed?: Seed;
  /** Laid over the two fairness gates: every fatal move explained, and no idle parts. */
  readonly gates: Gates;
  /** The mechanics that it may add. Default: those that the level has or the gates name. */
  readonly mechanics?: readonly Mechanic[];
  /** Changes arrows only. */
  readonly keepTerrain?: boolean;
  /** The most work to do, counted in candidate levels. Default 200,000. */
  readonly budget?: number;
}

/**
 * Stage 5. Reworks a level, with the exact solver in the loop, until it passes the gates. The
 * stones and the number of arrows stay; for small changes to a level of your own, see `makeHarder`.
 */
export async function refine(json: FlightLevelJson, options: RefineOptions): Promise<FlightResult> {
  checkNames('options', options, [...JOB_OPTIONS, 'gates', 'mechanics', 'keepTerrain', 'budget']);
  checkFlag('keepTerrain', options.keepTerrain);
  const { seed = 0, keepTerrain = false, budget = DEFAULT_BUDGET } = options;
  checkOptions({ seed, budget, gates: options.gates, mechanics: options.mechanics });
  const level = readLevel(json);
  const solution = solve(level);
  if (!solution.solvable) return refusal([unmeasured(solution.verdict)], 0);

  const gates = { ...FAIRNESS, ...options.gates };
  const aim = { gates, cap: Number.POSITIVE_INFINITY };
  const mechanics = options.mechanics ?? [...mechanicsOf(level), ...(gates.mechanics ?? [])];
  const limits = limitsFor(level.arrows.length);
  const licence = { random: new Random(seed), mechanics, limits, keepTerrain, pinned: [] };
  const meter = { work: 0, budget };
  const start = draftOf({ level, witness: solution.moves });
  const best = await runJob(anneal(start, aim, licence, budget, meter), options);
  if (!best) return refusal([unmeasured('unsolvable')], meter.work);
  return outcomeOf(best.plan, aim, keepTerrain, Math.min(meter.work, budget));
}
