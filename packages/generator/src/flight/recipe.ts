import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import type { Random } from '../random';
import { fitsLimits, MOTIF_MECHANICS, type MotifKind } from './build/motifs';
import { CHAPTERS } from './chapters';
import { impliedMechanics } from './check-options';
import { isTerrainMechanic, type Limits, limitsFor } from './draft/parts';
import { DEFAULT_CAP, type GenerateOptions } from './options';

/** The options of one attempt, with every choice made. */
export interface Recipe {
  readonly arrows: number;
  /** What may be used. */
  readonly mechanics: readonly Mechanic[];
  /** What must be used. */
  readonly required: readonly Mechanic[];
  readonly limits: Limits;
  /** 0 for an open board. */
  readonly exits: number;
  readonly cap: number;
  readonly motifs: readonly MotifKind[];
}

export function drawRecipe(options: GenerateOptions, random: Random): Recipe {
  const { chapter, terrain, cap = DEFAULT_CAP } = options;
  const implied = impliedMechanics(options);
  const drawn = options.mechanics ?? drawMechanics(chapter, random);
  const mayHave = (mechanic: Mechanic) =>
    (drawn.includes(mechanic) ||
      implied.includes(mechanic) ||
      (mechanic === 'tail' && !options.mechanics)) &&
    !(terrain && isTerrainMechanic(mechanic));
  const mechanics = MECHANICS.filter(mayHave);
  const arrows = options.arrows ?? drawArrows(options, random);
  // Mechanics that the caller did not name may not fit on their terrain, or among so few arrows.
  const mayNotFit = terrain !== undefined || (chapter === undefined && arrows < 4);
  const required = options.mechanics ?? (mayNotFit ? [] : drawn);
  return {
    arrows,
    limits: { ...limitsFor(arrows), ...options.limits },
    mechanics,
    required: [...new Set([...required, ...implied])],
    exits: drawExits(options, arrows, mechanics, random),
    cap,
    motifs: options.motifs ?? (terrain ? [] : drawMotifs(options, mechanics, random)),
  };
}

/** By chapter, how many earlier mechanics join those that it always has. */
const GUESTS = [0, 0, 0, 0, 0.5, 1, 1.5, 1.5, 0.5, 2.5];

function drawMechanics(chapter: number | undefined, random: Random): Mechanic[] {
  if (chapter === undefined) return ['wall', 'spinner'];
  const { brings } = CHAPTERS[chapter - 1];
  const taught = CHAPTERS.slice(1, chapter - 1).flatMap((earlier) => earlier.brings);
  const own = chapter === 9 ? (['portal', 'lock'] as const) : brings;
  const chosen = [
    // Only these and steppers can make a move fatal.
    ...taught.filter((mechanic) => mechanic === 'wall' || mechanic === 'spinner'),
    ...(brings.length > 1 && random.chance(0.6) ? [random.pick(brings)] : own),
  ];
  const guests = random.shuffled(taught.filter((mechanic) => !chosen.includes(mechanic)));
  return [...chosen, ...guests.slice(0, Math.floor(GUESTS[chapter - 1] + random.fraction()))];
}

/** A board is crowded, and stiff to refine, beyond this many arrows for each cell of floor. */
const ARROWS_PER_CELL = 0.36;

function drawArrows({ chapter, terrain, width, height }: GenerateOptions, random: Random): number {
  const [least, most] = chapter === undefined ? [9, 12] : CHAPTERS[chapter - 1].arrows;
  const floor = terrain
    ? terrain.join('').replaceAll(/[^.]/g, '').length
    : ((width ?? 9) - 2) * ((height ?? 9) - 2);
  return Math.min(random.between(least, most), Math.ceil(floor * ARROWS_PER_CELL));
}

function drawExits(
  options: GenerateOptions,
  arrows: number,
  mechanics: Mechanic[],
  random: Random,
): number {
  const { chapter, exits, sealed = chapter !== 1 || exits !== undefined } = options;
  if (!sealed) return 0;
  if (exits !== undefined) return exits;
  if (chapter === 9) return 1;
  const hasInsideExits = mechanics.includes('wall') || mechanics.includes('pit');
  return hasInsideExits && arrows <= 16 ? random.pick([1, 1, 2, 2, 2, 3]) : 3;
}

function drawMotifs(
  { limits }: GenerateOptions,
  mechanics: Mechanic[],
  random: Random,
): MotifKind[] {
  const kinds = Object.keys(MOTIF_MECHANICS) as MotifKind[];
  const possible = kinds.filter(
    (kind) => mechanics.includes(MOTIF_MECHANICS[kind]) && fitsLimits([kind], limits),
  );
  return random.shuffled(possible).slice(0, 1);
}
