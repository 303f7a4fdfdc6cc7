import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { BANDS, type BandName, type PackShard } from '@arrow-exodus/generator';
import { InvalidArgumentError } from 'commander';
import { list } from '../flags/lists';
import { flagWord } from '../flags/measures';
import { decimal } from '../flags/values';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Ramp {
  readonly measure: BandName;
  readonly curve: readonly [from: number, to: number];
}

export function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('Expected a size such as 9x7, or 9 for a square.');
}

export function parseRamp(text: string, earlier?: Ramp): Ramp {
  if (earlier)
    throw new InvalidArgumentError('A pack has one ramp; bound other measures by bands.');
  const [, word, from, to] = /^([^=]+)=(.+?)\.\.(.+)$/.exec(text) ?? [];
  if (!word) throw new InvalidArgumentError('Expected a ramp such as decoys=1..20.');
  const names = Object.keys(BANDS) as BandName[];
  const measure = names.find((name) => word === name || word === flagWord(name));
  if (measure) return { measure, curve: [decimal(from), decimal(to)] };
  throw new InvalidArgumentError(`Choose from ${names.map(flagWord).join(', ')}.`);
}

/** `wall=3,one-use=10`. */
export const parseLimits = list((word): [Mechanic, number][] => {
  const [, name, most] = /^(.+)=(\d+)$/.exec(word) ?? [];
  const mechanic = MECHANICS.find((each) => each === name);
  if (mechanic) return [[mechanic, Number(most)]];
  throw new InvalidArgumentError('Expected a mechanic and a number, such as wall=3.');
});

export function parseShard(text: string): PackShard {
  const [, part, parts] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError('Expected i/n with i from 1 to n, such as 1/4.');
}
