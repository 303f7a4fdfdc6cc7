// Stage 1 of building: the room that the arrows will stand in. It is drawn at random from a few
// features under a symmetry, closed with a rim of stone, and opened again at one to three exits.
//
//   .......      #.....#      ####.####
//   .......  →   .......  →   ##.....##
//   .......      ...#...      #.......#
//   .......      ...#...      #...#...#
//                             #...#...#
//                             #########
//
// With few ways out, arrows have to share them, which keeps the number of legal moves small.

import type { Cell } from '@arrow-exodus/core';
import type { Random, Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../../budget';
import {
  FLOOR,
  FlightGrid,
  floorIn,
  HEADINGS,
  type Reflection,
  STONE,
  symmetriesOf,
} from '../draft/grid';
import type { FlightParameters } from '../parameters';
import { addRoutingTiles } from './routing-tiles';

/** Floor cells for each arrow: enough to fly in, and not so many that the board looks bare. */
const FLOOR_PER_ARROW = { least: 2.5, most: 3.3 };
const ROOMS_TRIED = 12;

/** A room that suits the number of arrows, with its rim and its routing tiles. */
export function* drawGrid(
  size: { readonly width?: number; readonly height?: number },
  { arrows, exits, mechanics, limits }: FlightParameters,
  random: Random,
  budget: WorkBudget,
): Task<FlightGrid> {
  const rim = exits > 0 ? 2 : 0;
  const side = Math.ceil(Math.sqrt(arrows * 3.3));
  // Up to 16 arrows, a board stays within 9×9.
  const longest = arrows <= 16 ? Math.min(side + 1, 9 - rim) : side + 1;
  const drawSide = (given?: number) =>
    given === undefined ? random.between(Math.max(3, side - 2), Math.max(3, longest)) : given - rim;

  let best = { room: [''], misfit: Number.POSITIVE_INFINITY };
  for (let i = 0; i < ROOMS_TRIED && best.misfit > 0; i++) {
    if (i > 0) yield budget.progress('build');
    const room = drawRoom(drawSide(size.width), drawSide(size.height), exits > 0, random);
    const perArrow = floorIn(room) / arrows;
    const misfit = Math.max(FLOOR_PER_ARROW.least - perArrow, perArrow - FLOOR_PER_ARROW.most, 0);
    if (misfit < best.misfit) best = { room, misfit };
  }
  const bare = exits > 0 ? sealRoom(best.room, exits, random) : new FlightGrid(best.room);
  return yield* addRoutingTiles(bare, [], { mechanics, limits, random }, budget);
}

/** Gives a cell's images. Repeating each stone at its images is what makes a room look drawn. */
type Symmetry = (cell: Cell, width: number, height: number) => Cell[];

const leftRight: Symmetry = ([x, y], width) => [[width - 1 - x, y]];
const topBottom: Symmetry = ([x, y], _, height) => [[x, height - 1 - y]];
const halfTurn: Symmetry = ([x, y], width, height) => [[width - 1 - x, height - 1 - y]];
const bothAxes: Symmetry = (...room) => [leftRight, topBottom, halfTurn].flatMap((f) => f(...room));
const pinwheel: Symmetry = ([x, y], side) => [
  [side - 1 - y, x],
  [side - 1 - x, side - 1 - y],
  [y, side - 1 - x],
];

/** Gives the stones of one feature of a room. */
type Feature = (width: number, height: number, random: Random) => Cell[];

function block(left: number, top: number, width: number, height: number): Cell[] {
  return Array.from({ length: width * height }, (_, i) => [
    left + (i % width),
    top + Math.floor(i / width),
  ]);
}

const cutCorner: Feature = (width, height, random) => {
  const reach = random.between(1, Math.max(1, Math.floor(Math.min(width, height) / 2)));
  const bevel = block(0, 0, reach, reach).filter(([x, y]) => x + y < reach);
  const stones = random.chance(0.6) ? bevel : block(0, 0, reach, random.between(1, reach));
  const [right, low] = [random.chance(0.5), random.chance(0.5)];
  return stones.map(([x, y]) => [right ? width - 1 - x : x, low ? height - 1 - y : y]);
};

const buttress: Feature = (width, height, random) => {
  const upright = random.chance(0.5);
  const [along, across] = upright ? [width, height] : [height, width];
  const depth = random.between(1, Math.max(1, Math.floor((across - 2) / 2)));
  const centred = random.chance(0.6);
  const breadth = centred ? 2 - (along % 2) : 1;
  const from = centred ? Math.floor((along - 1) / 2) : random.between(1, along - 2);
  const stones = block(from, random.chance(0.5) ? 0 : across - depth, breadth, depth);
  return upright ? stones : stones.map(([x, y]) => [y, x]);
};

const island: Feature = (width, height, random) => {
  const span = (side: number) => 2 - (side % 2) + (side >= 7 && random.chance(0.5) ? 2 : 0);
  const [across, down] = [span(width), span(height)];
  return block((width - across) / 2, (height - down) / 2, across, down);
};

const FEATURES = [cutCorner, cutCorner, cutCorner, buttress, buttress, island];
const LEAST_FLOOR_SHARE = 0.62;

/** A symmetric room of floor and stone. Its floor is connected, and no stone stands alone. */
function drawRoom(width: number, height: number, hasRim: boolean, random: Random): string[] {
  const symmetries = [leftRight, leftRight, topBottom, halfTurn, bothAxes, bothAxes];
  const symmetry = random.pick(width === height ? [...symmetries, pinwheel] : symmetries);
  let room = new FlightGrid(new Array<string>(height).fill(FLOOR.repeat(width)));
  let wanted = random.between(1, 3);
  for (let tries = 0; tries < 12 && wanted > 0; tries++) {
    const stones = random
      .pick(FEATURES)(width, height, random)
      .flatMap((cell) => [cell, ...symmetry(cell, width, height)])
      .map((cell) => room.cellAt(cell));
    const next = new FlightGrid(room.rowsWith(stones, STONE));
    if (!isSound(next, hasRim)) continue;
    room = next;
    wanted--;
  }
  return [...room.rows];
}

/** Whether a room keeps enough floor, all of it connected, with no stone standing alone. */
function isSound(room: FlightGrid, hasRim: boolean): boolean {
  const cells = Array.from({ length: room.size }, (_, cell) => cell);
  const floor = cells.filter((cell) => room.sign(cell) === FLOOR);
  const around = (cell: number) => HEADINGS.map((heading) => room.beside(cell, heading));
  const isFloor = (cell: number) => cell >= 0 && room.sign(cell) === FLOOR;
  if (floor.length < room.size * LEAST_FLOOR_SHARE) return false;
  const isStone = (cell: number) => (cell < 0 ? hasRim : !isFloor(cell));
  if (cells.some((cell) => isStone(cell) && !around(cell).some(isStone))) return false;

  // A side of solid stone would only make the rim thicker.
  const reaches = (heading: number) => floor.some((cell) => room.beside(cell, heading) < 0);
  if (!HEADINGS.every(reaches)) return false;

  const reached = new Set([floor[0]]);
  for (const cell of reached) {
    for (const next of around(cell).filter(isFloor)) reached.add(next);
  }
  return reached.size === floor.length;
}

/** Puts a stone rim around a room, with gaps that face long aisles and keep its symmetry. */
function sealRoom(room: readonly string[], exits: number, random: Random): FlightGrid {
  const rim = STONE.repeat(room[0].length + 2);
  const closed = new FlightGrid([rim, ...room.map((row) => STONE + row + STONE), rim]);
  const gaps = gapsIn(closed, random);
  const options = symmetriesOf(closed.rows).map((images) => chooseGaps(gaps, images, exits));
  const chosen = options.reduce((best, option) => (option.score > best.score ? option : best));
  return new FlightGrid(closed.rowsWith(chosen.cells, FLOOR));
}

/** A cell of the rim that could be opened. */
interface Gap {
  readonly cell: number;
  readonly at: Cell;
  /** The floor in a straight line from it. */
  readonly aisle: readonly number[];
  readonly score: number;
}

/** Best first. */
function gapsIn(closed: FlightGrid, random: Random): Gap[] {
  const gaps: Gap[] = [];
  for (let cell = 0; cell < closed.size; cell++) {
    const outward = HEADINGS.find((heading) => closed.beside(cell, heading) < 0);
    const aisle = outward === undefined ? [] : closed.route(cell, (outward + 2) & 3).cells;
    const score = Math.min(aisle.length, 5) + 3 * random.fraction();
    if (aisle.length > 0) gaps.push({ cell, at: closed.at(cell), aisle, score });
  }
  return gaps.sort((a, b) => b.score - a.score);
}

const SCORE_FOR_SYMMETRY = 3;

/** Takes the best gaps that come in symmetric pairs first, and then the best of the rest. */
function chooseGaps(gaps: readonly Gap[], images: Reflection, count: number) {
  // Close gaps leave a stray stone between them, and two on one aisle serve no more arrows than one.
  const clash = (a: Gap, b: Gap) =>
    Math.abs(a.at[0] - b.at[0]) + Math.abs(a.at[1] - b.at[1]) <= 2 ||
    a.aisle[a.aisle.length - 1] === b.aisle[0];
  const chosen: Gap[] = [];
  const fits = (gap: Gap) => chosen.every((other) => other !== gap && !clash(gap, other));

  const onAxis = count % 2 === 1 && gaps.find(({ cell }) => images[cell] === cell);
  if (onAxis) chosen.push(onAxis);
  for (const gap of gaps) {
    const image = gaps.find(({ cell }) => cell === images[gap.cell] && cell !== gap.cell);
    if (!image || chosen.length + 2 > count || clash(gap, image)) continue;
    if (fits(gap) && fits(image)) chosen.push(gap, image);
  }
  const bonus = SCORE_FOR_SYMMETRY * chosen.length;
  for (const gap of gaps) if (chosen.length < count && fits(gap)) chosen.push(gap);
  for (const gap of gaps) if (chosen.length < count && !chosen.includes(gap)) chosen.push(gap);
  return {
    cells: chosen.map(({ cell }) => cell),
    score: chosen.reduce((sum, { score }) => sum + score, bonus),
  };
}
