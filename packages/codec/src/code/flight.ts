import {
  type Arrow,
  type Cell,
  DIRECTIONS,
  type FlightLevelJson,
  LIMITS,
} from '@arrow-exodus/core';
import { labelFor } from '../label';
import type { BitReader, BitWriter } from './bits';
import { readPath, writePath } from './path';
import { newer, tooLarge } from './refusals';
import { readTerrain, writeTerrain } from './terrain';

/** The tags of an arrow's traits. Later mechanics take the next numbers. */
const END = 0;
const SPIN = 1;
const TAIL = 2;
const STEPS = 3;
const LOCK = 4;
const TWIN = 5;

/** In the order of `DIRECTIONS`. */
const SQUARE_STEPS: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function writeFlight(bits: BitWriter, { terrain, arrows }: FlightLevelJson): void {
  writeTerrain(bits, terrain);
  bits.number(arrows.length - 1);
  const width = terrain[0].length;
  const pairs = new Map<string, number>();
  for (const arrow of arrows) {
    bits.choice(arrow.at[1] * width + arrow.at[0], width * terrain.length);
    bits.choice(DIRECTIONS.indexOf(arrow.dir), DIRECTIONS.length);
    writeTraits(bits, arrow, pairs);
  }
}

/** `pairs` numbers the twin labels as they are met, so that their spelling leaves no trace. */
function writeTraits(bits: BitWriter, arrow: Arrow, pairs: Map<string, number>): void {
  const writeTagged = (tag: number, value: number) => {
    bits.number(tag);
    bits.number(value);
  };
  if (arrow.spin) bits.number(SPIN);
  if (arrow.tail) {
    bits.number(TAIL);
    writePath(bits, SQUARE_STEPS, arrow.at, arrow.tail);
  }
  if (arrow.steps) writeTagged(STEPS, arrow.steps - 1);
  if (arrow.lock) writeTagged(LOCK, arrow.lock - 1);
  if (arrow.twin) {
    const pair = pairs.get(arrow.twin) ?? pairs.size;
    pairs.set(arrow.twin, pair);
    writeTagged(TWIN, pair);
  }
  bits.number(END);
}

export function readFlight(bits: BitReader): FlightLevelJson {
  const terrain = readTerrain(bits);
  const count = bits.number() + 1;
  if (count > LIMITS.arrows) throw tooLarge(`${count} arrows, but the limit is ${LIMITS.arrows}`);
  const width = terrain[0].length;
  const arrows: Arrow[] = [];
  while (arrows.length < count) {
    const place = bits.choice(width * terrain.length);
    const at: Cell = [place % width, Math.floor(place / width)];
    let arrow: Arrow = { at, dir: DIRECTIONS[bits.choice(DIRECTIONS.length)] };
    for (let tag = bits.number(); tag !== END; tag = bits.number()) {
      arrow = { ...arrow, ...readTrait(bits, tag, at) };
    }
    arrows.push(arrow);
  }
  return { rules: 'flight', terrain, arrows };
}

function readTrait(bits: BitReader, tag: number, at: Cell): Partial<Arrow> {
  if (tag === SPIN) return { spin: true };
  if (tag === TAIL) return { tail: readPath(bits, SQUARE_STEPS, at) };
  if (tag === STEPS) return { steps: bits.number() + 1 };
  if (tag === LOCK) return { lock: bits.number() + 1 };
  if (tag === TWIN) return { twin: labelFor(bits.number()) };
  throw newer('a kind of arrow');
}
