import type { Cell } from '@arrow-exodus/core';
import type { Random } from '../../random';
import { Ground, HEADINGS } from '../draft/ground';
import { FLOOR, STONE } from '../draft/signs';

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
export function drawRoom(width: number, height: number, hasRim: boolean, random: Random): string[] {
  const symmetries = [leftRight, leftRight, topBottom, halfTurn, bothAxes, bothAxes];
  const symmetry = random.pick(width === height ? [...symmetries, pinwheel] : symmetries);
  let room = new Ground(new Array<string>(height).fill(FLOOR.repeat(width)));
  let wanted = random.between(1, 3);
  for (let tries = 0; tries < 12 && wanted > 0; tries++) {
    const stones = random
      .pick(FEATURES)(width, height, random)
      .flatMap((cell) => [cell, ...symmetry(cell, width, height)])
      .map((cell) => room.cellAt(cell));
    const next = new Ground(room.rowsWith(stones, STONE));
    if (!isSound(next, hasRim)) continue;
    room = next;
    wanted--;
  }
  return [...room.rows];
}

function isSound(room: Ground, hasRim: boolean): boolean {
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
