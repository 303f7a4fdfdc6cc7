import { type FlightLevelJson, type Gate, VARIANTS } from '@arrow-exodus/core';
import type { BitReader, BitWriter } from './bits';
import { damaged, newer } from './refusals';
import { readCell, writeCell } from './terrain';
import { readText, writeText } from './text';

/** The tags of what follows the arrows. Later mechanics take the next numbers. */
const END = 0;
const ONE_USE = 1;
const GATE = 2;
const KEY = 3;
const VARIANT = 4;

/** The keys' labels, in order of first appearance. Games show them, so a code keeps their spelling. */
export function keysOf({ arrows }: FlightLevelJson): Map<string, number> {
  const labels = new Set(arrows.flatMap(({ key }) => key ?? []));
  return new Map(Array.from(labels, (label, index) => [label, index]));
}

export function writeExtras(bits: BitWriter, level: FlightLevelJson): void {
  const keys = keysOf(level);
  for (const cell of level.oneUse ?? []) {
    bits.number(ONE_USE);
    writeCell(bits, level.terrain, cell);
  }
  for (const { at, key, shuts } of level.gates ?? []) {
    bits.number(GATE);
    writeCell(bits, level.terrain, at);
    bits.number(keys.get(key) as number);
    bits.choice(Number(shuts === true), 2);
  }
  for (const label of keys.keys()) {
    bits.number(KEY);
    writeText(bits, label);
  }
  for (const [index, name] of VARIANTS.entries()) {
    if (!level.variant?.[name]) continue;
    bits.number(VARIANT);
    bits.number(index);
  }
  bits.number(END);
}

/** Completes a level whose arrows have their keys' numbers for labels. */
export function readExtras(bits: BitReader, { terrain, arrows }: FlightLevelJson): FlightLevelJson {
  const oneUse = [];
  const gates: Gate[] = [];
  const labels: (string | undefined)[] = [];
  const variant: Record<string, boolean> = {};
  for (let tag = bits.number(); tag !== END; tag = bits.number()) {
    if (tag === ONE_USE) oneUse.push(readCell(bits, terrain));
    else if (tag === GATE) gates.push(readGate(bits, terrain));
    else if (tag === KEY) labels.push(readText(bits));
    else if (tag === VARIANT) variant[readVariantName(bits)] = true;
    else throw newer('a mechanic');
  }
  function labelled<Keyed extends { readonly key?: string }>(keyed: Keyed): Keyed {
    if (keyed.key === undefined) return keyed;
    const key = labels[Number(keyed.key)];
    if (!key) throw damaged();
    return { ...keyed, key };
  }
  const keyed = { arrows: arrows.map(labelled), gates: gates.map(labelled) };
  return { format: 2, rules: 'flight', terrain, oneUse, variant, ...keyed };
}

function readGate(bits: BitReader, terrain: readonly string[]): Gate {
  return { at: readCell(bits, terrain), key: `${bits.number()}`, shuts: bits.choice(2) === 1 };
}

function readVariantName(bits: BitReader): string {
  const name = VARIANTS[bits.number()];
  if (!name) throw newer('a variant');
  return name;
}
