import type { Cell, Mechanic } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { Board, HEADINGS } from '../draft/board';
import { type Limits, newSign, TILES, type Tile } from '../draft/parts';
import { type Images, symmetriesOf } from '../draft/symmetry';

/** Puts a stone rim around a room, with gaps that face long aisles and keep its symmetry. */
export function sealRoom(room: readonly string[], exits: number, random: Random): Board {
  const rim = '#'.repeat(room[0].length + 2);
  const closed = new Board([rim, ...room.map((row) => `#${row}#`), rim]);
  const gaps = gapsIn(closed, random);
  const options = symmetriesOf(closed.rows).map((images) => chooseGaps(gaps, images, exits));
  const chosen = options.reduce((best, option) => (option.merit > best.merit ? option : best));
  return new Board(closed.rowsWith(chosen.cells, '.'));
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
function gapsIn(closed: Board, random: Random): Gap[] {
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

const SITES_TRIED = 16;

/** Adds pits, mirrors, deflectors and portals, each where it opens a way out for the most cells. */
export function layNetwork(
  bare: Board,
  mechanics: readonly Mechanic[],
  limits: Limits,
  random: Random,
): Board {
  const tiles = TILES.filter((tile) => mechanics.includes(tile)).flatMap((tile) => {
    // Without walls, every arrow depends on the network.
    const most = limits[tile];
    const count = mechanics.includes('wall') ? random.between(Math.ceil(most / 3), most) : most;
    return new Array<Tile>(count).fill(tile);
  });
  let board = bare;
  for (const tile of random.shuffled(tiles)) board = withBestSite(board, tile, random);
  return board;
}

function withBestSite(board: Board, tile: Tile, random: Random): Board {
  const floor = board.room.filter((cell) => board.isFloor(cell));
  const lanes = floor.filter((cell) => hasWayOut(board, cell));
  let best = board;
  let mostServed = 0;
  for (let i = 0; i < SITES_TRIED && floor.length > 3; i++) {
    const sign = newSign(board, tile, random);
    const site = random.pick(tile === 'pit' || lanes.length === 0 ? floor : lanes);
    const far = board.imageOf(site);
    const cells =
      tile === 'portal' ? [site, lanes.includes(far) ? random.pick(floor) : far] : [site];
    if (!sign || cells[1] === site || !cells.every((cell) => board.isFloor(cell))) continue;
    const next = board.with(cells, sign);
    const served = floor.filter((cell) => next.isFloor(cell) && hasWayOut(next, cell)).length;
    if (served > mostServed) [best, mostServed] = [next, served];
  }
  return best;
}

function hasWayOut(board: Board, cell: number): boolean {
  return HEADINGS.some((heading) => board.route(cell, heading).leaves);
}
