import { type Cell, type DialLevelJson, HEX_STEPS, LIMITS, type Piece } from '@arrow-exodus/core';
import type { BitReader, BitWriter } from './bits';
import { readPath, writePath } from './path';
import { newer, tooLarge } from './refusals';

/** Ends a piece's list of traits. There are none yet: the list is room for later mechanics. */
const END = 0;

export function writeDial(bits: BitWriter, { radius, pieces }: DialLevelJson): void {
  bits.number(radius);
  bits.number(pieces.length - 1);
  for (const { cells, dir } of pieces) {
    const [first, ...rest] = cells;
    for (const coordinate of first) bits.choice(coordinate + radius, 2 * radius + 1);
    bits.choice(dir, HEX_STEPS.length);
    writePath(bits, HEX_STEPS, first, rest);
    bits.number(END);
  }
}

export function readDial(bits: BitReader): DialLevelJson {
  const radius = bits.number();
  if (radius > LIMITS.radius) throw tooLarge(`radius ${radius}, but the limit is ${LIMITS.radius}`);
  const count = bits.number() + 1;
  if (count > LIMITS.arrows) throw tooLarge(`${count} pieces, but the limit is ${LIMITS.arrows}`);
  const readCoordinate = () => bits.choice(2 * radius + 1) - radius;
  const pieces: Piece[] = [];
  while (pieces.length < count) {
    const first: Cell = [readCoordinate(), readCoordinate()];
    const dir = bits.choice(HEX_STEPS.length);
    pieces.push({ cells: [first, ...readPath(bits, HEX_STEPS, first)], dir });
    if (bits.number() !== END) throw newer('a kind of piece');
  }
  return { rules: 'dial', radius, pieces };
}
