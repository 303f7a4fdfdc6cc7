import { type Level, type LevelJson, parseLevel } from '@arrow-exodus/core';
import { BitReader, BitWriter } from './bits';
import { readDial, writeDial } from './dial';
import { readFlight, writeFlight } from './flight';
import { readExtras, writeExtras } from './format-2';
import { damaged, newer } from './refusals';
import { readText, writeText } from './text';

const FLIGHT = 0;
const DIAL = 1;
/** A rule set of its own, so that format 1 keeps its codes and an older decoder asks for a newer. */
const FLIGHT_FORMAT_2 = 2;

/** A level as the characters between a code's length and its checksum. */
export function writeBody(level: Level): string {
  const bits = new BitWriter();
  if (level.rules === 'dial') {
    bits.number(DIAL);
    writeDial(bits, level);
  } else {
    bits.number(level.format === 2 ? FLIGHT_FORMAT_2 : FLIGHT);
    writeFlight(bits, level);
    if (level.format === 2) writeExtras(bits, level);
  }
  writeText(bits, level.name);
  return bits.finish();
}

export function readBody(body: string): Level {
  const bits = new BitReader(body);
  const level = validate({ ...readBoard(bits), name: readText(bits) });
  // One check refuses every second spelling of a level: split runs, reordered traits, spare bits.
  if (writeBody(level) !== body) throw damaged();
  return level;
}

function readBoard(bits: BitReader): LevelJson {
  const rules = bits.number();
  if (rules === FLIGHT) return readFlight(bits);
  if (rules === DIAL) return readDial(bits);
  if (rules === FLIGHT_FORMAT_2) return readExtras(bits, readFlight(bits));
  throw newer('a rule set');
}

function validate(json: LevelJson): Level {
  try {
    return parseLevel(json);
  } catch {
    // `encode` never writes an invalid level.
    throw damaged();
  }
}
