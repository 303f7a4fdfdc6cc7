import type { FlightLevelJson } from '@arrow-exodus/core';

/** The colours of the first keys. A label that names one gets it. */
const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];

/** The slot that a label asks for, so that `b` looks the same whichever other keys there are. */
function wishOf(label: string): number {
  if (/^[a-z]$/i.test(label)) return Number.parseInt(label, 36) - 10;
  return /^[1-9]$/.test(label) ? Number(label) - 1 : COLOURS.indexOf(label.toLowerCase());
}

/** By label, the slot that gives a key and its gates their colour and their sign. */
export function keySlots({ arrows, gates = [] }: FlightLevelJson): Map<string, number> {
  const labels = new Set([...arrows, ...gates].flatMap(({ key }) => key ?? []));
  const slots = new Map<string, number>();
  const taken = new Set([-1]);
  let free = 0;
  for (const label of [...labels].sort((a, b) => wishOf(b) - wishOf(a))) {
    while (taken.has(free)) free++;
    const slot = taken.has(wishOf(label)) ? free : wishOf(label);
    slots.set(label, slot);
    taken.add(slot);
  }
  return slots;
}
