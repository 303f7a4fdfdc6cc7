import { type Level, type LevelJson, parseLevel } from '@arrow-exodus/core';
import { BitReader, BitWriter } from './bits';
import { readDial, writeDial } from './dial';
import { readFlight, writeFlight } from './flight';
import { damaged, newer } from './refusals';

const FLIGHT = 0;
const DIAL = 1;
const ASCII_UNITS = 0x80;
const UTF16_UNITS = 0x10000;

/** A level as the characters between a code's length and its checksum. */
export function writeBody(level: Level): string {
  const bits = new BitWriter();
  bits.number(level.rules === 'dial' ? DIAL : FLIGHT);
  if (level.rules === 'dial') writeDial(bits, level);
  else writeFlight(bits, level);
  writeName(bits, level.name);
  return bits.finish();
}

export function readBody(body: string): Level {
  const bits = new BitReader(body);
  const rules = bits.number();
  if (rules !== FLIGHT && rules !== DIAL) throw newer('a rule set');
  const board = rules === DIAL ? readDial(bits) : readFlight(bits);
  const level = validate({ ...board, name: readName(bits) });
  // One check refuses every second spelling of a level: split runs, reordered traits, spare bits.
  if (writeBody(level) !== body) throw damaged();
  return level;
}

function validate(json: LevelJson): Level {
  try {
    return parseLevel(json);
  } catch {
    // `encode` never writes an invalid level.
    throw damaged();
  }
}

function writeName(bits: BitWriter, name: string | undefined): void {
  bits.number(name === undefined ? 0 : name.length + 1);
  for (const character of name?.split('') ?? []) {
    const unit = character.charCodeAt(0);
    const isWide = unit >= ASCII_UNITS;
    bits.choice(Number(isWide), 2);
    bits.choice(unit, isWide ? UTF16_UNITS : ASCII_UNITS);
  }
}

function readName(bits: BitReader): string | undefined {
  const length = bits.number() - 1;
  if (length < 0) return undefined;
  let name = '';
  while (name.length < length) {
    const isWide = bits.choice(2) === 1;
    name += String.fromCharCode(bits.choice(isWide ? UTF16_UNITS : ASCII_UNITS));
  }
  return name;
}
