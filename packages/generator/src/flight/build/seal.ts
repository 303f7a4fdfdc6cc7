import type { Cell } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { Ground, HEADINGS } from '../draft/ground';
import { FLOOR, STONE } from '../draft/signs';
import { type Images, symmetriesOf } from '../draft/symmetry';

/** Puts a stone rim around a room, with gaps that face long aisles and keep its symmetry. */
export function sealRoom(room: readonly string[], exits: number, random: Random): Ground {
  const rim = STONE.repeat(room[0].length + 2);
  const closed = new Ground([rim, ...room.map((row) => STONE + row + STONE), rim]);
  const gaps = gapsIn(closed, random);
  const options = symmetriesOf(closed.rows).map((images) => chooseGaps(gaps, images, exits));
  const chosen = options.reduce((best, option) => (option.merit > best.merit ? option : best));
  return new Ground(closed.rowsWith(chosen.cells, FLOOR));
}

/** A cell of the rim that could be opened. */
interface Gap {
  readonly cell: number;
  readonly at: Cell;
  /** The floor in a straight line from it. */
  readonly aisle: readonly number[];
  readonly merit: number;
}

/** Best first. */
function gapsIn(closed: Ground, random: Random): Gap[] {
  const gaps: Gap[] = [];
  for (let cell = 0; cell < closed.size; cell++) {
    const outward = HEADINGS.find((heading) => closed.beside(cell, heading) < 0);
    const aisle = outward === undefined ? [] : closed.route(cell, (outward + 2) & 3).cells;
    const merit = Math.min(aisle.length, 5) + 3 * random.fraction();
    if (aisle.length > 0) gaps.push({ cell, at: closed.at(cell), aisle, merit });
  }
  return gaps.sort((a, b) => b.merit - a.merit);
}

const MERIT_OF_SYMMETRY = 3;

function chooseGaps(gaps: readonly Gap[], images: Images, count: number) {
  // Close gaps leave a stray stone between them, and two on one aisle serve no more arrows than one.
  const clash = (a: Gap, b: Gap) =>
    Math.abs(a.at[0] - b.at[0]) + Math.abs(a.at[1] - b.at[1]) <= 2 || a.aisle.at(-1) === b.aisle[0];
  const chosen: Gap[] = [];
  const fits = (gap: Gap) => chosen.every((other) => other !== gap && !clash(gap, other));

  const onAxis = count % 2 === 1 && gaps.find(({ cell }) => images[cell] === cell);
  if (onAxis) chosen.push(onAxis);
  for (const gap of gaps) {
    const image = gaps.find(({ cell }) => cell === images[gap.cell] && cell !== gap.cell);
    if (!image || chosen.length + 2 > count || clash(gap, image)) continue;
    if (fits(gap) && fits(image)) chosen.push(gap, image);
  }
  const bonus = MERIT_OF_SYMMETRY * chosen.length;
  for (const gap of gaps) if (chosen.length < count && fits(gap)) chosen.push(gap);
  for (const gap of gaps) if (chosen.length < count && !chosen.includes(gap)) chosen.push(gap);
  return {
    cells: chosen.map(({ cell }) => cell),
    merit: chosen.reduce((sum, { merit }) => sum + merit, bonus),
  };
}
