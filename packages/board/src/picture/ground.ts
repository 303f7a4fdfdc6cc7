import { hexCenter, type State, TILES, tileOf } from '@arrow-exodus/core';
import { hexesWithin, RIM, widthOf } from '../geometry/cells';
import { silhouetteOf } from '../geometry/silhouette';
import {
  type Child,
  type Drawing,
  disc,
  el,
  filled,
  outline,
  pair,
  pathOf,
  placed,
  rounded,
  stroked,
} from './drawing';
import type { Pen } from './pen';
import type { Theme } from './theme';
import { drawTile } from './tiles';

const STONE = TILES.filter(({ kind }) => kind === 'stone').map(({ sign }) => sign);
/** Dashes of no length, a cell apart. A tiny length, as some programs skip one of none. */
const DOTTED = { 'stroke-dasharray': '.001 .999' };

const runsIn = (rows: readonly string[]) =>
  rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), (run) => ({ x: run.index, y, across: run[0].length - 1 })),
  );

/** The `#` cells as one shape, in which neighbours run together. A round stroke completes it. */
function massOf(rows: readonly string[], core: number, drop = 0): string {
  const alsoBelow = rows.map((row, y) =>
    row.replace(/#/g, (sign, x) => (rows[y + 1]?.[x] === sign ? sign : '.')),
  );
  const blocks = [rows, alsoBelow].flatMap((layer, down) =>
    runsIn(layer).map(({ x, y, across }) => {
      const [width, height] = [across, down].map((cells) => rounded(cells + 2 * core));
      return `M${pair([x - core, y - core + drop])}h${width}v${height}h${-width}z`;
    }),
  );
  return blocks.join('');
}

const dotsOn = (rows: readonly string[], drop = 0) =>
  runsIn(rows)
    .map(({ x, y, across }) => `M${pair([x, y + drop])}h${across + 0.1}`)
    .join('');

/** What no move changes: the floor of a flight board, or the plate of a dial. */
export function drawFloor(
  { level, ink }: Pen,
  shaped: boolean | undefined,
  isEditor = false,
): Drawing {
  if (level.rules === 'dial') return drawPlate(ink, level.radius, isEditor);
  const [width, height] = [widthOf(level), level.terrain.length];
  const shape = (shaped ?? !isEditor) ? silhouetteOf(level, shaped === true) : undefined;
  const mass = shape && massOf(shape, 0.3);
  const box = { x: -0.62, y: -0.62, width: width + 0.24, height: height + 0.28, rx: 0.32 };
  return el(
    'g',
    { class: 'floor' },
    mass
      ? [stroked(mass, ink.line, 0.68), filled(mass, ink.floor, outline(ink.floor, 0.6))]
      : el('rect', { ...box, fill: ink.floor, ...outline(ink.line, 0.025) }),
    stroked(dotsOn(shape ?? level.terrain.map(() => '#'.repeat(width))), ink.dot, 0.09, DOTTED),
    isEditor && stroked(gridOf(width, height), ink.text, 0.015, { opacity: 0.28 }),
  );
}

function gridOf(width: number, height: number): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x - 0.5} -.5v${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M-.5 ${y - 0.5}h${width}`);
  return [...columns, ...rows].join('');
}

/** An engraved rim, with one gold stud that shows how far it has turned. */
function drawPlate(ink: Theme, radius: number, isEditor: boolean): Drawing {
  const rim = radius + RIM;
  const tick = (2 * Math.PI * (rim - 0.16)) / 72;
  const ticks = { 'stroke-dasharray': pair([0.14 * tick, 0.86 * tick]), 'stroke-linecap': 'butt' };
  const sockets = pathOf(hexesWithin(radius).map((cell) => [hexCenter(cell)]));
  return el(
    'g',
    { class: 'floor' },
    disc(rim, ink.stone, { class: 'dial-rim' }),
    disc(rim - 0.16, 'none', { ...outline(ink.stoneEdge, 0.16), ...ticks }),
    disc(rim - 0.32, ink.floor, outline(ink.line, 0.025)),
    isEditor ? stroked(sockets, ink.dot, 0.8, { opacity: 0.3 }) : stroked(sockets, ink.dot, 0.12),
    disc(0.15, ink.gold, { cy: 0.16 - rim, ...outline(ink.floor, 0.04) }),
  );
}

/** The terrain as it is now. A faint boss on each stone lets cells be counted across a mass. */
export function drawTerrain({ level, ink }: Pen, state: State | undefined): Drawing | undefined {
  if (level.rules === 'dial') return undefined;
  const { terrain } = state && 'terrain' in state ? state : level;
  const stone = terrain.map((row) =>
    row.replace(/./g, (sign) => (STONE.includes(sign) ? '#' : '.')),
  );
  const oneUse = new Set(level.oneUse?.map(pair));
  const tiles: Child[] = [];
  terrain.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (stone[y][x] === '#' || tileOf(row[x])?.kind === 'floor') continue;
      tiles.push(placed([x, y], drawTile(ink, row[x], oneUse.has(pair([x, y])))));
    }
  });
  const bosses = dotsOn(stone, -0.03);
  return el(
    'g',
    { class: 'terrain' },
    bosses && [
      filled(massOf(stone, 0.33, 0.05), ink.stoneEdge, outline(ink.stoneEdge, 0.26)),
      filled(massOf(stone, 0.33, -0.03), ink.stone, outline(ink.stone, 0.26)),
      stroked(bosses, ink.stoneEdge, 0.13, { ...DOTTED, opacity: 0.55 }),
    ],
    tiles,
  );
}
