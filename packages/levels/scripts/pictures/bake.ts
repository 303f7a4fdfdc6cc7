import { readFileSync, writeFileSync } from 'node:fs';
import { encode } from '@arrow-exodus/codec';
import type { FlightLevel } from '@arrow-exodus/core';
import { generateDense, type Mask, parseMask } from '@arrow-exodus/generator';
import { estimate } from '@arrow-exodus/solver';
import type { PictureRow } from '../../src/pictures/picture-row';
import { levelId } from '../level-id';
import { writeSheet } from '../sheet';
import { effortAt, SUBJECTS, trapsAt } from './lineup';

/** How far a level may be from its place. Neighbours are 3% apart or more, so the order holds. */
const LEEWAY = 0.008;
const GAMES = 4000;
/** Of this many boards that are in their place, the best-looking is kept. Traps take time. */
const CANDIDATES = { plain: 12, withTraps: 3 };
const MOST_SEEDS = 2000;

/** Generates the pictures, and writes their data and their contact sheet. */
export async function bakePictures(): Promise<void> {
  const rows: PictureRow[] = [];
  const levels: FlightLevel[] = [];
  for (const [index, [file, en, zh]] of SUBJECTS.entries()) {
    const mask = parseMask(readFileSync(`scripts/pictures/masks/${file}.txt`, 'utf8'));
    const { level, effort } = await bestBoard(mask, index, file);
    const inks = level.arrows.map(({ at: [x, y] }) => mask.rows[y][x]).join('');
    const hundredths = Math.round(effort * 100);
    rows.push([levelId(level), en, zh, hundredths, trapsAt(index), inks, encode(level)]);
    levels.push({ ...level, name: en });
    console.log(`${file}: ${level.arrows.length} arrows, search effort ${effort.toFixed(2)}`);
  }
  writeFileSync('src/pictures/baked.ts', sourceOf(rows));
  writeSheet('pictures', levels, { title: 'The pictures', look: 'lines' });
}

async function bestBoard(mask: Mask, index: number, file: string) {
  const [aim, traps] = [effortAt(index), trapsAt(index)];
  const gates = { searchEffort: { min: aim * 0.95, max: aim * 1.05 } };
  const walls = traps > 0 ? ({ mechanics: ['wall'], limits: { wall: traps }, traps } as const) : {};
  const boards: { level: FlightLevel; effort: number; looks: number }[] = [];
  const wanted = traps > 0 ? CANDIDATES.withTraps : CANDIDATES.plain;
  for (let seed = 0; seed < MOST_SEEDS && boards.length < wanted; seed++) {
    const made = await generateDense({
      mask,
      gates,
      ...walls,
      maxLength: 24,
      seed: `${file}/${seed}`,
    });
    if (!made.ok || Math.abs((made.estimate?.searchEffort.mean ?? 0) / aim - 1) > 2 * LEEWAY)
      continue;
    const sampled = estimate(made.level, { games: traps > 0 ? GAMES / 4 : GAMES });
    const effort = sampled.solvable ? sampled.searchEffort.mean : 0;
    if (Math.abs(effort / aim - 1) > LEEWAY) continue;
    boards.push({ level: made.level, effort, looks: looksOf(made.level, made.fill) });
  }
  if (boards.length === 0) throw new Error(`${file}: no board has a search effort of ${aim}`);
  return boards.reduce((best, board) => (board.looks > best.looks ? board : best));
}

/** A gap spoils the picture, and so does a crowd of stubs. */
function looksOf({ arrows }: FlightLevel, fill: number): number {
  const stubs = arrows.filter(({ tail = [] }) => tail.length < 2).length;
  return 10 * fill - stubs / arrows.length;
}

function sourceOf(rows: readonly PictureRow[]): string {
  const literal = (value: PictureRow[number]) => (typeof value === 'string' ? `'${value}'` : value);
  return [
    '// Written by the bake script. Do not edit.',
    "import type { PictureRow } from './picture-row';",
    '',
    '// biome-ignore format: one level a line.',
    'export const BAKED: readonly PictureRow[] = [',
    ...rows.map((row) => `  [${row.map(literal).join(', ')}],`),
    '];\n',
  ].join('\n');
}
