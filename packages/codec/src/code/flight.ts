import {
  type Arrow,
  type Cell,
  cellAhead,
  DIRECTIONS,
  type FlightLevelJson,
  LIMITS,
} from '@arrow-exodus/core';
import { labelFor } from '../label';
import type { BitReader, BitWriter } from './bits';
import { keysOf } from './format-2';
import { readPath, writePath } from './path';
import { newer, tooLarge } from './refusals';
import { readCell, readTerrain, writeCell, writeTerrain } from './terrain';

/** The tags of an arrow's traits. Later mechanics take the next numbers. */
const END = 0;
const SPIN = 1;
const TAIL = 2;
const STEPS = 3;
const LOCK = 4;
const TWIN = 5;
const KEY = 6;
const SLIDE = 7;

const SQUARE_STEPS = DIRECTIONS.map((dir) => cellAhead([0, 0], dir));

export function writeFlight(bits: BitWriter, level: FlightLevelJson): void {
  const { terrain, arrows } = level;
  writeTerrain(bits, terrain);
  bits.number(arrows.length - 1);
  const keys = keysOf(level);
  const pairs = new Map<string, number>();
  for (const arrow of arrows) {
    writeCell(bits, terrain, arrow.at);
    bits.choice(DIRECTIONS.indexOf(arrow.dir), DIRECTIONS.length);
    writeTraits(bits, arrow, pairs, keys);
  }
}

/** `pairs` numbers the twin labels as they are met, so that their spelling leaves no trace. */
function writeTraits(
  bits: BitWriter,
  arrow: Arrow,
  pairs: Map<string, number>,
  keys: ReadonlyMap<string, number>,
): void {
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
  if (arrow.key) writeTagged(KEY, keys.get(arrow.key) as number);
  if (arrow.slide) bits.number(SLIDE);
  bits.number(END);
}

export function readFlight(bits: BitReader): FlightLevelJson {
  const terrain = readTerrain(bits);
  const count = bits.number() + 1;
  if (count > LIMITS.arrows) throw tooLarge(`${count} arrows, but the limit is ${LIMITS.arrows}`);
  const arrows: Arrow[] = [];
  while (arrows.length < count) {
    const at = readCell(bits, terrain);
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
  if (tag === KEY) return { key: `${bits.number()}` };
  if (tag === SLIDE) return { slide: true };
  throw newer('a kind of arrow');
}
