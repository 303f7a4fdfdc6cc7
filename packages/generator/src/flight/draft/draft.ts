// A draft is a level together with the order in which its arrows are meant to leave. Its arrows are
// described by their part in that solution: a spinner by the heading on which it fires, and a lock
// by how early it opens. The spinner's first heading and the lock's number are worked out only when
// the draft is written as a level. So a change to the solution cannot spoil them, and far more
// random changes leave a level that can still be won.

import type { Variant } from '@arrow-exodus/core';
import { type FlightGrid, splitWalls } from './grid';

/** An arrow, described by what it does in the intended solution. */
export interface DraftArrow {
  readonly cell: number;
  /** The heading on which it fires. */
  readonly heading: number;
  readonly spin: boolean;
  /** 0 unless it is a stepper. */
  readonly steps: number;
  readonly slide: boolean;
  readonly tail: readonly number[];
  /** The index of its twin, or `NONE`. */
  readonly twin: number;
  /** Its lock opens this many clears before its turn; `NONE` without a lock. */
  readonly lockLead: number;
  /** The number of the key that it holds, or `NONE`. A key with no gate is not written. */
  readonly key: number;
}

export interface DraftGate {
  readonly cell: number;
  readonly key: number;
  readonly shuts: boolean;
}

export const NONE = -1;

/** An arrow can be only one of these kinds, so giving it one starts by clearing them all. */
export const NO_KIND = { spin: false, steps: 0, slide: false, tail: [] } as const;

/** A level in the making, with the order in which its arrows should leave. */
export interface Draft {
  readonly grid: FlightGrid;
  /** The cells of the cracked walls. */
  readonly walls: readonly number[];
  /** Cells of `grid.tiles`. */
  readonly oneUse: readonly number[];
  readonly gates: readonly DraftGate[];
  readonly variant: Variant;
  readonly arrows: readonly DraftArrow[];
  /** Indices into `arrows`. A stepper or slider has an entry for each tap. */
  readonly order: readonly number[];
}

export function emptyDraft(terrain: readonly string[], variant: Variant = {}): Draft {
  const { grid, walls } = splitWalls(terrain);
  return { grid, walls, oneUse: [], gates: [], variant, arrows: [], order: [] };
}

export function plainArrow(cell: number, heading: number): DraftArrow {
  return arrowWith({ cell, heading, ...NO_KIND, twin: NONE, lockLead: NONE, key: NONE }, {});
}

/** `arrow` with some fields changed. It names each field because spreading is much slower. */
function arrowWith(arrow: DraftArrow, change: Partial<DraftArrow>): DraftArrow {
  return {
    cell: change.cell ?? arrow.cell,
    heading: change.heading ?? arrow.heading,
    spin: change.spin ?? arrow.spin,
    steps: change.steps ?? arrow.steps,
    slide: change.slide ?? arrow.slide,
    tail: change.tail ?? arrow.tail,
    twin: change.twin ?? arrow.twin,
    lockLead: change.lockLead ?? arrow.lockLead,
    key: change.key ?? arrow.key,
  };
}

/** `draft` with some fields changed. */
export function draftWith(draft: Draft, change: Partial<Draft>): Draft {
  return {
    grid: change.grid ?? draft.grid,
    walls: change.walls ?? draft.walls,
    oneUse: change.oneUse ?? draft.oneUse,
    gates: change.gates ?? draft.gates,
    variant: draft.variant,
    arrows: change.arrows ?? draft.arrows,
    order: change.order ?? draft.order,
  };
}

export function withArrow(draft: Draft, index: number, change: Partial<DraftArrow>): Draft {
  const arrows = draft.arrows.slice();
  arrows[index] = arrowWith(arrows[index], change);
  return draftWith(draft, { arrows });
}

/** Changes the arrows that pass a test. With none, the draft itself comes back. */
export function withArrowsWhere(
  draft: Draft,
  test: (arrow: DraftArrow, index: number) => boolean,
  change: Partial<DraftArrow>,
): Draft {
  if (!draft.arrows.some(test)) return draft;
  const arrows = draft.arrows.map((arrow, i) =>
    test(arrow, i) ? arrowWith(arrow, change) : arrow,
  );
  return draftWith(draft, { arrows });
}

export function countArrows({ arrows }: Draft, test: (arrow: DraftArrow) => boolean): number {
  let count = 0;
  for (const arrow of arrows) if (test(arrow)) count++;
  return count;
}

/** Whether an arrow may come to rest on the board. */
export function canRest({ steps, slide }: DraftArrow): boolean {
  return steps > 0 || slide;
}

/** Whether a cell is floor with no wall or gate on it, and no arrow but perhaps `ignored`. */
export function isVacant(draft: Draft, cell: number, ignored = NONE): boolean {
  const { grid, walls, gates, arrows } = draft;
  if (!grid.isFloor(cell) || walls.includes(cell)) return false;
  for (let i = 0; i < arrows.length; i++) {
    if (i !== ignored && (arrows[i].cell === cell || arrows[i].tail.includes(cell))) return false;
  }
  for (const gate of gates) if (gate.cell === cell) return false;
  return true;
}
