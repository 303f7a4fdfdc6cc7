// A style is drawn before any arrow exists, as a pattern of guide lines. The shape is divided into
// rectangular panels by greedy packing, and each panel gets the lines of one design:
//
//   rings        comb         staircases   lanes        elbows
//   ┌───────┐    ╷ ┌─┐ ┌─┐    ╶─┐ ╶─┐ ╶    ╶───────╴    ╶───────┐
//   │ ┌───┐ │    │ │ │ │ │    ╷ └─┐ └─┐    ╶───────╴    ╶─────┐ │
//   │ └───┘ │    │ │ │ │ │    └─┐ └─┐ ╵    ╶───────╴    ╶───┐ │ │
//   └───────┘    └─┘ └─┘ ╵    ╶ └─╴ └─╴    ╶───────╴    ╶─┐ ╵ ╵ ╵
//
// Carving then cuts those lines into arrows. The pattern decides where bodies lie and carving
// decides where heads go, so the look and the difficulty can be chosen apart.

import type { Random } from '@arrow-exodus/core/internal';
import { AIR, BEYOND, type Shape } from '../mask/shape';

/**
 * The looks that a dense board can have. `winding` has no pattern: its arrows wander and nest
 * round each other. `mixed` has panels in all the other styles.
 */
export const STYLES = [
  'mixed',
  'spirals',
  'combs',
  'staircases',
  'lanes',
  'frames',
  'winding',
] as const;

/** The name of a look for a dense board. */
export type Style = (typeof STYLES)[number];

type Range = readonly [least: number, most: number];

/** The lines of a panel that is `width` by `height` cells, before it is turned or flipped. */
interface PanelDesign {
  readonly width: Range;
  readonly height: Range;
  /** The least width and height at which it can be recognised. Without, it fills any outline. */
  readonly least?: number;
  /** How long its arrows are, as a multiple of the board's mean length. */
  readonly length: number;
  /** Whether an arrow ends where its line does. Otherwise it may go on along the next line. */
  readonly endsWithLine?: boolean;
  /** Whether a line joins a cell to the one on its right, and to the one below it. */
  readonly right: (x: number, y: number, width: number, height: number) => boolean;
  readonly down: (x: number, y: number, width: number, height: number) => boolean;
}

/** Nested rectangles, from the panel's edge down to `depth` of them. */
function rings(depth: number): Pick<PanelDesign, 'right' | 'down'> {
  const right: PanelDesign['right'] = (x, y, width, height) => {
    const ring = Math.min(y, height - 1 - y);
    return ring < depth && x >= ring && x < width - 1 - ring;
  };
  return { right, down: (x, y, width, height) => right(y, x, height, width) };
}

// An arrow that has gone round one ring steps in to the next, which makes a spiral.
const SPIRAL: PanelDesign = { width: [4, 6], height: [4, 5], least: 4, length: 3, ...rings(3) };
const FRAME: PanelDesign = { width: [9, 14], height: [9, 13], least: 6, length: 3, ...rings(2) };
const COMB: PanelDesign = {
  width: [6, 12],
  height: [3, 4],
  least: 3,
  length: 2,
  right: (x, y, _, height) => y === (x % 2 === 0 ? height - 1 : 0),
  down: () => true,
};
const STAIRCASES: PanelDesign = {
  width: [7, 14],
  height: [7, 14],
  length: 1.5,
  right: (x, y) => (x + y) % 2 === 0,
  down: (x, y) => (x + y) % 2 === 1,
};
const LANES: PanelDesign = {
  width: [9, 16],
  height: [3, 6],
  length: 1.5,
  least: 2,
  endsWithLine: true,
  right: () => true,
  down: () => false,
};
const ELBOWS: PanelDesign = {
  width: [7, 12],
  height: [5, 8],
  length: 1.5,
  least: 2,
  endsWithLine: true,
  right: (x, y, width) => x + y < width - 1,
  down: (x, y, width) => x + y >= width - 1,
};
const BLANK: PanelDesign = {
  width: [4, 8],
  height: [4, 8],
  least: 2,
  length: 1,
  right: () => false,
  down: () => false,
};

const DESIGNS: Record<Exclude<Style, 'winding'>, readonly PanelDesign[]> = {
  mixed: [SPIRAL, SPIRAL, COMB, COMB, STAIRCASES, LANES, LANES, ELBOWS, FRAME],
  spirals: [SPIRAL],
  combs: [COMB],
  staircases: [STAIRCASES],
  lanes: [LANES, LANES, ELBOWS],
  frames: [FRAME],
};

/** The guide lines of one board. */
export class Pattern {
  /** By cell, a bit for each heading in which a line leaves it. */
  readonly lines: Uint8Array;
  /** By cell, the number of its panel. Panel 0 is whatever lies outside all others. */
  readonly panel: Int32Array;
  readonly #designs = [BLANK];
  readonly #shape: Shape;

  /** `blankShare` of the panels get no lines, which leaves carving more freedom. */
  constructor(shape: Shape, style: Style, blankShare: number, random: Random) {
    this.#shape = shape;
    this.lines = new Uint8Array(shape.zones.length);
    this.panel = new Int32Array(shape.zones.length);
    if (style === 'winding' || blankShare >= 1) return;
    const next = () => (random.chance(blankShare) ? BLANK : random.pick(DESIGNS[style]));
    let design = next();
    shape.zones.forEach((zone, corner) => {
      if (zone > AIR && this.panel[corner] === 0 && this.#addPanel(corner, design, random)) {
        design = next();
      }
    });
  }

  /** The design whose line passes through a cell. The middle of a frame is blank. */
  designAt(cell: number): PanelDesign {
    return this.lines[cell] === 0 ? BLANK : this.#designs[this.panel[cell]];
  }

  hasLine(cell: number, heading: number): boolean {
    return (this.lines[cell] & (1 << heading)) !== 0;
  }

  /** Draws a design to the right of and below a cell, unless there is too little room for it. */
  #addPanel(corner: number, design: PanelDesign, random: Random): boolean {
    const { zones, steps } = this.#shape;
    const [, , below] = steps;
    const isFree = (x: number, y: number) => {
      const cell = corner + x + y * below;
      return zones[cell] === zones[corner] && this.panel[cell] === 0;
    };
    const isTurned = random.chance(0.5);
    const [across, down] = isTurned ? [design.height, design.width] : [design.width, design.height];
    const isOnBoard = (x: number, y: number) => zones[corner + x + y * below] !== BEYOND;
    const fits = design.least === undefined ? isOnBoard : isFree;
    const width = sideWithin(across, (x) => fits(x, 0), random);
    function isRowFree(y: number): boolean {
      for (let x = 0; x < width; x++) if (!fits(x, y)) return false;
      return true;
    }
    const height = sideWithin(down, isRowFree, random);
    if (Math.min(width, height) < (design.least ?? 2)) return false;

    const panel = this.#designs.push(design) - 1;
    const [flipX, flipY] = [random.chance(0.5), random.chance(0.5)];
    const { right: joinsRight, down: joinsDown } = design;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isFree(x, y)) continue;
        const cell = corner + x + y * below;
        this.panel[cell] = panel;
        // In a flipped panel, the line to the right is the design's line from the cell before.
        const [u, v] = [flipX ? width - 1 - x : x, flipY ? height - 1 - y : y];
        const [before, above] = [flipX ? u - 1 : u, flipY ? v - 1 : v];
        const goesRight = isTurned
          ? joinsDown(v, before, height, width)
          : joinsRight(before, v, width, height);
        const goesDown = isTurned
          ? joinsRight(above, u, height, width)
          : joinsDown(u, above, width, height);
        if (goesRight && x + 1 < width && isFree(x + 1, y)) this.#join(cell, 1);
        if (goesDown && y + 1 < height && isFree(x, y + 1)) this.#join(cell, 2);
      }
    }
    return true;
  }

  #join(cell: number, heading: number): void {
    this.lines[cell] |= 1 << heading;
    this.lines[cell + this.#shape.steps[heading]] |= 1 << ((heading + 2) % 4);
  }
}

/** A random side for a panel. It takes all the free room if only a sliver would be left. */
function sideWithin([least, most]: Range, isFree: (at: number) => boolean, random: Random): number {
  let room = 0;
  while (room < most + least && isFree(room)) room++;
  if (room <= most) return room;
  const side = random.between(least, most);
  if (room - side >= least) return side;
  return room >= 2 * least ? room - least : side;
}
