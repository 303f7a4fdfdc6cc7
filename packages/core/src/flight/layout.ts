import type { Cell } from '../level';
import { addTo } from '../multimap';
import type { Report } from '../problem';
import type { Arrow, FlightLevelJson } from './level';
import { describeSign } from './read-terrain';
import { FLOOR } from './tiles';

/** Where a level's arrows and gates are, and which belong together. */
export interface Placement {
  /** By cell (`y * width + x`), the arrow that starts there, or -1. */
  readonly owner: readonly number[];
  /** By arrow, its twin, or -1. */
  readonly partner: readonly number[];
  /** By label, the arrows that have that key. */
  readonly holders: ReadonlyMap<string, readonly number[]>;
  /** By cell, the index of the gate there. */
  readonly gateAt: ReadonlyMap<number, number>;
}

/** What play looks up again and again about a level. */
export interface Layout extends Placement {
  /** The arrows that can come to rest elsewhere: steppers and sliders. */
  readonly mobileArrows: readonly number[];
  readonly spinners: readonly number[];
  readonly oneUse: ReadonlySet<number>;
}

/** An arrow that could not be read leaves a gap, so that the others keep their index. */
type ReadArrows = readonly (Arrow | undefined)[];

/** Puts the arrows on the terrain, reporting those that do not fit. */
export function layOut(
  {
    terrain,
    arrows,
    gates = [],
    oneUse = [],
  }: Omit<FlightLevelJson, 'arrows'> & { arrows: ReadArrows },
  report: Report = () => {},
): Layout {
  const mobileArrows: number[] = [];
  const spinners: number[] = [];
  const holders = new Map<string, number[]>();
  for (let i = 0; i < arrows.length; i++) {
    const arrow = arrows[i];
    if (arrow?.steps || arrow?.slide) mobileArrows.push(i);
    if (arrow?.spin) spinners.push(i);
    if (arrow?.key) addTo(holders, arrow.key, i);
  }
  const indexOf = ([x, y]: Cell) => y * terrain[0].length + x;
  return {
    owner: claimCells(terrain, arrows, report),
    partner: pairTwins(arrows, report),
    mobileArrows,
    spinners,
    holders,
    gateAt: new Map(gates.map(({ at }, gate) => [indexOf(at), gate])),
    oneUse: new Set(oneUse.map(indexOf)),
  };
}

/** The sign at a cell. One that is off the board is reported. */
export function signOnBoard(
  terrain: readonly string[],
  cell: Cell,
  path: string,
  report: Report,
): string | undefined {
  const sign = terrain[cell[1]]?.[cell[0]];
  if (sign === undefined) {
    const cause = `cell (${cell}) is off the ${terrain[0].length}×${terrain.length} board`;
    report('off-board', path, cause, cell);
  }
  return sign;
}

/** Reports why nothing can be put on a cell: it is not floor, or `taker` has it. */
export function refuseCell(
  terrain: readonly string[],
  cell: Cell,
  taker: string,
  path: string,
  report: Report,
): void {
  const sign = signOnBoard(terrain, cell, path, report);
  if (sign === FLOOR) {
    report('cell-used-twice', path, `cell (${cell}) already belongs to ${taker}`, cell);
  } else if (sign) report('off-floor', path, `cell (${cell}) is ${describeSign(sign)}`, cell);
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
    const index = y * width + x;
    if (terrain[y]?.[x] === FLOOR && owner[index] < 0) owner[index] = arrow;
    else refuseCell(terrain, cell, `arrows[${owner[index]}]`, pathOf(arrow, part), report);
  }

  for (let i = 0; i < arrows.length; i++) {
    const arrow = arrows[i];
    if (!arrow) continue;
    claim(arrow.at, i, -1);
    arrow.tail?.forEach((cell, part, tail) => {
      claim(cell, i, part);
      const before = part === 0 ? arrow.at : tail[part - 1];
      if (!areNeighbours(cell, before)) {
        const isReversed = part === 0 && areNeighbours(arrow.at, tail[tail.length - 1]);
        const advice = isReversed
          ? ': the tail looks reversed, so list it from the head backwards'
          : '';
        report(
          'broken-body',
          pathOf(i, part),
          `cell (${cell}) is not next to (${before})${advice}`,
          cell,
        );
      }
    });
  }
  return owner;
}

const areNeighbours = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= 1;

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
export function layoutOf(level: FlightLevelJson): Layout {
  let layout = layouts.get(level);
  if (!layout) {
    layout = layOut(level);
    layouts.set(level, layout);
  }
  return layout;
}
