import type { Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import type { Choices } from '../draft/choices';
import { type Draft, NONE } from '../draft/draft';
import type { Plan } from '../draft/schedule';
import type { Offer, Workpiece } from './workpiece';

/** All that the generator knows about using one mechanic. */
export interface Kit {
  /** Whether it belongs to the terrain, and so falls under `keepTerrain`. */
  readonly isOnGround: boolean;
  /** Beyond this many parts, a board with so many arrows reads as clutter. */
  readonly most: (arrows: number) => number;
  /** How many parts a draft has. A pair of portals or twins is one. */
  readonly count: (draft: Draft) => number;
  /** It needs one of these beside it. The first is brought in if none is. */
  readonly needs?: readonly Mechanic[];
  /** No valid level has it together with one of these. */
  readonly excludes?: readonly Mechanic[];

  /** For building: gives it to an arrow that was just placed. */
  readonly dress?: (draft: Draft, arrow: number, random: Random, taken: readonly number[]) => Draft;
  /** For building: adds a part once all the arrows are placed. */
  readonly fit?: Mutation;

  /** For refining: each mutation, and how often to draw it. Kits may share one. */
  readonly mutations: readonly (readonly [Mutation, weight: number])[];
  /** For refining: drops the parts that a plan's line does not show the use of, if it has any. */
  readonly sweep?: Sweep;

  /** For `makeHarder`: the edits that bring it in. */
  readonly additions: (level: Workpiece) => Offer[];
  /** For `makeHarder`: the edits that take it out, beyond turning a tile to floor. */
  readonly removals?: (level: Workpiece) => Offer[];
}

/** The most parts of each kind that a level may have. */
export type Limits = Readonly<Record<Mechanic, number>>;

/** What a search may do. */
export interface Licence {
  readonly random: Random;
  /** The mechanics that it may add. */
  readonly mechanics: readonly Mechanic[];
  /** Those whose parts it must leave as they are. */
  readonly kept: readonly Mechanic[];
  readonly limits: Limits;
  /** Cells whose arrow belongs to a motif, and keeps its place and kind. */
  readonly pinned: readonly number[];
  /** The last word on any plan. */
  readonly allows?: (plan: Plan) => boolean;
}

/** One small change. It puts nothing on a taken cell; the schedule finds out if it can be won. */
export type Mutation = (plan: Plan, licence: Licence) => Draft | undefined;

export type Sweep = (plan: Plan, choices: () => Choices, licence: Licence) => Draft;

export function perArrow(share: number): Kit['most'] {
  return (arrows) => Math.max(1, Math.round(share * arrows));
}

export function anyArrow({ arrows }: Draft, { random }: Licence): number {
  return random.below(arrows.length);
}

/** Some arrow, or `NONE` if the one drawn is pinned. */
export function looseArrow(draft: Draft, licence: Licence): number {
  const arrow = anyArrow(draft, licence);
  return licence.pinned.includes(draft.arrows[arrow].cell) ? NONE : arrow;
}
