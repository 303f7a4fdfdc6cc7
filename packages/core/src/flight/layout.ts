import type { Cell } from '../level';
import type { Report } from '../problem';
import type { Arrow } from './level';
import { describeSign } from './read-terrain';

/** What play looks up again and again about a level's arrows. */
export interface Layout {
  /** By cell (`y * width + x`), the arrow that starts there, or -1. */
  readonly owner: readonly number[];
  /** By arrow, its twin, or -1. */
  readonly partner: readonly number[];
  readonly steppers: readonly number[];
  readonly spinners: readonly number[];
}

/** An arrow that could not be read leaves a gap, so that the others keep their index. */
type ReadArrows = readonly (Arrow | undefined)[];

/** Puts the arrows on the terrain, reporting those that do not fit. */
export function layOut(terrain: readonly string[], arrows: ReadArrows, report: Report): Layout {
  const steppers: number[] = [];
  const spinners: number[] = [];
  for (let i = 0; i < arrows.length; i++) {
    if (arrows[i]?.steps) steppers.push(i);
    if (arrows[i]?.spin) spinners.push(i);
  }
  const owner = claimCells(terrain, arrows, report);
  return { owner, partner: pairTwins(arrows, report), steppers, spinners };
}

function claimCells(terrain: readonly string[], arrows: ReadArrows, report: Report): number[] {
  const width = terrain[0].length;
  const owner = new Array<number>(width * terrain.length).fill(-1);
  // `part` is a place in the tail, or -1 for the head.
  const pathOf = (arrow: number, part: number) =>
    `arrows[${arrow}].${part < 0 ? 'at' : `tail[${part}]`}`;

  function claim(cell: Cell, arrow: number, part: number): void {
    const x = cell[0];
    const y = cell[1];
    const sign = terrain[y]?.[x];
    if (sign === undefined) {
      const cause = `cell ${cell} is off the ${width}×${terrain.length} board`;
      report('off-board', pathOf(arrow, part), cause, cell);
    } else if (sign !== '.') {
      report('off-floor', pathOf(arrow, part), `cell ${cell} is ${describeSign(sign)}`, cell);
    } else if (owner[y * width + x] >= 0) {
      const cause = `cell ${cell} already belongs to arrows[${owner[y * width + x]}]`;
      report('cell-used-twice', pathOf(arrow, part), cause, cell);
    } else owner[y * width + x] = arrow;
  }

  for (let i = 0; i < arrows.length; i++) {
    const arrow = arrows[i];
    if (!arrow) continue;
    claim(arrow.at, i, -1);
    arrow.tail?.forEach((cell, part, tail) => {
      claim(cell, i, part);
      const before = part === 0 ? arrow.at : tail[part - 1];
      if (Math.abs(cell[0] - before[0]) + Math.abs(cell[1] - before[1]) > 1) {
        report('broken-body', pathOf(i, part), `cell ${cell} is not next to ${before}`, cell);
      }
    });
  }
  return owner;
}

function pairTwins(arrows: ReadArrows, report: Report): number[] {
  const partner = new Array<number>(arrows.length).fill(-1);
  const firstWithLabel = new Map<string, number>();
  for (let i = 0; i < arrows.length; i++) {
    const label = arrows[i]?.twin;
    if (label === undefined) continue;
    const first = firstWithLabel.get(label);
    if (first === undefined) firstWithLabel.set(label, i);
    else if (partner[first] < 0) {
      partner[first] = i;
      partner[i] = first;
    } else {
      const cause = `arrows[${first}] and arrows[${partner[first]}] already share this label`;
      report('crowded-twin', `arrows[${i}].twin`, cause, arrows[i]?.at);
    }
  }
  for (const i of firstWithLabel.values()) {
    if (partner[i] >= 0) continue;
    report('lone-twin', `arrows[${i}].twin`, 'no other arrow has this label', arrows[i]?.at);
  }
  return partner;
}

const layouts = new WeakMap<object, Layout>();

/** A level's layout, worked out on first use. The level must be valid. */
export function layoutOf(level: {
  readonly terrain: readonly string[];
  readonly arrows: readonly Arrow[];
}): Layout {
  let layout = layouts.get(level);
  if (!layout) {
    layout = layOut(level.terrain, level.arrows, () => {});
    layouts.set(level, layout);
  }
  return layout;
}
