// Scaling by majority vote: each cell of the new grid takes the commonest sign under it.
import { cellAhead, DIRECTIONS } from '@arrow-exodus/core';
import { integerFrom } from '@arrow-exodus/core/internal';
import { maskError, OUTSIDE_SIGN } from './mask';

/** A number of cells, or of pixels, each way. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells or pixels. */
export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export const LONGEST_SIDE = 300;

/** Both sides are needed, so one that is left out is refused too. */
export function checkSize(size: Partial<Size>): asserts size is Size {
  for (const side of ['width', 'height'] as const) integerFrom(2, LONGEST_SIDE)(size[side], side);
}

/** A picture of any size, read a point at a time. */
export interface Source extends Size {
  readonly name?: string;
  isInside(x: number, y: number): boolean;
  signAt(x: number, y: number): string;
}

/** Points that vote on a cell, each way. Odd, so that an edge through the middle is no tie. */
const VOTERS = 5;

/** The picture without its margins, as large as fits in `room` with its proportions kept. */
export function scaledToFit(source: Source, room: Size): string[][] {
  const { left, top, ...box } = boundsOf(source);
  const scale = Math.min(room.width / box.width, room.height / box.height);
  const [width, height] = [box.width, box.height].map((side) =>
    Math.max(2, Math.round(side * scale)),
  );
  const voters = (cell: number, cells: number, points: number) =>
    Array.from({ length: VOTERS }, (_, i) =>
      Math.floor(((cell + (i + 0.5) / VOTERS) * points) / cells),
    );
  const columns = Array.from({ length: width }, (_, x) => new Set(voters(x, width, box.width)));
  const signs = Array.from({ length: height }, (_, y) => {
    const ys = new Set(voters(y, height, box.height));
    return columns.map((xs) => {
      const votes: string[] = [];
      for (const py of ys) for (const px of xs) votes.push(source.signAt(left + px, top + py));
      return winnerOf(votes);
    });
  });
  removeSpecks(signs);
  if (signs.flat().some((sign) => sign !== OUTSIDE_SIGN)) return cropped(signs);
  throw maskError(`its lines are too thin to show in ${width}×${height} cells`, source.name);
}

/** A thin tip may have been voted away, and left a margin. */
function cropped(signs: string[][]): string[][] {
  const isInside = (x: number, y: number) => signs[y][x] !== OUTSIDE_SIGN;
  const box = boundsOf({ width: signs[0].length, height: signs.length, isInside });
  const rows = signs.slice(box.top, box.top + box.height);
  return rows.map((row) => row.slice(box.left, box.left + box.width));
}

/** The smallest box round all that is inside. */
export function boundsOf(source: Omit<Source, 'signAt'>): Box {
  let [left, top, right, bottom] = [source.width, source.height, -1, -1];
  for (let y = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      if (!source.isInside(x, y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) throw maskError('the picture is all background');
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** A cell is inside if half of its votes are, even when they are split between colours. */
function winnerOf(votes: readonly string[]): string {
  const inside = votes.filter((sign) => sign !== OUTSIDE_SIGN);
  if (inside.length * 2 < votes.length) return OUTSIDE_SIGN;
  return inside.every((sign) => sign === inside[0]) ? inside[0] : commonestOf(inside);
}

function commonestOf(signs: readonly string[]): string {
  const countOf = (sign: string) => signs.filter((each) => each === sign).length;
  return [...new Set(signs)].reduce((best, sign) => (countOf(sign) > countOf(best) ? sign : best));
}

/** No long arrow could cover a cell that is alone in its colour, so it takes its neighbours'. */
function removeSpecks(signs: string[][]): void {
  for (const [y, row] of signs.entries()) {
    for (const [x, sign] of row.entries()) {
      if (sign === OUTSIDE_SIGN || sign === row[x - 1] || sign === row[x + 1]) continue;
      const near = DIRECTIONS.map((dir) => cellAhead([x, y], dir))
        .map(([nx, ny]) => signs[ny]?.[nx] ?? OUTSIDE_SIGN)
        .filter((each) => each !== OUTSIDE_SIGN);
      if (!near.includes(sign)) row[x] = near.length > 0 ? commonestOf(near) : OUTSIDE_SIGN;
    }
  }
}
