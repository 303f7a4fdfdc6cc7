// Operators, as local search calls them, are the small changes from which a search makes its moves.
// Each mechanic has its own set. This file says what a set holds, and has the steps that they share.

import type { Mechanic } from '@arrow-exodus/core';
import type { Random } from '@arrow-exodus/core/internal';
import { type Draft, draftWith, isVacant, NONE, withArrow } from '../draft/draft';
import type { LegalMoveLog, SolvedDraft } from '../draft/simulator';

/** How the generator places, changes and removes the parts of one mechanic. */
export interface Operators {
  /** Whether it belongs to the terrain, and so falls under `keepTerrain`. */
  readonly isTerrain: boolean;
  /** Beyond this many parts, a board with so many arrows reads as clutter. */
  readonly most: (arrows: number) => number;
  /** How many parts a draft has. A pair of portals or twins is one. */
  readonly count: (draft: Draft) => number;
  /** It needs one of these beside it. The first is brought in if none is. */
  readonly needs?: readonly Mechanic[];
  /** No valid level has it together with one of these. */
  readonly excludes?: readonly Mechanic[];

  /** For building: gives it to an arrow that was just placed. */
  readonly giveTo?: (
    draft: Draft,
    arrow: number,
    random: Random,
    taken: readonly number[],
  ) => Draft;
  /** For building: adds a part once all the arrows are placed. */
  readonly addLast?: Mutation;

  /** For refining: each mutation, and how often to draw it. Mechanics may share one. */
  readonly mutations: readonly (readonly [Mutation, weight: number])[];
  /** For refining: drops the parts that play no role in the draft's winning line. */
  readonly cleanUp?: CleanUp;
}

/** The most parts of each kind that a level may have. */
export type Limits = Readonly<Record<Mechanic, number>>;

/** What a mutation may do, and the random numbers that it draws. */
export interface MutationContext {
  readonly random: Random;
  /** The mechanics that it may add. */
  readonly mechanics: readonly Mechanic[];
  /** Those whose parts it must leave as they are. */
  readonly kept: readonly Mechanic[];
  readonly limits: Limits;
  /** Cells whose arrow belongs to a motif, and keeps its place and kind. */
  readonly motifCells: readonly number[];
}

/** One small change. It puts nothing on a taken cell; `schedule` then finds out if it can be won. */
export type Mutation = (solved: SolvedDraft, context: MutationContext) => Draft | undefined;

/** Returns the draft itself when there is nothing to drop. `legalMoves` is worked out on demand. */
export type CleanUp = (
  solved: SolvedDraft,
  legalMoves: () => LegalMoveLog,
  context: MutationContext,
) => Draft;

/** A limit that is some share of the number of arrows, and at least 1. */
export function perArrow(share: number): Operators['most'] {
  return (arrows) => Math.max(1, Math.round(share * arrows));
}

export function anyArrow({ arrows }: Draft, { random }: MutationContext): number {
  return random.below(arrows.length);
}

/** Some arrow, or `NONE` if the one drawn belongs to a motif. */
export function movableArrow(draft: Draft, context: MutationContext): number {
  const arrow = anyArrow(draft, context);
  return context.motifCells.includes(draft.arrows[arrow].cell) ? NONE : arrow;
}

/**
 * Moves an arrow so that it faces a cell, and has it leave after `owner`, who needs what is there.
 * Tapped too soon, it would take that away: the plainest kind of trap.
 */
export function aimedAt(
  draft: Draft,
  arrow: number,
  target: number,
  owner: number,
  random: Random,
  away = random.below(4),
): Draft | undefined {
  const { cells, headings } = draft.grid.route(target, away);
  if (cells.length === 0) return undefined;
  const place = random.below(cells.length);
  if (!isVacant(draft, cells[place], arrow)) return undefined;
  const pose = { cell: cells[place], heading: (headings[place] + 2) & 3, tail: [] };
  const moved = withArrow(draft, arrow, pose);
  if (draft.order.indexOf(arrow) > draft.order.indexOf(owner)) return moved;
  const order = draft.order.filter((each) => each !== arrow);
  order.splice(random.between(order.lastIndexOf(owner) + 1, order.length), 0, arrow);
  return draftWith(moved, { order });
}
