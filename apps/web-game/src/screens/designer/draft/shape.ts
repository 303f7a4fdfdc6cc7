import type { Cell } from '@arrow-exodus/core';
import type { Mask } from '@arrow-exodus/generator';
import { FLOOR } from './cells';
import { type Draft, draftOf, type Sketch } from './draft';

const OUTSIDE = '.';
/** A cell that was painted by hand, and so has no colour. */
const PAINTED = '#';

type Patch = readonly [cell: Cell, sign: string];

function patchesOf(shape: Mask | undefined): Patch[] {
  return (shape?.rows ?? []).flatMap((row, y) =>
    [...row].flatMap((sign, x): Patch[] => (sign === OUTSIDE ? [] : [[[x, y], sign]])),
  );
}

/** A shape the size of a sketch. A later patch covers an earlier, and an empty shape is none. */
function shapeOn(
  sketch: Sketch,
  patches: readonly Patch[],
  old: Mask | undefined,
): Mask | undefined {
  if (sketch.rules === 'dial') return undefined;
  const signs = sketch.terrain.map((row) => Array.from(row, () => OUTSIDE));
  for (const [[x, y], sign] of patches) if (signs[y]?.[x]) signs[y][x] = sign;
  if (signs.flat().every((sign) => sign === OUTSIDE)) return undefined;
  return { ...old, rows: signs.map((row) => row.join('')) };
}

export const cellsInside = (shape: Mask | undefined) => patchesOf(shape).map(([cell]) => cell);

export const isInside = (shape: Mask | undefined, [x, y]: Cell) =>
  (shape?.rows[y]?.[x] ?? OUTSIDE) !== OUTSIDE;

/** Adds cells to a shape, or takes them out. Those that are inside already keep their colour. */
export function paintedShape(
  shape: Mask | undefined,
  sketch: Sketch,
  cells: readonly Cell[],
  erases: boolean,
) {
  const stroke = cells.map((cell): Patch => [cell, erases ? OUTSIDE : PAINTED]);
  const old = patchesOf(shape);
  return shapeOn(sketch, erases ? [...old, ...stroke] : [...stroke, ...old], shape);
}

/** An empty board that is just large enough for a shape. */
export function draftInShape(shape: Mask, name: string): Draft {
  const terrain = shape.rows.map((row) => FLOOR.repeat(row.length));
  return { ...draftOf({ name, terrain, arrows: [] }), shape };
}

/** The shape on a board that has been resized or turned into `sketch`. */
export function movedShape(
  shape: Mask | undefined,
  sketch: Sketch,
  place: (cell: Cell) => Cell | undefined,
) {
  const patches = patchesOf(shape).flatMap(([cell, sign]): Patch[] => {
    const placed = place(cell);
    return placed ? [[placed, sign]] : [];
  });
  return shape && shapeOn(sketch, patches, shape);
}
