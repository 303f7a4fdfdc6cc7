import { type Cell, LIMITS, TILES } from '@arrow-exodus/core';
import type { BitReader, BitWriter } from './bits';
import { damaged, newer, tooLarge } from './refusals';

const SIGNS = TILES.map(({ sign }) => sign);
const SIGNS_WITH_RUNS = TILES.filter(({ kind }) => kind === 'floor' || kind === 'stone').map(
  ({ sign }) => sign,
);
/** Capped, so that a short code cannot unpack into a huge board. */
const LONGEST_RUN = 63;

export function writeTerrain(bits: BitWriter, terrain: readonly string[]): void {
  bits.number(terrain[0].length - 1);
  bits.number(terrain.length - 1);
  const cells = terrain.join('');
  for (let start = 0; start < cells.length; ) {
    const sign = cells[start];
    let run = 1;
    bits.number(SIGNS.indexOf(sign));
    if (SIGNS_WITH_RUNS.includes(sign)) {
      while (run < LONGEST_RUN && cells[start + run] === sign) run++;
      bits.number(run - 1);
    }
    start += run;
  }
}

export function readTerrain(bits: BitReader): string[] {
  const width = bits.number() + 1;
  const height = bits.number() + 1;
  if (width > LIMITS.side || height > LIMITS.side) {
    throw tooLarge(`a board of ${width}×${height}, but a side has at most ${LIMITS.side} cells`);
  }
  if (width * height > bits.remaining * LONGEST_RUN) {
    throw tooLarge(`a board of ${width}×${height}, but is too short to hold one`);
  }
  let cells = '';
  while (cells.length < width * height) {
    const sign = SIGNS[bits.number()];
    if (!sign) throw newer('terrain');
    const run = SIGNS_WITH_RUNS.includes(sign) ? bits.number() + 1 : 1;
    if (run > LONGEST_RUN) throw damaged();
    cells += sign.repeat(run);
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

export function writeCell(bits: BitWriter, terrain: readonly string[], [x, y]: Cell): void {
  const width = terrain[0].length;
  bits.choice(y * width + x, width * terrain.length);
}

export function readCell(bits: BitReader, terrain: readonly string[]): Cell {
  const width = terrain[0].length;
  const place = bits.choice(width * terrain.length);
  return [place % width, Math.floor(place / width)];
}
