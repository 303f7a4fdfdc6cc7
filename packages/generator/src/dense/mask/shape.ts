import { type Cell, cellAhead, DIRECTIONS } from '@arrow-exodus/core';
import { checkMask, type Mask, maskError, OUTSIDE_SIGN, signsOf } from './mask';
import { checkSize, LONGEST_SIDE, type Size, scaledToFit } from './scale';

/** The zones that hold no arrow: beyond the grid, and on it but outside the mask. */
export const BEYOND = -1;
export const AIR = 0;

/** The grid of a dense board. Cells are numbered row by row, inside a ring that is `BEYOND`. */
export class Shape {
  readonly width: number;
  readonly height: number;
  readonly name: string | undefined;
  /** By heading, what a step adds to a cell's number. */
  readonly steps: readonly number[];
  /** By cell: `BEYOND`, `AIR`, or from 1 a number for its sign. An arrow lies in one zone. */
  readonly zones: Int32Array;
  /** By zone. */
  readonly colours: (string | undefined)[] = [];
  /** How many cells are inside the mask. */
  readonly area: number;

  constructor(signs: readonly (readonly string[])[], { palette, name }: Partial<Mask> = {}) {
    this.width = signs[0].length;
    this.height = signs.length;
    this.name = name;
    this.steps = DIRECTIONS.map((dir) => cellAhead([0, 0], dir)).map(
      ([dx, dy]) => dy * (this.width + 2) + dx,
    );
    this.zones = new Int32Array((this.width + 2) * (this.height + 2)).fill(BEYOND);
    const zoneOf = new Map([[OUTSIDE_SIGN, AIR]]);
    let area = 0;
    for (const [y, row] of signs.entries()) {
      for (const [x, sign] of row.entries()) {
        const zone = zoneOf.get(sign) ?? zoneOf.set(sign, zoneOf.size).size - 1;
        this.zones[this.cellAt(x, y)] = zone;
        this.colours[zone] = palette?.[sign];
        if (zone !== AIR) area++;
      }
    }
    this.area = area;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * (this.width + 2) + x + 1;
  }

  placeOf(cell: number): Cell {
    const stride = this.width + 2;
    return [(cell % stride) - 1, Math.floor(cell / stride) - 1];
  }

  /** The cells in patches of one zone that have at least `length` cells. Others fit no arrow. */
  roomFor(length: number): number {
    const seen = new Uint8Array(this.zones.length);
    let room = 0;
    this.zones.forEach((zone, first) => {
      if (zone <= AIR || seen[first]) return;
      const patch = [first];
      seen[first] = 1;
      for (const cell of patch) {
        for (const step of this.steps) {
          if (this.zones[cell + step] !== zone || seen[cell + step]) continue;
          seen[cell + step] = 1;
          patch.push(cell + step);
        }
      }
      if (patch.length >= length) room += patch.length;
    });
    return room;
  }
}

/** A full rectangle, a mask as it is drawn, or a mask scaled to fit a size. */
export function shapeOf(given: Mask | readonly string[] | undefined, size: Partial<Size>): Shape {
  if (given === undefined) {
    checkSize(size);
    return new Shape(new Array(size.height).fill(new Array(size.width).fill('#')));
  }
  const mask = checkMask(given);
  const signs = signsOf(mask);
  const [width, height] = [signs[0].length, signs.length];
  if (size.width === undefined && size.height === undefined) {
    if (Math.max(width, height) <= LONGEST_SIDE) return new Shape(signs, mask);
    const limit = `${LONGEST_SIDE} a side is the most; give it a size`;
    throw maskError(`it is ${width}×${height}, and ${limit}`, mask.name);
  }
  const room = { width: size.width ?? LONGEST_SIDE, height: size.height ?? LONGEST_SIDE };
  checkSize(room);
  const signAt = (x: number, y: number) => signs[y][x];
  const isInside = (x: number, y: number) => signs[y][x] !== OUTSIDE_SIGN;
  return new Shape(scaledToFit({ name: mask.name, width, height, isInside, signAt }, room), mask);
}
