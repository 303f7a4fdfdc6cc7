// Makes the choices that the caller left open, for one attempt at a level.

import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import type { Random } from '@arrow-exodus/core/internal';
import type { Requirements } from '../requirements/requirements';
import { CHAPTERS } from './chapters';
import { floorIn } from './draft/grid';
import { fitsLimits, MOTIF_MECHANICS, type MotifKind } from './mechanics/motif-kinds';
import type { Limits } from './mechanics/operators';
import { clashIn, limitsFor } from './mechanics/table';
import {
  DEFAULT_CAP,
  type GenerateOptions,
  keptMechanics,
  MOST_ARROWS,
  mechanicsOfTerrain,
  namedMechanics,
} from './options';

/** The options of one attempt, with every choice made. */
export interface FlightParameters {
  readonly arrows: number;
  /** What may be added. */
  readonly mechanics: readonly Mechanic[];
  /** What must be used. */
  readonly required: readonly Mechanic[];
  /** What must stay as the caller's terrain has it. */
  readonly kept: readonly Mechanic[];
  readonly limits: Limits;
  /** 0 for an open board. */
  readonly exits: number;
  readonly cap: number;
  readonly motifs: readonly MotifKind[];
}

const MANY_ARROWS = 24;
/** Positions multiply with every chain of arrows that can go by itself, so a full room has few. */
const NARROW = { cap: 3, limits: { spinner: 2 } };

/** `mostArrows` is the most worth trying, when the caller left their number open. */
export function drawParameters(
  options: GenerateOptions,
  random: Random,
  mostArrows = MOST_ARROWS,
): FlightParameters {
  const { chapter, terrain } = options;
  const named = namedMechanics(options);
  const kept = keptMechanics(options);
  const drawn = (options.mechanics ? [] : drawMechanics(chapter, random)).filter(
    (mechanic) => !clashIn([...named, mechanic]),
  );
  const optional = options.mechanics ? [] : ['tail', ...mechanicsOfTerrain(terrain)];
  const mechanics = MECHANICS.filter(
    (mechanic) => [...named, ...drawn, ...optional].includes(mechanic) && !kept.includes(mechanic),
  );
  const arrows = options.arrows ?? drawArrows(options, mechanics, random, mostArrows);
  // Mechanics that the caller did not name may not fit on their terrain, or among so few arrows.
  const mayNotFit = terrain !== undefined || (chapter === undefined && arrows < 4);
  const narrow = isOpenEnded(options) && arrows > MANY_ARROWS ? NARROW : undefined;
  return {
    arrows,
    limits: { ...limitsFor(arrows), ...narrow?.limits, ...options.limits },
    mechanics,
    required: [...new Set([...(mayNotFit ? [] : drawn), ...named])],
    kept,
    exits: drawExits(options, arrows, mechanics, random),
    cap: options.cap ?? narrow?.cap ?? DEFAULT_CAP,
    motifs: options.motifs ?? (terrain ? [] : drawMotifs(options, mechanics, random)),
  };
}

/** Unless a count was asked for, the caller's terrain takes as many arrows as turn out to fit. */
export function isOpenEnded({ terrain, arrows }: GenerateOptions): boolean {
  return terrain !== undefined && arrows === undefined;
}

/** By chapter, how many earlier mechanics join those that it always has, on average. */
const EARLIER_MECHANICS = [0, 0, 0, 0, 0.5, 1, 1.5, 1.5, 0.5, 1.5];

function drawMechanics(chapter: number | undefined, random: Random): Mechanic[] {
  if (chapter === undefined) return ['wall', 'spinner'];
  const { brings } = CHAPTERS[chapter - 1];
  const taught = CHAPTERS.slice(1, chapter - 1).flatMap((each) => each.brings);
  const own = chapter === 9 ? (['portal', 'lock'] as const) : brings;
  const chosen = [
    // Only these and steppers can make a move fatal.
    ...taught.filter((mechanic) => mechanic === 'wall' || mechanic === 'spinner'),
    ...(brings.length > 1 && random.chance(0.6) ? [random.pick(brings)] : own),
    // These hold arrows back, and so keep a choice narrow while nearly every step has a trap.
    ...(chapter === 10 ? [random.pick(['lock', 'twin'] as const)] : []),
  ];
  const earlier = random.shuffled(taught.filter((mechanic) => !chosen.includes(mechanic)));
  return [
    ...chosen,
    ...earlier.slice(0, Math.floor(EARLIER_MECHANICS[chapter - 1] + random.fraction())),
  ];
}

/** A board is crowded, and stiff to refine, beyond this many arrows for each cell of floor. */
const ARROWS_PER_CELL = 0.36;

function drawArrows(
  options: GenerateOptions,
  mechanics: Mechanic[],
  random: Random,
  mostArrows: number,
): number {
  const { chapter, terrain, width = 9, height = 9, gates } = options;
  const [least, most] = chapter === undefined ? [9, 12] : CHAPTERS[chapter - 1].arrows;
  const wanted = terrain && chapter === undefined ? mostArrows : random.between(least, most);
  const floor = terrain ? floorIn(terrain) : (width - 2) * (height - 2);
  const fitting = Math.min(wanted, mostArrows, Math.ceil(floor * ARROWS_PER_CELL));
  const count = suitedToMoves(fitting, mechanics, gates);
  const { min = 1, max = MOST_ARROWS } = gates?.arrows ?? {};
  return Math.max(1, Math.min(Math.max(count, Math.ceil(min)), Math.floor(max), MOST_ARROWS));
}

/** The nearest number of arrows that should give a shortest win of the length required. */
function suitedToMoves(
  arrows: number,
  mechanics: Mechanic[],
  { minMoves, moveLimit }: Requirements = {},
): number {
  // A stepper's hops add moves, and a pair of twins saves one.
  const hops = mechanics.includes('stepper') ? Math.ceil(arrows / 6) : 0;
  const surplus = hops - (mechanics.includes('twin') ? 1 : 0);
  const most = Math.min(minMoves?.max ?? Infinity, moveLimit ?? Infinity);
  const moves = Math.min(
    Math.max(arrows + surplus, Math.ceil(minMoves?.min ?? 0)),
    Math.floor(most),
  );
  return moves - surplus;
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
