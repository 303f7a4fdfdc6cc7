import { type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import { Effort } from '../effort';
import { finish } from '../job';
import { checkNames, refuse } from '../option-checks';
import { Random, type Seed } from '../random';
import { assemble, drawGround } from './build/assemble';
import { fillBackwards } from './build/backwards';
import { type Motif, placeMotifs } from './build/motifs';
import { checkOptions, checkTerrain } from './check-options';
import { type Construction, constructionOf } from './draft/convert';
import { emptyDraft } from './draft/draft';
import { splitWalls } from './draft/ground';
import { limitsFor } from './mechanics/kits';
import type { MotifKind } from './motif-kinds';
import { type ConstructOptions, DEFAULT_CAP } from './options';
import { drawRecipe, isOpenEnded } from './recipe';
import { namedMechanics } from './wishes';

const ATTEMPTS = 60;

/** What to ask of `sealBoard`. `arrows` is how many the board should suit. */
export type SealOptions = Omit<ConstructOptions, 'terrain' | 'keepTerrain' | 'cap' | 'motifs'>;

/**
 * Stage 1. Draws terrain: a symmetric room, a stone rim with its exits, and the pits, mirrors,
 * deflectors and portals among `mechanics`, placed to lead out. Walls come later, with their arrows.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function sealBoard(options: SealOptions = {}): string[] {
  checkOptions(options);
  const random = new Random(options.seed ?? 0);
  return [...finish(drawGround(options, drawRecipe(options, random), random, new Effort())).rows];
}

/** What to ask of `reserveMotifs`. */
export interface MotifOptions {
  readonly seed?: Seed;
  readonly motifs: readonly MotifKind[];
  /** Whether a motif may bring a cracked wall as its door, as a corridor must. Default: true. */
  readonly addWalls?: boolean;
}

/**
 * Stage 2. Sets cells aside for each motif. One that fits nowhere is left out.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function reserveMotifs(terrain: readonly string[], options: MotifOptions): Motif[] {
  checkNames('options', options, ['seed', 'motifs', 'addWalls']);
  const { seed = 0, motifs = [], addWalls = true } = options;
  checkTerrain(terrain);
  checkOptions({ seed, motifs });
  const { ground, walls } = splitWalls(terrain);
  return placeMotifs(ground, walls, motifs, addWalls, new Random(seed));
}

/** What to ask of `buildBackwards`. */
export interface BuildOptions extends Pick<ConstructOptions, 'seed' | 'cap' | 'variant'> {
  readonly arrows: number;
  /** The arrow kinds to place, and the walls, gates or one-use marks to add. Default: none. */
  readonly mechanics?: readonly Mechanic[];
  /** What `reserveMotifs` gave for this terrain. */
  readonly motifs?: readonly Motif[];
}

/**
 * Stages 3 and 4. Places arrows last-to-leave first, and takes back any that would leave more than
 * `cap` legal moves. Gives nothing if that many arrows do not fit.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function buildBackwards(
  terrain: readonly string[],
  options: BuildOptions,
): Construction | undefined {
  checkNames('options', options, ['seed', 'arrows', 'mechanics', 'cap', 'motifs', 'variant']);
  const { seed = 0, arrows, cap = DEFAULT_CAP, motifs = [], variant } = options;
  checkTerrain(terrain);
  checkOptions({ seed, arrows, mechanics: options.mechanics, cap, variant });
  if (arrows === undefined) refuse('arrows', 'a whole number', arrows);
  const empty = emptyDraft(terrain, variant);
  const mechanics = namedMechanics({ mechanics: options.mechanics });
  const fill = { arrows, mechanics, cap, motifs, limits: limitsFor(arrows) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plan = finish(fillBackwards(empty, fill, new Random(seed, attempt), new Effort()));
    if (plan.arrows.length === arrows) return constructionOf(plan);
  }
  return undefined;
}

/**
 * Stages 1 to 4 together: a level that can be won, made without the solver and held to no gate.
 * Gives nothing if the arrows and mechanics do not fit.
 *
 * @remarks Advanced: `generate` runs every stage, and proves its level.
 */
export function construct(options: ConstructOptions = {}): Construction | undefined {
  checkOptions(options);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const random = new Random(options.seed ?? 0, attempt);
    const recipe = drawRecipe(options, random);
    const { plan } = finish(assemble(options, recipe, random, new Effort()));
    if (plan.arrows.length < (isOpenEnded(options) ? 1 : recipe.arrows)) continue;
    const built = constructionOf(plan);
    const present = mechanicsOf(built.level);
    if (recipe.required.every((mechanic) => present.includes(mechanic))) return built;
  }
  return undefined;
}
