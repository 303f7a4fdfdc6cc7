import type { Arrow } from '@arrow-exodus/core';
import { badGrid, type Line } from './lines';
import { excerpt, quoted, shortened, unquoted } from './quoting';

/** One phrase of a cell's note: `spin`, `lock 2`, `gate red`. */
export type Trait = readonly [word: string, value: true | number | string];

const TRAIT =
  /[\s,]*(?:(spin|slide|one-use)|(steps|lock)[ =]*(\d+)|(twin|key|gate|shutter)[ =]+("(?:[^"\\]|\\.)*"|[^\s,]+))(?=[\s,]|$)/giy;
const EXPECTED =
  'spin, slide, steps N, lock N, twin LABEL, key LABEL, gate LABEL, shutter LABEL or one-use';

export function formatLabel(label: string): string {
  return /^\w+$/.test(label) ? label : quoted(label);
}

export function formatTraits({ spin, slide, steps, twin, lock, key }: Arrow): string {
  const traits = [
    spin && 'spin',
    slide && 'slide',
    steps && `steps ${steps}`,
    twin && `twin ${formatLabel(twin)}`,
    lock && `lock ${lock}`,
    key && `key ${formatLabel(key)}`,
  ];
  return traits.filter(Boolean).join(', ');
}

export function readTraits(text: string, line: Line): Trait[] {
  const traits: Trait[] = [];
  let end = 0;
  for (const [whole, bare, counted, count, labelled, label] of text.matchAll(TRAIT)) {
    const value = counted ? Number(count) : labelled ? unquoted(label, line) : true;
    traits.push([(bare ?? counted ?? labelled).toLowerCase(), value]);
    end += whole.length;
  }
  const rest = text.slice(end).replace(/^[\s,]+/, '');
  if (rest === '') return traits;
  const cause = `expected ${EXPECTED}, found ${excerpt(rest)}`;
  throw badGrid(line, 'bad-note', cause, { found: shortened(rest) });
}
