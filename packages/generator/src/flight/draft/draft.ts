import type { Variant } from '@arrow-exodus/core';
import { type Ground, splitWalls } from './ground';

/**
 * An arrow as the generator sees it: by what it does in the intended solution. A spinner's first
 * heading and a lock's number follow from that, so they stay right when the solution is reordered.
 */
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

/** An arrow has at most one of these, so a change to one starts from here. */
export const NO_KIND = { spin: false, steps: 0, slide: false, tail: [] } as const;

/** A level in the making, with the order in which its arrows should leave. */
export interface Draft {
  readonly ground: Ground;
  readonly walls: readonly number[];
  /** Cells of `ground.tiles`. */
  readonly oneUse: readonly number[];
  readonly gates: readonly DraftGate[];
  readonly variant: Variant;
  readonly arrows: readonly DraftArrow[];
  /** Indices into `arrows`. A stepper or slider has an entry for each tap. */
  readonly order: readonly number[];
}

export function emptyDraft(terrain: readonly string[], variant: Variant = {}): Draft {
  const { ground, walls } = splitWalls(terrain);
  return { ground, walls, oneUse: [], gates: [], variant, arrows: [], order: [] };
}

export function plainArrow(cell: number, heading: number): DraftArrow {
  return changed({ cell, heading, ...NO_KIND, twin: NONE, lockLead: NONE, key: NONE }, {});
}

/** `arrow` with some fields changed. Every arrow has one shape, which keeps the search fast. */
export function changed(arrow: DraftArrow, change: Partial<DraftArrow>): DraftArrow {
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
export function revised(draft: Draft, change: Partial<Draft>): Draft {
  return {
    ground: change.ground ?? draft.ground,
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
  arrows[index] = changed(arrows[index], change);
  return revised(draft, { arrows });
}

/** Changes the arrows that pass a test. With none, the draft itself comes back. */
export function withArrowsWhere(
  draft: Draft,
  test: (arrow: DraftArrow, index: number) => boolean,
  change: Partial<DraftArrow>,
): Draft {
  if (!draft.arrows.some(test)) return draft;
  const arrows = draft.arrows.map((arrow, i) => (test(arrow, i) ? changed(arrow, change) : arrow));
  return revised(draft, { arrows });
}

export function countArrows({ arrows }: Draft, test: (arrow: DraftArrow) => boolean): number {
  let count = 0;
  for (const arrow of arrows) if (test(arrow)) count++;
  return count;
}

/** Whether an arrow may come to rest on the board. */
export function roves({ steps, slide }: DraftArrow): boolean {
  return steps > 0 || slide;
}

/** Whether a cell is floor with no wall or gate on it, and no arrow but perhaps `ignored`. */
export function isVacant(draft: Draft, cell: number, ignored = NONE): boolean {
  const { ground, walls, gates, arrows } = draft;
  if (!ground.isFloor(cell) || walls.includes(cell)) return false;
  for (let i = 0; i < arrows.length; i++) {
    if (i !== ignored && (arrows[i].cell === cell || arrows[i].tail.includes(cell))) return false;
  }
  for (const gate of gates) if (gate.cell === cell) return false;
  return true;
}
